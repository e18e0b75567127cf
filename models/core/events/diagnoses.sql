-- Each diagnosis once for each claim and period in which that claim stood unchanged.
with claim_codes as (
    select
        {{ claimcast.event_columns() }},
        icd_version,
        {{ claimcast.split_codes("string_agg(diagnosis_codes, '|')") }} as codes,
        -- Lines may list the diagnoses in different orders. The first line's first is the principal.
        split_part(substr(min(
            case
                when diagnosis_codes <> ''
                    then lpad(coalesce(claim_line_number, ''), 6, '0') || split_part(diagnosis_codes, '|', 1) || '|'
            end
        ), 7), '|', 1) as principal,
        bool_and(is_test) as is_test_only
    from {{ ref('claimcast', 'medical_lines') }}
    where is_care
    group by all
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
