-- Each procedure and revenue centre once for each claim, line date and period in which that claim stood unchanged.
with lines as (
    select
        *,
        {{ claimcast.split_codes('hcpcs_codes') }} as hcpcs_list,
        {{ claimcast.split_codes('procedure_codes') }} as procedure_list
    from {{ ref('claimcast', 'medical_lines') }}
),

{% set line_columns = claimcast.event_columns() ~ ', is_only_line, is_care' %}

listed as (
    select
        {{ line_columns }},
        coalesce(line_date, service_date) as line_date,
        'hcpcs' as code_system,
        case when instr(hcpcs_codes, '|') = 0 then amount end as amount,
        {{ claimcast.explode(claimcast.distinct_elements('hcpcs_list')) }} as code
    from lines
    union all
    select
        {{ line_columns }},
        coalesce(line_date, service_date) as line_date,
        'revenue' as code_system,
        null as amount,
        revenue_center_code as code
    from lines
    where revenue_center_code is not null
    union all
    -- ICD procedures belong to the header, so a bill that repeats them on lines of several dates has each once.
    select
        {{ line_columns }},
        service_date as line_date,
        case when procedure_icd_version = 9 then 'icd9' else 'icd10' end as code_system,
        null as amount,
        {{ claimcast.explode(claimcast.distinct_elements('procedure_list')) }} as code
    from lines
    where procedure_codes is not null
),

grouped as (
    {{ claimcast.grouped_lines('listed', claimcast.event_columns() ~ ', code_system, code, line_date', {
        'amount': ('cast(sum(%s) as decimal(18, 2))', 'amount'),
        'is_care': ('bool_or(%s)', 'is_care'),
    }) }}
)

select
    {{ claimcast.event_columns() }},
    code_system,
    code,
    line_date,
    amount
from grouped
where is_care and code <> ''
