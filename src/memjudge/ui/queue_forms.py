"""Making and closing queues, and clearing disputes."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.base import MAX_NAME
from memjudge.domain.queue import MAX_REVIEWS, Kind
from memjudge.domain.selection import Selection
from memjudge.errors import InputError, UserError
from memjudge.text import Text
from memjudge.ui.actions import action
from memjudge.ui.render import notice, show
from memjudge.ui.session import may, reviewer, translator, workspace
from memjudge.ui.templating import queue_name
from memjudge.workflows import disputes
from memjudge.workflows.audits import draw
from memjudge.workflows.queues import QueueView, make_queue, set_closed
from memjudge.workflows.regrade import regrade
from memjudge.workflows.review import LONGEST_QUEUE

_DISPUTES_LISTED = 20


def new_queue(runs: Sequence[str]) -> None:
    t = translator()
    kinds = [Kind.TRIAGE, Kind.AUDIT]
    labels, notes = (lambda kind: t(f"queue.{kind}")), [t(f"queue.{kind}_note") for kind in kinds]
    kind = st.radio(t("queues.kind"), kinds, format_func=labels, captions=notes, label_visibility="collapsed")
    with st.container(horizontal=True):
        run = st.selectbox(t("key.run"), runs, key="queue-run")
        usual = t("queues.enough" if kind == Kind.AUDIT else "queues.all")
        size = st.number_input(t("queues.size"), 1, LONGEST_QUEUE, None, placeholder=usual, key="queue-size")
    settings = _settings()
    if kind == Kind.AUDIT:
        make = partial(draw, workspace(), run, size, **settings)
    else:
        make = partial(
            make_queue, workspace(), Kind.TRIAGE, Selection({"run": (run,)}), size, None, **settings
        )
    action(t("queues.make"), "make", make, type="primary")


def save_as_queue(selection: Selection, among: Sequence[int] | None) -> None:
    t = translator()
    with st.popover(t("queues.save")):
        settings = _settings()
        if st.button(t("queues.make"), type="primary", key="make"):
            try:
                make_queue(workspace(), Kind.FILTER, selection, None, among, **settings)
            except UserError as error:
                notice("bad", error.text)
            else:
                notice("good", Text("queues.saved"), page="queues", action="page.queues")


def _settings() -> dict[str, object]:
    t = translator()
    with st.container(horizontal=True):
        name = st.text_input(t("queues.name"), max_chars=MAX_NAME, key="queue-name")
        reviews = st.number_input(t("queues.reviews"), 1, MAX_REVIEWS, 1, key="queue-reviews")
    return {"name": name.strip() or None, "reviews": reviews, "by": reviewer()}


def close_queue(views: Sequence[QueueView], *, closed: bool) -> None:
    """Closes one of the open queues, or opens one of the closed."""
    t = translator()
    names = {
        v.queue.pk: f"{v.queue.pk} · {queue_name(t, v.queue)}"
        for v in views
        if v.queue.kind is not Kind.ADJUDICATION
    }
    if names and may(UserRole.ADMIN):
        label = t("queues.reopen" if closed else "queues.close")
        with st.container(horizontal=True):
            pk = st.selectbox(
                label,
                list(names),
                None,
                names.__getitem__,
                placeholder=t("queues.choose"),
                label_visibility="collapsed",
            )
            action(
                label,
                f"close-{closed}",
                lambda: set_closed(workspace(), pk or 0, not closed),
                disabled=not pk,
            )


def dispute_list() -> None:
    t = translator()
    found = disputes.open_disputes(workspace())
    show("heading", title="queues.disputes", note="queues.disputes_note" if found else "queues.no_disputes")
    for dispute in found[:_DISPUTES_LISTED]:
        key = f"dispute-{dispute.trial.pk}-{dispute.verdict.id}"
        with st.container(horizontal=True, vertical_alignment="center"):
            show("dispute", dispute=dispute)
            if dispute.is_fixed and may(UserRole.ADMIN):
                again = partial(regrade, workspace(), Selection({"case": (dispute.trial.case,)}))
                action(t("data.regrade"), f"regrade-{key}", again)
            if may(UserRole.ADMIN) or dispute.verdict.by == reviewer():
                action(t("deck.clear_dispute"), key, partial(_clear, dispute))
    if len(found) > _DISPUTES_LISTED:
        notice("none", Text("queues.more_disputes", n=len(found) - _DISPUTES_LISTED))


def _clear(dispute: disputes.OpenDispute) -> None:
    if not (name := reviewer()):
        raise InputError(Text("error.no_name"))
    disputes.clear(workspace(), dispute, name)
