# SPDX-License-Identifier: Apache-2.0
"""Filling in the files under templates/. Every value is escaped, so a name stays text."""

import jinja2


def render(name: str, **values: object) -> str:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("pqmote.publish"), autoescape=True, keep_trailing_newline=True
    )
    templates.filters["figure"] = "{:,}".format
    return templates.get_template(name).render(values)
