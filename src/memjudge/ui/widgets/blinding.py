"""What stands in place of results that would give away a blind audit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import streamlit as st

from memjudge.domain.queue import Blinded, BlindTrial
from memjudge.errors import InputError
from memjudge.text import Text
from memjudge.ui.admin.settings_forms import name_form
from memjudge.ui.app.render import notice, show
from memjudge.ui.app.session import reviewer, translator, workspace
from memjudge.ui.widgets.actions import action
from memjudge.workflows.review.leases import VerdictsSeen, note_verdicts_seen


@contextmanager
def unless_blinded(key: str) -> Iterator[None]:
    """Around a part of a page, so that the rest of it is still shown."""
    try:
        yield
    except Blinded as blinded:
        blind_notice(blinded.trials, key)


def blind_notice(trials: Sequence[BlindTrial], key: str, *, are_left_out: bool = False) -> None:
    if not trials:
        return
    with st.container(horizontal=True, vertical_alignment="center", wrap=False, key=f"blinded-{key}"):
        _say(trials, are_left_out)
        with st.popover(translator()("blind.reveal"), type="tertiary"), st.container(width=340):
            _offer(trials, key)


def blind_menu(trials: Sequence[BlindTrial], key: str) -> None:
    """The same, within a menu."""
    with st.container(width=340):
        _say(trials, False)
        _offer(trials, key)


def _say(trials: Sequence[BlindTrial], are_left_out: bool) -> None:
    told = Text("blind.left_out" if are_left_out else "blind.waiting", **Blinded(trials).text.values)
    show("widgets/blinded", told=told, queue=trials[0].queue)


def _offer(trials: Sequence[BlindTrial], key: str) -> None:
    def reveal() -> None:
        if not (name := reviewer()):
            raise InputError(Text("error.no_name"))
        note_verdicts_seen(workspace(), VerdictsSeen(by=name, pks=tuple(one.pk for one in trials)))

    notice("none", Text("blind.reveal_note", n=len(trials)))
    if not reviewer():
        name_form(f"name-{key}")
    action(translator()("blind.confirm"), f"reveal-{key}", reveal)
