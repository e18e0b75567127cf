{#- One row per element, in a select list. -#}
{% macro explode(array) %}{{ return(adapter.dispatch('explode', 'claimcast')(array)) }}{% endmacro %}
{% macro default__explode(array) %}unnest({{ array }}){% endmacro %}
{% macro spark__explode(array) %}explode({{ array }}){% endmacro %}

{% macro array_of(elements) %}{{ return(adapter.dispatch('array_of', 'claimcast')(elements)) }}{% endmacro %}
{% macro default__array_of(elements) %}[{{ elements | join(', ') }}]{% endmacro %}
{% macro spark__array_of(elements) %}array({{ elements | join(', ') }}){% endmacro %}

{#- The whole numbers from `first` to `last`, as an array. `last` must not be below `first`. -#}
{% macro integers(first, last) %}{{ return(adapter.dispatch('integers', 'claimcast')(first, last)) }}{% endmacro %}
{% macro default__integers(first, last) %}generate_series({{ first }}, {{ last }}){% endmacro %}
{% macro spark__integers(first, last) %}sequence({{ first }}, {{ last }}){% endmacro %}

{#- An array column's elements, each once. -#}
{% macro distinct_elements(array) %}{{ return(adapter.dispatch('distinct_elements', 'claimcast')(array)) }}{% endmacro %}
{#- DuckDB's own function builds a hash table for each row. Searching a short list is several times faster. -#}
{% macro default__distinct_elements(array) -%}
    case
        when len({{ array }}) > 50 then list_distinct({{ array }})
        else list_select({{ array }}, list_filter(
            generate_series(1, len({{ array }})), lambda place: list_position({{ array }}, {{ array }}[place]) = place
        ))
    end
{%- endmacro %}
{% macro spark__distinct_elements(array) %}array_distinct({{ array }}){% endmacro %}
