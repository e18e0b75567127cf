-- The lines of every claim that has a history: a repeated or negative line, lines paid on different days, a
-- replacement or a void. Only these few go through the windows that decide versions.
{% set services = {
    'medical_claim': ['service_date', 'line_date', 'revenue_center_code', 'hcpcs_codes'],
    'pharmacy_claim': ['service_date', 'ndc_code', 'drug_name'],
} %}
{% set particulars = {
    'medical_claim': [
        'claim_type', 'start_date', 'admission_date', 'discharge_date', 'discharge_disposition_code',
        'place_of_service_code', 'drg_code', 'provider_specialty', 'facility_type', 'harm_type', 'icd_version',
        'diagnosis_codes', 'procedure_icd_version', 'procedure_codes',
    ],
    'pharmacy_claim': ['atc_code', 'route', 'dispensing_channel', 'days_supply'],
} %}

with multiline_claims as (select * from {{ ref('claimcast', 'multiline_claims') }}),

{% for input_table in claimcast.claim_tables() %}
    {% set frequency = claimcast.bill_frequency(input_table) %}
    {{ input_table }}_keys as (
        select
            {{ claimcast.claim_key(input_table) }} as claim_key,
            {{ claimcast.fast_hash(['staged.claim_line_number']) }} as line_key,
            {{ claimcast.signed_amount() }} < 0 or {{ frequency }} in ('7', '8') as is_adjustment,
            case
                when staged.original_claim_id <> staged.claim_id
                    then {{ claimcast.claim_key(input_table, 'staged.original_claim_id') }}
            end as original_key
        from {{ ref('claimcast', 'stg_' ~ input_table) }} as staged
        where {{ claimcast.is_readable() }}
    ),

    {{ input_table }}_contested as (
        select claim_key from {{ input_table }}_keys
        where claim_key in (select several.claim_key from multiline_claims as several)
        group by claim_key, line_key
        having count(*) > 1
        union
        select claim_key from multiline_claims
        where is_paid_in_parts
        union
        select claim_key from {{ input_table }}_keys
        where is_adjustment or original_key is not null
        union
        select original_key from {{ input_table }}_keys
        where original_key is not null
    ){{ ',' if not loop.last }}
{% endfor %}

{% for input_table in claimcast.claim_tables() %}
    {% set frequency = claimcast.bill_frequency(input_table) %}
    select
        {{ claimcast.row_key(input_table) }} as row_key,
        staged.file_name,
        staged.record_number,
        {{ claimcast.claim_key(input_table) }} as own_claim_key,
        -- An interim or late-charge bill may name an earlier claim too, but it adds to that claim.
        case
            when staged.original_claim_id <> staged.claim_id
                and ({{ frequency }} in ('', '7', '8') or {{ claimcast.signed_amount() }} < 0)
                then {{ claimcast.claim_key(input_table, 'staged.original_claim_id') }}
        end as original_key,
        staged.claim_line_number,
        staged.person_id,
        {{ frequency }} as frequency,
        coalesce(staged.is_denied, false) as is_denied,
        staged.paid_date,
        staged.file_date,
        coalesce(staged.paid_date, staged.service_date) as known_from,
        coalesce(staged.paid_amount, 0) as paid_amount,
        coalesce(staged.allowed_amount, 0) as allowed_amount,
        {{ claimcast.signed_amount() }} as signed_amount,
        {{ claimcast.line_amount() }} as amount,
        concat_ws(
            '~',
            {% for column in services[input_table] %}
                coalesce(cast(staged.{{ column }} as string), ''){{ ',' if not loop.last }}
            {% endfor %}
        ) as service_key,
        concat_ws(
            '~',
            {% if input_table == 'medical_claim' %}
                coalesce(substr(staged.bill_type_code, 1, 2), ''),
            {% endif %}
            {% for column in particulars[input_table] %}
                -- A reversal may negate the days supplied along with the money.
                coalesce(cast({{ 'abs' if column == 'days_supply' }}(staged.{{ column }}) as string), '')
                {{ ',' if not loop.last }}
            {% endfor %}
        ) as particulars
    from {{ ref('claimcast', 'stg_' ~ input_table) }} as staged
    cross join {{ ref('claimcast', 'cost_basis') }} as basis
    where {{ claimcast.is_readable() }}
        and {{ claimcast.claim_key(input_table) }} in (
            select contested.claim_key from {{ input_table }}_contested as contested
        )
    {{ 'union all' if not loop.last }}
{% endfor %}
