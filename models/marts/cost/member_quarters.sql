-- One row per person and calendar quarter in which they were enrolled or had a kept claim.
{% set settings = claimcast.settings_of_care() %}
{% set visits = {
    'inpatient': 'inpatient_admissions', 'emergency': 'emergency_visits', 'outpatient': 'outpatient_visits',
    'office': 'office_visits', 'home_care': 'home_care_visits', 'nursing_home': 'nursing_home_encounters',
    'rehabilitation': 'rehabilitation_encounters', 'psychiatric': 'psychiatric_encounters',
} %}

with persons as (select * from {{ ref('claimcast', 'persons') }}),

spans as (
    select
        person_key,
        -- A month with one covered day counts once, however many spans touch it.
        greatest(
            {{ claimcast.month_number('start_date') }},
            lag({{ claimcast.month_number('end_date') }}) over (partition by person_key order by start_date) + 1
        ) as first_month,
        {{ claimcast.month_number('end_date') }} as last_month,
        {{ claimcast.quarter_number('start_date') }} as first_quarter,
        {{ claimcast.quarter_number('end_date') }} as last_quarter
    from {{ ref('claimcast', 'enrolment_spans') }}
),

span_quarters as (
    select
        *,
        {{ claimcast.explode(claimcast.integers('first_quarter', 'last_quarter')) }} as quarter_number
    from spans
),

enrolment as (
    select
        person_key,
        quarter_number,
        sum(least(last_month, quarter_number * 3 + 2) - greatest(first_month, quarter_number * 3) + 1) as member_months
    from span_quarters
    group by person_key, quarter_number
),

facts as (
    select
        person_key,
        {{ claimcast.quarter_number('service_date') }} as quarter_number,
        setting as kind,
        amount,
        0 as events,
        0 as days
    from {{ ref('claimcast', 'claims') }}
    where known_until is null
    union all
    select
        person_key,
        {{ claimcast.quarter_number('service_date') }} as quarter_number,
        'pharmacy' as kind,
        amount,
        case when is_care then 1 else 0 end as events,
        0 as days
    from {{ ref('claimcast', 'fills') }}
    where known_until is null
    union all
    -- A stay belongs to the quarter in which it ends, as its cost does.
    select
        person_key,
        {{ claimcast.quarter_number('end_date') }} as quarter_number,
        encounter_type as kind,
        0 as amount,
        1 as events,
        coalesce(length_of_stay, 0) as days
    from {{ ref('claimcast', 'encounters') }}
),

care as (
    select
        person_key,
        quarter_number,
        cast(sum(amount) as decimal(18, 2)) as total_cost,
        {% for kind in ['pharmacy'] + settings %}
            cast(sum(case when kind = '{{ kind }}' then amount else 0 end) as decimal(18, 2)) as {{ kind }}_cost,
        {% endfor %}
        {% for kind, column in visits.items() %}
            cast(sum(case when kind = '{{ kind }}' then events else 0 end) as integer) as {{ column }},
        {% endfor %}
        cast(sum(case when kind = 'inpatient' then days else 0 end) as integer) as inpatient_days,
        cast(sum(case when kind = 'pharmacy' then events else 0 end) as integer) as fills
    from facts
    group by all
)

select
    persons.data_source,
    persons.person_id,
    {{ claimcast.month_start('coalesce(enrolment.quarter_number, care.quarter_number) * 3') }} as quarter_start,
    cast(coalesce(enrolment.member_months, 0) as integer) as member_months,
    coalesce(care.total_cost, 0) as total_cost,
    cast(coalesce(care.total_cost - care.pharmacy_cost, 0) as decimal(18, 2)) as medical_cost,
    {% for kind in ['pharmacy'] + settings %}
        coalesce(care.{{ kind }}_cost, 0) as {{ kind }}_cost,
    {% endfor %}
    {% for column in visits.values() %}
        coalesce(care.{{ column }}, 0) as {{ column }},
    {% endfor %}
    coalesce(care.inpatient_days, 0) as inpatient_days,
    coalesce(care.fills, 0) as fills
from enrolment
full outer join care on enrolment.person_key = care.person_key and enrolment.quarter_number = care.quarter_number
inner join persons on coalesce(enrolment.person_key, care.person_key) = persons.person_key
-- A person's rows lie together, which makes a BI tool's join to `members` a third faster.
order by persons.data_source, persons.person_id
