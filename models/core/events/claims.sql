-- One row per medical claim, period in which it stood unchanged, and setting.
{% set aggregates = {
    'discharge_date': ('max(%s)', 'discharge_date'),
    'is_facility': ('bool_or(%s)', 'is_facility'),
    'is_care': ('bool_or(%s)', 'is_care'),
    'has_emergency': ('bool_or(%s)', 'is_emergency'),
    'is_hospice': ('bool_or(%s)', 'is_hospice'),
    'is_all_tests': ('bool_and(%s)', 'is_test or not is_care'),
    'is_continued': ('bool_and(%s)', 'is_continued'),
    'amount': ('cast(sum(%s) as decimal(18, 2))', 'amount'),
} %}
{% for column in [
    'start_date', 'admission_date', 'bill_setting', 'revenue_setting', 'place_setting', 'hcpcs_setting', 'drg_code',
    'provider_specialty', 'facility_type', 'harm_type',
] %}
    {% do aggregates.update({column: ('min(%s)', column)}) %}
{% endfor %}

with medical_lines as (select * from {{ ref('claimcast', 'medical_lines') }}),

care_settings as (select * from {{ ref('claimcast', 'care_settings') }}),

ranks as (
    select
        {% for setting in ['inpatient', 'psychiatric', 'rehabilitation', 'emergency', 'outpatient'] %}
            min(case when setting = '{{ setting }}' then precedence end) as {{ setting }},
        {% endfor %}
        max(precedence) as other
    from care_settings
),

lines as (
    select
        *,
        -- A facility's bill is for one setting. A doctor's may list several places.
        case when not is_facility then place_setting end as line_setting
    from medical_lines
),

summed as (
    {{ claimcast.grouped_lines('lines', claimcast.event_columns() ~ ', line_setting', aggregates) }}
),

placed as (
    select
        summed.*,
        case
            when summed.line_setting is not null then summed.line_setting
            -- The kind of room tells a hospital's psychiatric and rehabilitation units from its wards.
            when summed.bill_setting = ranks.inpatient
                and summed.revenue_setting in (ranks.psychiatric, ranks.rehabilitation) then summed.revenue_setting
            when summed.bill_setting = ranks.outpatient and summed.has_emergency then ranks.emergency
            when summed.bill_setting is not null then summed.bill_setting
            when summed.revenue_setting < ranks.emergency then summed.revenue_setting
            when summed.is_facility and summed.drg_code is not null then ranks.inpatient
            when summed.is_facility and summed.place_setting is null and summed.admission_date < summed.discharge_date
                and summed.revenue_setting is null then ranks.inpatient
            when coalesce(summed.revenue_setting, summed.place_setting) is not null
                then least(summed.revenue_setting, summed.place_setting)
            when not summed.is_facility then coalesce(summed.hcpcs_setting, ranks.other)
            when summed.has_emergency then ranks.emergency
            else ranks.outpatient
        end as precedence
    from summed
    cross join ranks
)

select
    placed.person_key,
    placed.claim_key,
    placed.service_date,
    placed.known_from,
    placed.known_until,
    placed.start_date,
    placed.admission_date,
    placed.discharge_date,
    case
        when placed.is_facility or care_settings.setting = 'inpatient'
            then least(coalesce(placed.admission_date, placed.start_date), placed.service_date)
        else placed.service_date
    end as first_day,
    -- An interim bill may have been stamped with a discharge that lay in its future.
    case
        when placed.is_facility and placed.start_date = placed.service_date
            then greatest(placed.discharge_date, placed.service_date)
        else placed.service_date
    end as last_day,
    placed.is_continued and care_settings.setting <> 'emergency'
    and (placed.is_facility or care_settings.setting = 'inpatient') as is_continued,
    care_settings.setting,
    placed.is_facility,
    placed.is_care,
    placed.has_emergency or care_settings.setting = 'emergency' as has_emergency,
    placed.is_hospice,
    placed.is_care and placed.is_all_tests as is_test_only,
    placed.drg_code,
    placed.provider_specialty,
    placed.facility_type,
    placed.harm_type,
    placed.amount
from placed
inner join care_settings on placed.precedence = care_settings.precedence
