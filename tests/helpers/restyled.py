"""Overrides of one macro each, which keep the other macros of their files."""

RESTYLED = {
    "parts/card.html": """
        {% import "default/parts/card.html" as default %}
        {% macro citation(own, cited, others, uncompared) %}
          <p class="house-card">From the archive</p>
          {{ default.citation(own, cited, others, uncompared) }}
        {% endmacro %}
    """,
    "parts/chain.html": """
        {% macro step(kind, kind_label, role, badge, content) %}
          <div class="ap-step house-step" data-kind="{{ kind }}">
            {{ content }}
            <p class="ap-label">Exhibit: {{ kind_label }} {{ badge }}</p>
          </div>
        {% endmacro %}
    """,
    "parts/status.html": """
        {% macro badge(status, date, id) -%}
          <mark class="house-badge" title="{{ id | reverse }}">[[{{ status.label }}]]</mark>
        {%- endmacro %}
    """,
}


def restyle(vault):
    vault.write("anchorpress.yml", "templates: look")
    for name, source in RESTYLED.items():
        vault.write(f"look/{name}", source)
