"""The browser's JavaScript and CSS, and mounting a module of it as a Streamlit component."""

import json
from collections.abc import Callable, Mapping
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from typing import Any

import streamlit as st

from memjudge.ui.app.session import browser, user, workspace
from memjudge.ui.app.templating import STATIC, styles
from memjudge.ui.auth.middleware import PREFIX


@cache
def static_path() -> str:
    """Changes with the files, so that a browser never mixes two releases' modules."""
    scripts = b"".join(path.read_bytes() for path in sorted(STATIC.rglob("*.js")))
    return f"static-{sha256(scripts + version('plotly').encode()).hexdigest()[:12]}"


@cache
def stylesheet() -> str:
    return f"<style>{styles()}</style>"


@cache
def _component() -> Any:
    loader = (STATIC / "app" / "mount.js").read_text(encoding="utf-8")
    return st.components.v2.component("memjudge", js=loader, isolate_styles=False)


def mount(module: str, data: Mapping[str, object], **callbacks: Callable[[], None]) -> None:
    """Runs the default export of `static/<module>.js` with the data."""
    signed_in = user()
    place = {
        "module": f"{PREFIX}/{static_path()}/{module}.js",
        "workspace": workspace().id,
        "user": signed_in.name if signed_in else None,
        "browser": browser(),
    }
    # As bytes, because Streamlit would import pandas to look for data frames in anything else.
    _component()(key=module.rpartition("/")[2], data=json.dumps({**data, **place}).encode(), **callbacks)
