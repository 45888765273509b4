"""What every page needs: the workspace, and this browser's language and reviewer."""

import threading
from functools import cache
from typing import TYPE_CHECKING
from urllib.parse import unquote

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.settings import Settings
from memjudge.text import Language, Translator
from memjudge.workflows.workspace import Workspace

if TYPE_CHECKING:
    from memjudge.workflows.worker import Worker

_REMEMBERED = "remembered"
_opening = threading.Lock()


@cache
def _opened() -> Workspace:
    return Workspace(Settings())


def workspace() -> Workspace:
    with _opening:
        return _opened()


@cache
def _worker() -> "Worker":
    from memjudge.workflows.worker import Worker

    return Worker(_opened())


def worker() -> "Worker":
    """Runs this server's jobs, whichever browser began them."""
    with _opening:
        return _worker()


def choices_made() -> dict[str, str]:
    """What the user chose in this session. The shell keeps it in cookies for the next."""
    choices: dict[str, str] = st.session_state.setdefault(_REMEMBERED, {})
    return choices


def _recalled(name: str) -> str:
    return choices_made().get(name) or unquote(st.context.cookies.get(f"memjudge_{name}", ""))


def translator() -> Translator:
    return Translator(Language.of_locale(_recalled("lang") or st.context.locale))


def root_address() -> str:
    """For links that are read elsewhere."""
    return workspace().settings.address((st.context.url or "").rpartition("/")[0] or None)


def reviewer() -> str | None:
    name = workspace().settings.reviewer or _recalled("reviewer")
    return "".join(filter(str.isprintable, " ".join(name.split())))[:MAX_NAME].strip() or None
