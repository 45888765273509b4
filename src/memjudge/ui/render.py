"""A template, or a notice, on the page."""

import streamlit as st

from memjudge.text import Text
from memjudge.ui.session import translator
from memjudge.ui.templating import html


def show(template: str, /, **values: object) -> None:
    st.html(html(template, translator().language, **values))


def notice(kind: str, *lines: Text | str, page: str | None = None, action: str | None = None) -> None:
    """A message of kind good, warn, bad or empty, perhaps with a link to the next step."""
    t = translator()
    show(
        "notice",
        kind=kind,
        lines=[t(line) if isinstance(line, Text) else line for line in lines],
        page=page,
        action=action,
    )
