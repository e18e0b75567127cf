{% macro snapshot_id(person_key, index_date) -%}
    {{ claimcast.stable_hash("concat(cast(" ~ person_key ~ " as string), '|', cast(" ~ index_date ~ " as string))") }}
{%- endmacro %}

{#- A key's place between 0 and 1. Keys are md5 digits, so this is uniform and the same in every run. -#}
{% macro hash_fraction(key) -%}
    (cast({{ key }} % 1000000 as double) / 1000000)
{%- endmacro %}

{% macro split_of(person_key, shares) -%}
    case
        when {{ claimcast.hash_fraction(person_key) }} < {{ shares[0] | float }} then 'train'
        when {{ claimcast.hash_fraction(person_key) }} < {{ shares[0] | float + shares[1] | float }} then 'validation'
        else 'test'
    end
{%- endmacro %}

{#- The last select of an examples model, from a relation of cohort members with person_key, index_date, is_as_of and
    `outcome`. Labelled rows are split by person and sampled to the size limit, before any feature is computed. Rows
    where `rare` holds may fill half the sample, and `weight` undoes the sampling. For a very rare event,
    `most_per_rare` bounds the other rows too, once there are 25,000 of them. `columns` are passed on to the study.
    Rows where `judged` is false train a model but never judge it. -#}
{% macro examples(relation, shares=[0.64, 0.16, 0.2], rare='false', columns=[], weight='1', judged='true', most_per_rare=none) -%}
    {%- set cap = claimcast.training_setting('max_snapshots') -%}
    select
        keyed.snapshot_id,
        keyed.person_key,
        keyed.index_date,
        case when keyed.is_as_of then 'as_of' else {{ claimcast.split_of('keyed.person_key', shares) }} end as split,
        case when not keyed.is_as_of then cast(keyed.outcome as double) end as outcome,
        {%- for column in columns %}
        keyed.{{ column }},
        {%- endfor %}
        keyed.is_judged,
        case when not keyed.is_as_of then keyed.own_weight / case when keyed.is_rare then rates.rare else rates.common end end as weight
    from (
        select
            *,
            {{ claimcast.snapshot_id('person_key', 'index_date') }} as snapshot_id,
            coalesce({{ rare }}, false) as is_rare,
            {{ judged }} as is_judged,
            cast({{ weight }} as double) as own_weight
        from {{ relation }}
    ) as keyed
    cross join (
        select
            least(1, rare_places / greatest(rare_rows, 1)) as rare,
            least(
                common_rows,
                {%- if most_per_rare %}
                greatest({{ most_per_rare | int }} * rare_rows, 25000),
                {%- endif %}
                {{ cap }} - rare_places
            ) / greatest(common_rows, 1) as common
        from (
            select
                cast(count(*) filter (where {{ rare }}) as double) as rare_rows,
                cast(count(*) as double) - rare_rows as common_rows,
                least(rare_rows, greatest({{ cap }} / 2, {{ cap }} - common_rows)) as rare_places
            from {{ relation }}
            where not is_as_of
        ) as counts
    ) as rates
    where
        keyed.is_as_of
        or {{ claimcast.hash_fraction('keyed.snapshot_id') }} < case when keyed.is_rare then rates.rare else rates.common end
{%- endmacro %}
