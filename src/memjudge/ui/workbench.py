"""The Rubrics page's parts: the editor beside its mistakes, a backtest, and adopting a judge."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from memjudge.domain.job import Scope
from memjudge.domain.judge import MAX_INSTRUCTIONS, Example, Rubric
from memjudge.domain.selection import Selection
from memjudge.errors import UserError
from memjudge.text import Text
from memjudge.ui.actions import action
from memjudge.ui.judge_dialog import ask_to_judge
from memjudge.ui.render import notice, show
from memjudge.ui.session import reviewer, translator, workspace
from memjudge.workflows.judging import adoption, rubrics
from memjudge.workflows.workbench import Mistake

_MISTAKES_LISTED = 30
_ADOPTIONS_LISTED = 8


def example_choices(rubric: Rubric, mistakes: Sequence[Mistake]) -> list[Example]:
    """The rubric's own examples, and its mistakes, each with a box that puts it in the next version."""
    t = translator()
    fresh = [mistake for mistake in mistakes if mistake.example not in rubric.examples][:_MISTAKES_LISTED]
    if not (fresh or rubric.examples):
        notice("empty", Text("workbench.no_mistakes"))
        return []
    chosen = []
    with st.container(height=400, gap="xsmall"):
        for example, mistake in [*((e, None) for e in rubric.examples), *((m.example, m) for m in fresh)]:
            show("mistake", example=example, mistake=mistake)
            key = f"example-{rubric.ref}-{hash((example, mistake is None))}"
            if example not in chosen and st.checkbox(t("workbench.use"), mistake is None, key=key):
                chosen.append(example)
    return chosen


def editor(rubric: Rubric, examples: Sequence[Example]) -> None:
    t = translator()
    label = t("workbench.instructions")
    text = st.text_area(
        label, rubric.instructions, 350, MAX_INSTRUCTIONS, f"text-{rubric.ref}", label_visibility="collapsed"
    )
    with st.container(horizontal=True, vertical_alignment="bottom"):
        draft = rubrics.name_for_draft(rubric)
        name = st.text_input(t("workbench.name"), draft, 40, f"name-{rubric.ref}")
        saved = st.button(t("workbench.save"))
        tried = st.button(t("workbench.backtest"), type="primary")
    if not (saved or tried):
        return
    try:
        if (text.strip(), tuple(examples), name) != (rubric.instructions, rubric.examples, draft):
            rubric = rubrics.save_draft(workspace(), name, text, examples)
    except UserError as error:
        notice("bad", error.text)
        return
    if tried:
        ask_to_judge(Selection(), scope=Scope.BACKTEST, rubric=rubric.ref)
    notice("good", Text("judging.rubric_added", ref=rubric.ref))


def adopt_judge(name: str) -> None:
    t = translator()
    reach = adoption.reach_of(workspace(), name)
    show("reach", name=name, reach=reach)
    with st.container(horizontal=True):
        if reach.ready or (reach.judge and not reach.is_usual):
            adopt = partial(adoption.adopt_for_workspace, workspace(), name, reviewer())
            action(t("workbench.adopt"), "adopt", adopt, type="primary")
        if reach.judge and reach.to_judge and st.button(t("workbench.rejudge", n=len(reach.to_judge))):
            ask_to_judge(Selection({"run": tuple(reach.to_judge)}), adopt=True, **reach.judge.model_dump())


def adoption_history() -> None:
    if recorded := adoption.history(workspace()):
        show("adoptions", adoptions=recorded[:_ADOPTIONS_LISTED])
    if last := adoption.undoable(recorded):
        action(
            translator()("workbench.undo"),
            f"undo-{last.pk}",
            lambda: adoption.undo(workspace(), last.pk, reviewer()),
        )
