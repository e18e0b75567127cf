{#- A setting's value as a SQL string. Every value from outside goes through here, so it stays text. -#}
{% macro text_literal(value) %}{{ return(adapter.dispatch('text_literal', 'claimcast')(value | string)) }}{% endmacro %}
{% macro default__text_literal(value) %}'{{ value | replace("'", "''") }}'{% endmacro %}
{% macro spark__text_literal(value) %}'{{ value | replace('\\', '\\\\') | replace("'", "\\'") }}'{% endmacro %}

{#- Sixty bits of md5: the same on every engine and release. For anything that decides a result. -#}
{% macro stable_hash(text) %}{{ return(adapter.dispatch('stable_hash', 'claimcast')(text)) }}{% endmacro %}
{% macro default__stable_hash(text) %}cast('0x' || substr(md5({{ text }}), 1, 15) as bigint){% endmacro %}
{% macro spark__stable_hash(text) %}cast(conv(substr(md5({{ text }}), 1, 15), 16, 10) as bigint){% endmacro %}

{#- The engine's own hash, many times faster. Only for keys that are joined and counted, never sorted or published. -#}
{% macro fast_hash(texts, numbers=[]) %}{{ return(adapter.dispatch('fast_hash', 'claimcast')(texts, numbers)) }}{% endmacro %}
{#- DuckDB hashes text eight bytes at a time and hardly mixes the last of each eight, so ids that differ only in their
    8th and 16th characters often collide. In a copy moved along by four, those characters are mixed well. -#}
{% macro default__fast_hash(texts, numbers) -%}
    cast(hash({{ (texts + numbers) | join(', ') }}{% for text in texts %}, concat('....', {{ text }}){% endfor %}) >> 1 as bigint)
{%- endmacro %}
{% macro spark__fast_hash(texts, numbers) %}xxhash64({{ (texts + numbers) | join(', ') }}){% endmacro %}
