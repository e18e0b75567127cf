{#- A date setting as SQL. It is null when empty, and when invalid, which `input_checks` reports. -#}
{% macro date_setting(name) -%}
    {%- set value = var(name) | string -%}
    {%- set is_iso = modules.re.fullmatch('[0-9]{4}-[0-9]{2}-[0-9]{2}', value) -%}
    try_cast({{ claimcast.text_literal(value) if is_iso else 'null' }} as date)
{%- endmacro %}

{% macro choice_setting(name, choices) -%}
    {%- if execute and var(name) not in choices -%}
        {{ exceptions.raise_compiler_error('claimcast: the setting ' ~ name ~ ' must be one of: ' ~ choices | join(', ')) }}
    {%- endif -%}
    {{ return(var(name)) }}
{%- endmacro %}

{% macro settings_of_care() -%}
    {{ return([
        'inpatient', 'emergency', 'outpatient', 'office', 'home_care', 'nursing_home', 'rehabilitation', 'psychiatric',
        'other',
    ]) }}
{%- endmacro %}
