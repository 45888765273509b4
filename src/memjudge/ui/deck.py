"""The review screen. It runs in the browser (static/deck.js), so that a key press waits for no server."""

import streamlit as st

from memjudge.domain.selection import Selection
from memjudge.domain.verdict import FAILURE_KINDS
from memjudge.ui.assets import mount
from memjudge.ui.links import link
from memjudge.ui.render import html
from memjudge.ui.session import choices_made, reviewer, translator, workspace
from memjudge.workflows.review import LONGEST_NOTE, Queue


def deck(queue: Queue, selection: Selection) -> None:
    t = translator()
    runs = {name: at for at, name in enumerate(dict.fromkeys(ref.run for ref in queue.trials))}
    frame = html(
        "deck",
        t.language,
        kinds=FAILURE_KINDS,
        longest_note=LONGEST_NOTE,
        queue=queue,
        selection=selection,
        can_rename=not workspace().settings.reviewer,
    )
    data = {
        "frame": frame,
        "language": t.language,
        "text": t.section("deck") | t.section("opinion"),
        "reviewer": reviewer(),
        "view": link("review", selection),
        "runs": list(runs),
        "trials": [[ref.pk, ref.id, runs[ref.run], int(ref.pk in queue.done)] for ref in queue.trials],
        "start": queue.start,
    }
    mount("deck", data, on_reviewer_change=_take_name)


def _take_name() -> None:
    if name := st.session_state["deck"].get("reviewer"):
        choices_made()["reviewer"] = str(name)
