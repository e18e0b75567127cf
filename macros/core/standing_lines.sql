{#- A staged claim table's lines that count now or once did, with their person, amount and period of validity.
    A line with no history stands from the day it was paid; the rest take their periods from `line_periods`. -#}
{% macro standing_lines(input_table) -%}
    select
        staged.*,
        persons.person_key,
        coalesce(periods.claim_key, {{ claimcast.claim_key(input_table) }}) as claim_key,
        coalesce(periods.known_from, staged.paid_date, staged.service_date) as known_from,
        periods.known_until,
        periods.row_key is not null as is_contested,
        {{ claimcast.signed_amount() }} >= 0 as is_care,
        coalesce(periods.is_addition, false) as is_addition,
        cast({{ claimcast.line_amount() }} as decimal(18, 2)) as amount
    from {{ ref('claimcast', 'stg_' ~ input_table) }} as staged
    left join {{ ref('claimcast', 'persons') }} as persons
        on staged.data_source = persons.data_source and staged.person_id = persons.person_id
    cross join {{ ref('claimcast', 'cost_basis') }} as basis
    left join {{ ref('claimcast', 'line_periods') }} as periods
        on {{ claimcast.row_key(input_table) }} = periods.row_key
    -- One test, after the joins. The planner takes each earlier test to drop most lines, and would then hash the lines.
    where case
        when persons.person_key is null or staged.is_denied or not {{ claimcast.is_readable() }} then false
        else periods.row_key is null or periods.known_from is not null
    end
{%- endmacro %}

{#- Whose an event is, and when it happened and was known. -#}
{% macro event_columns() %}person_key, claim_key, service_date, known_from, known_until{% endmacro %}
