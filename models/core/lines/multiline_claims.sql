-- Each claim that was delivered in more than one line. Nearly every fill, and most medical claims, have only one.
{% for input_table in claimcast.claim_tables() %}
    select
        {{ claimcast.claim_key(input_table) }} as claim_key,
        min(coalesce(staged.paid_date, {{ claimcast.end_of_time() }}))
        < max(coalesce(staged.paid_date, {{ claimcast.end_of_time() }})) as is_paid_in_parts
    from {{ ref('claimcast', 'stg_' ~ input_table) }} as staged
    where {{ claimcast.is_readable() }}
    group by all
    having count(*) > 1
    {{ 'union all' if not loop.last }}
{% endfor %}
