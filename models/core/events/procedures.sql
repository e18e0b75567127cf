-- Each procedure and revenue centre once for each claim, line date and period in which that claim stood unchanged.
with lines as (
    {{ claimcast.standing_lines('medical_claim') }}
),

listed as (
    select
        {{ claimcast.event_columns() }},
        coalesce(line_date, service_date) as line_date,
        'hcpcs' as code_system,
        is_care,
        case when instr(hcpcs_codes, '|') = 0 then amount end as amount,
        {{ claimcast.explode(claimcast.split_codes('hcpcs_codes')) }} as code
    from lines
    union all
    select
        {{ claimcast.event_columns() }},
        coalesce(line_date, service_date) as line_date,
        'revenue' as code_system,
        is_care,
        null as amount,
        revenue_center_code as code
    from lines
    where revenue_center_code is not null
    union all
    -- ICD procedures belong to the header, so a bill that repeats them on lines of several dates has each once.
    select
        {{ claimcast.event_columns() }},
        service_date as line_date,
        case when procedure_icd_version = 9 then 'icd9' else 'icd10' end as code_system,
        is_care,
        null as amount,
        {{ claimcast.explode(claimcast.split_codes('procedure_codes')) }} as code
    from lines
)

select
    {{ claimcast.event_columns() }},
    code_system,
    code,
    line_date,
    cast(sum(amount) as decimal(18, 2)) as amount
from listed
where code <> ''
group by all
having bool_or(is_care)
