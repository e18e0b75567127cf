{#- `relation` grouped by `keys`, which include the claim. `aggregates` is {name: (function, value)}, with %s in a
    function where the value goes. A function of one value must be that value, because a claim's only line is passed
    straight through: most claims have one line, and grouping them would take most of the time. -#}
{% macro grouped_lines(relation, keys, aggregates) -%}
    select
        {{ keys }}
        {%- for name, (function, value) in aggregates.items() %},
        {{ function | format(value) }} as {{ name }}
        {%- endfor %}
    from {{ relation }}
    where not is_only_line
    group by all
    union all
    select
        {{ keys }}
        {%- for name, (function, value) in aggregates.items() %},
        {{ value }} as {{ name }}
        {%- endfor %}
    from {{ relation }}
    where is_only_line
{%- endmacro %}
