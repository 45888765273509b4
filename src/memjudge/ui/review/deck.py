"""The review screen. It runs in the browser (static/review/), so that a key press waits for no server."""

from collections.abc import Mapping

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.queue import Queue
from memjudge.domain.selection import Selection
from memjudge.domain.verdict import FAILURE_KINDS
from memjudge.ui.app.assets import mount
from memjudge.ui.app.links import link
from memjudge.ui.app.session import choices_made, may, reviewer, translator, user, workspace
from memjudge.ui.app.templating import html
from memjudge.workflows.review.leases import MOST_LEASED
from memjudge.workflows.review.verdicts import LONGEST_NOTE, ReviewList


def deck(
    review_list: ReviewList,
    selection: Selection,
    parameters: Mapping[str, object],
    shared: Queue | None = None,
) -> None:
    t = translator()
    runs = {name: at for at, name in enumerate(dict.fromkeys(ref.run for ref in review_list.trials))}
    frame = html(
        "review/deck",
        t.language,
        kinds=FAILURE_KINDS,
        longest_note=LONGEST_NOTE,
        queue=review_list,
        selection=selection,
        shared=shared,
        can_rename=not (user() or workspace().settings.reviewer),
        may=may,
    )
    closed = t.section("closed_queue") if shared and shared.closed else {}
    data = {
        "frame": frame,
        "language": t.language,
        "text": t.section("deck") | t.section("opinion") | t.section("read_only") | closed,
        "readOnly": not may(UserRole.REVIEWER),
        "overrules": bool(user()) and may(UserRole.ADMIN),
        "reviewer": reviewer(),
        "view": link("review", selection, **parameters),
        "queue": shared and shared.pk,
        "mostLeased": MOST_LEASED,
        "ofRuns": selection.where.get("run", ()),
        "runs": list(runs),
        "trials": [
            [ref.pk, ref.id, runs[ref.run], int(ref.pk in review_list.done)] for ref in review_list.trials
        ],
        "start": review_list.start,
    }
    mount("review/deck", data, on_reviewer_change=_take_name)


def _take_name() -> None:
    if name := st.session_state["deck"].get("reviewer"):
        choices_made()["reviewer"] = str(name)
