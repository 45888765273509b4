"""Draws a template, or a notice, on the page."""

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.text import Text
from memjudge.ui.app.roles import role_of_page
from memjudge.ui.app.session import may, translator
from memjudge.ui.app.templating import html
from memjudge.ui.charts.theme import Figure


def show(template: str, /, **values: object) -> None:
    st.html(html(template, translator().language, may=may, **values))


def notice(kind: str, *lines: Text | str, page: str | None = None, action: str | None = None) -> None:
    """A message of kind good, warn, bad or empty, perhaps with a link to the next step."""
    t = translator()
    needed = UserRole.REVIEWER if action == "common.go_import" else role_of_page(page or "")
    if needed is not UserRole.VIEWER and action != "common.start_over" and not may(needed):
        action = None
    show(
        "widgets/notice",
        kind=kind,
        lines=[t(line) if isinstance(line, Text) else line for line in lines],
        page=page,
        action=action,
    )


def chart(figure: Figure | None, name: str, note: str | None = None) -> None:
    if figure:
        show("widgets/chart", figure=figure, name=name, note=note)
