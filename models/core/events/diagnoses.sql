-- Each diagnosis once for each claim and period in which that claim stood unchanged.
with lines as (
    select
        *,
        -- Lines may list the diagnoses in different orders. The first line's first is the principal.
        case
            when diagnosis_codes <> ''
                then lpad(coalesce(claim_line_number, ''), 6, '0') || split_part(diagnosis_codes, '|', 1) || '|'
        end as numbered_first
    from {{ ref('claimcast', 'medical_lines') }}
    where is_care
),

grouped as (
    {{ claimcast.grouped_lines('lines', claimcast.event_columns() ~ ', icd_version', {
        'diagnosis_codes': ("string_agg(%s, '|')", 'diagnosis_codes'),
        'numbered_first': ('min(%s)', 'numbered_first'),
        'is_test_only': ('bool_and(%s)', 'is_test'),
    }) }}
),

claim_codes as (
    select
        *,
        {{ claimcast.split_codes('diagnosis_codes') }} as codes,
        split_part(substr(numbered_first, 7), '|', 1) as principal
    from grouped
),

listed as (
    select
        {{ claimcast.event_columns() }},
        icd_version,
        is_test_only,
        principal,
        {{ claimcast.explode(claimcast.distinct_elements('codes')) }} as code
    from claim_codes
)

select
    {{ claimcast.event_columns() }},
    icd_version,
    code,
    code = principal as is_principal,
    is_test_only
from listed
where code <> ''
