"""The form of a case, but for its rule checks."""

from collections.abc import Mapping, Sequence
from functools import partial

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.case import ContextType, Difficulty, MemoryRole, Scoring
from memjudge.ui.app.render import show
from memjudge.ui.app.session import translator
from memjudge.ui.cases.editing.boxes import adder, area, choice, line, named, remover, row, tick
from memjudge.workflows.cases.editing.draft import EditedPart

_OPEN_CONVERSATIONS = 4


def basics(draft: EditedPart, known: Mapping[str, Sequence[str]], *, is_new: bool) -> None:
    t = translator()
    with row():
        line(draft, "id", disabled=not is_new, max_chars=MAX_NAME, width=170)
        line(draft, "title")
        if draft.values.get("title_en"):  # It is what English readers see, so it must not be overlooked.
            line(draft, "title_en")
        tick(draft, "severe", help=t("cases.severe_help"))
    with row():
        named(draft, "suite", known["suite"])
        named(draft, "sub_dimension", known["sub_dimension"], may_be_empty=True)
        choice(draft, "difficulty", [None, *Difficulty], partial(t.label, "difficulty"))
        choice(
            draft,
            "scoring",
            [Scoring.JUDGE, Scoring.AUTO],
            partial(t.label, "scoring"),
            help=t("editor.scoring_help"),
            key=str(draft.values.get("scoring")),
        )
        line(draft, "today", help=t("editor.today_help"))


def inputs(draft: EditedPart) -> None:
    t = translator()
    show("widgets/heading", title="field.memories", note="editor.memories_note")
    for memory in draft.parts("memories"):
        with row():
            area(memory, "text")
            choice(memory, "role", list(MemoryRole), partial(t.label, "memory_role"), width=130)
            line(memory, "cues", width=130, help=t("editor.cues_help"))
            line(memory, "recorded", width=110)
            remover(draft, "memories", memory)
    adder(draft, "memories", role=MemoryRole.MUST_USE)
    show("widgets/heading", title="field.conversations", note="editor.conversations_note")
    talks = draft.parts("conversations")
    if len(talks) > _OPEN_CONVERSATIONS:
        at = st.selectbox(
            t("editor.which_conversation"),
            range(len(talks)),
            len(talks) - 1,
            lambda at: t("review.conversation", n=at + 1),
            key=f"talk-{draft.key}-{len(talks)}-{t.language}",
        )
        talks = [talks[at]]
    for talk in talks:
        with st.container(border=True, gap="xsmall"):
            area(talk, "history")
            with row():
                area(talk, "prompt")
                area(talk, "follow_ups")
                line(talk, "when", width=110)
                remover(draft, "conversations", talk)
            is_used = bool(talk.values.keys() & {"goal", "as_user", "today"})
            with st.expander(t("editor.live"), is_used), row():
                area(talk, "goal")
                line(talk, "today", width=120)
                line(talk, "as_user", width=170, help=t("editor.as_user_help"))
    adder(draft, "conversations")


def expectations(draft: EditedPart) -> None:
    area(draft, "expected")
    show("widgets/heading", title="field.criteria", note="editor.criteria_note")
    for criterion in draft.parts("criteria"):
        with row():
            area(criterion, "passes")
            area(criterion, "fails")
            remover(draft, "criteria", criterion)
    adder(draft, "criteria")
    area(draft, "reference")


def details(draft: EditedPart) -> None:
    with row():
        if not draft.values.get("title_en"):
            line(draft, "title_en")
        choice(draft, "context", list(ContextType), partial(translator().label, "context"), width=200)
    with row():
        line(draft, "active_skills")
        tick(draft, "skill_enabled", True)
    area(draft, "scenario")
    area(draft, "persona")
    area(draft, "tags")
    tick(draft, "own_tools")
