-- One row per cohort member and index date. Each heart attack also stands for those whose claims are not yet paid.
-- Past 100 other snapshots for each, all the rest would narrow an estimate's variance by under 1%.
with members as (
    select
        *,
        cast(has_event as integer) as outcome
    from {{ ref('claimcast', 'heart_attack_cohort') }}
    where is_member
)

{{ claimcast.examples(
    'members',
    var('heart_attack_split'),
    rare='has_event',
    weight='case when has_event then round(1 / outcome_paid_share, 6) else 1 end',
    most_per_rare=100,
) }}
