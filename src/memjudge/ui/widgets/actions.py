"""A button that changes something, acts once, and shows its error in place."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from memjudge.errors import UserError
from memjudge.ui.app.render import notice

_SECONDS_TO_IGNORE = 0.3


def action(
    label: str, key: str, act: Callable[[], object], errors: DeltaGenerator | None = None, **options: Any
) -> None:
    """Afterwards the whole page is drawn again, or else the button says why it could not be done."""
    if st.button(label, key=key, **options):
        try:
            once(f"{key} {label}", act)
        except UserError as error:
            with errors or nullcontext():
                notice("bad", error.text)
        else:
            st.rerun()


def once(name: str, act: Callable[[], object]) -> None:
    """Drops a press that came while the last one was being carried out.

    Streamlit starts the page again for it, on another thread. buttons.js drops a true double click.
    """
    turn, ended = st.session_state.setdefault("presses", (threading.Lock(), {}))
    pressed = time.monotonic()
    with turn:
        if pressed < ended.get(name, 0) + _SECONDS_TO_IGNORE:
            return
        has_failed = False
        try:
            act()
        except UserError:
            has_failed = True
            raise
        finally:  # Streamlit may stop this thread in the act, once its work is done.
            ended[name] = 0 if has_failed else time.monotonic()
