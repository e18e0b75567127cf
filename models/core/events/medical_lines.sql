-- Each medical line that stands or once stood, with the evidence that its codes give of where the care took place.
-- A setting is carried as its precedence in `care_settings`, so that the lowest on a claim is the one that counts.
{{ config(materialized='view') }}

with lines as (
    {{ claimcast.standing_lines('medical_claim') }}
),

multiline_claims as (select * from {{ ref('claimcast', 'multiline_claims') }}),

hcpcs_lists as (select * from {{ ref('claimcast', 'hcpcs_lists') }}),

{% for code_system in ['bill_type', 'revenue', 'place', 'discharge'] %}
    {{ code_system }} as (
        select * from {{ ref('claimcast', 'care_codes') }}
        where code_system = '{{ code_system }}'
    ){{ ',' if not loop.last }}
{% endfor %}

select
    lines.*,
    not lines.is_contested and multiline_claims.claim_key is null as is_only_line,
    coalesce(
        lines.claim_type = 'institutional',
        coalesce(lines.bill_type_code, lines.revenue_center_code, lines.drg_code) is not null
    ) as is_facility,
    bill_type.precedence as bill_setting,
    revenue.precedence as revenue_setting,
    place.precedence as place_setting,
    hcpcs_lists.precedence as hcpcs_setting,
    coalesce(revenue.is_emergency, false)
    or coalesce(place.is_emergency, hcpcs_lists.is_emergency, false) as is_emergency,
    coalesce(bill_type.is_hospice or revenue.is_hospice or place.is_hospice or hcpcs_lists.is_hospice, false)
        as is_hospice,
    coalesce(bill_type.is_test or place.is_test, false)
    or coalesce(hcpcs_lists.is_test, revenue.is_test, false) as is_test,
    -- An interim bill or a transfer; so too a bill that does not say that the patient left.
    coalesce(substr(lines.bill_type_code, 3, 1) in ('2', '3') or discharge.is_continued, false)
    or (lines.discharge_disposition_code is null and lines.discharge_date is null) as is_continued
from lines
left join multiline_claims on lines.claim_key = multiline_claims.claim_key
left join bill_type on substr(lines.bill_type_code, 1, 2) = bill_type.code
left join revenue on lines.revenue_center_code = revenue.code
left join place on lines.place_of_service_code = place.code
left join discharge on lpad(lines.discharge_disposition_code, 2, '0') = discharge.code
left join hcpcs_lists on lines.hcpcs_codes = hcpcs_lists.hcpcs_codes
