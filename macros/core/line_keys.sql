{#- The keys and expressions that every reader of a staged claim table must agree on. -#}
{% macro claim_tables() %}{{ return(['medical_claim', 'pharmacy_claim']) }}{% endmacro %}

{% macro row_key(input_table) -%}
    {{ claimcast.fast_hash(["'" ~ input_table ~ "'", 'staged.file_name'], ['staged.record_number']) }}
{%- endmacro %}

{% macro claim_key(input_table, claim_id='staged.claim_id') -%}
    {{ claimcast.fast_hash(["'" ~ input_table ~ "'", 'staged.data_source', claim_id]) }}
{%- endmacro %}

{% macro is_readable() %}(staged.reject_reason is null and staged.exclusion_reason is null){% endmacro %}

{#- The last digit of the bill type: 7 replaces a claim and 8 voids it. Fills have none. -#}
{% macro bill_frequency(input_table) -%}
    {%- if input_table == 'medical_claim' -%}
        coalesce(substr(staged.bill_type_code, 3, 1), '')
    {%- else -%}
        ''
    {%- endif -%}
{%- endmacro %}

{#- The paid amount gives the sign. Where nothing was paid, as within a deductible, the allowed amount does. -#}
{% macro signed_amount() %}coalesce(nullif(staged.paid_amount, 0), staged.allowed_amount, 0){% endmacro %}

{% macro line_amount() -%}
    coalesce(case when basis.cost_basis = 'allowed' then staged.allowed_amount else staged.paid_amount end, 0)
{%- endmacro %}

{#- Stands for "never" where a date is compared. -#}
{% macro end_of_time() %}date '9999-12-31'{% endmacro %}
