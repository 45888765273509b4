"""A button that changes something."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from memjudge.errors import UserError
from memjudge.ui.render import notice


def action(label: str, key: str, act: Callable[[], object], **options: Any) -> None:
    """Afterwards the whole page is drawn again, or else the button says why it could not be done."""
    if st.button(label, key=key, **options):
        try:
            act()
        except UserError as error:
            notice("bad", error.text)
        else:
            st.rerun()
