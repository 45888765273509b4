"""Opening a finding, and acting on one."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.base import MAX_NAME
from memjudge.domain.defects import LONGEST_NOTE, Defect, State
from memjudge.domain.round import MAX_REPEATS
from memjudge.errors import UserError
from memjudge.text import Text
from memjudge.ui.actions import action
from memjudge.ui.drafts import Draft
from memjudge.ui.render import notice, show
from memjudge.ui.run_dialog import ask_to_run
from memjudge.ui.session import reviewer, translator, workspace
from memjudge.workflows.defects import keeping
from memjudge.workflows.defects.following import Followed, Group
from memjudge.workflows.rounds import start_retest


def new_defect(groups: Sequence[Group], first: Group, known: Sequence[Followed]) -> None:
    t, key = translator(), f"{first.failures[0].pk}-{translator().language}"
    names = {
        group.key: f"{_name(group)} · {t('findings.failures', n=len(group.failures))}" for group in groups
    }
    show("heading", title="findings.open", note="findings.open_note")
    chosen = st.multiselect(
        t("findings.which"), list(names), first.key, names.__getitem__, key=f"groups-{key}", select_all=False
    )
    pks = [one.pk for group in groups if group.key in chosen for one in group.failures]
    others = {one.defect.pk: f"#{one.defect.pk} {one.defect.title}" for one in known}
    into = 0
    if others:
        into = st.selectbox(
            t("findings.into"), [0, *others], format_func=lambda pk: others.get(pk) or t("findings.a_new_one")
        )
    draft = Draft("new finding", first.failures[0].pk)
    fields = {} if into else _fields(draft, title=_name(first)[:MAX_NAME])

    def save() -> None:
        if into:
            keeping.add_trials(workspace(), into, pks)
        pk = into or keeping.open_defect(workspace(), pks, **fields, by=reviewer()).pk
        st.query_params.from_dict({"finding": str(pk)})

    draft.save_button(t("trends.save"), "open-finding", save, type="primary")


def defect_actions(followed: Followed) -> None:
    t, defect, state = translator(), followed.defect, followed.course.state
    mark = partial(keeping.mark_defect, workspace(), defect.pk, by=reviewer())
    with st.container(horizontal=True, gap="small"):
        if state.is_failing:
            with st.popover(t("findings.mark_fixed"), key=f"fixing-{defect.pk}-{len(defect.marks)}"):
                today = datetime.now(workspace().zone).date().isoformat()
                draft = Draft("fixed on", defect.pk)
                fix = partial(mark, state=State.FIXED, day=draft.line(t("findings.fixed_on"), "day", today))
                draft.save_button(t("trends.save"), "fixed", fix, type="primary")
        else:
            action(t("findings.reopen"), "reopen", partial(mark, state=State.OPEN))
        if state is not State.DISMISSED:
            _retest(followed)
        edits = Draft("finding", defect.pk)
        with st.popover(t("cases.edit"), key=f"editing-{defect.pk}"), st.container(width=420):
            _amend(followed, edits)
        if state is not State.DISMISSED:
            dismiss = partial(mark, state=State.DISMISSED)
            action(
                t("findings.dismiss"), "dismiss", dismiss, type="tertiary", help=t("findings.dismiss_help")
            )
    if edits.is_unsaved:
        notice("warn", Text("findings.edits_unsaved"))


def _retest(followed: Followed) -> None:
    t = translator()
    with st.popover(t("findings.retest")), st.container(width=340):
        usual = min(max(followed.tallies[0].scored // len(followed.cases), 1), 5)
        repeats = st.number_input(
            t("rounds.repeats"), 1, MAX_REPEATS, usual, key=f"repeats-{followed.defect.pk}"
        )
        agent = st.selectbox(t("key.agent"), followed.agents) if followed.agents[1:] else followed.agents[0]
        st.caption(t("findings.retest_note"))
        if workspace().may(UserRole.ADMIN) and st.button(t("run_form.retest"), key="retest-agent"):
            from memjudge.workflows.experiments.offers import retest_choices

            ask_to_run(retest_choices(workspace(), followed, agent, t("runs.retest")) | {"repeats": repeats})
        if st.button(t("findings.retest_by_hand"), type="primary"):
            try:
                started = start_retest(workspace(), followed, agent, repeats, reviewer(), t("runs.retest"))
            except UserError as error:
                notice("bad", error.text)
            else:
                st.switch_page(st.session_state["pages"]["record"], query_params={"round": str(started.pk)})


def _amend(followed: Followed, draft: Draft) -> None:
    t, defect = translator(), followed.defect
    changed = draft.changed(**_fields(draft, defect))
    began = {name: draft.began(name) for name in changed}
    amend = partial(keeping.amend_defect, workspace(), defect.pk, began, **changed)
    draft.save_button(t("trends.save"), "amend", amend, type="primary")
    if len(followed.cases) > 1:
        with st.container(horizontal=True, vertical_alignment="bottom"):
            case = st.selectbox(t("key.case"), followed.cases, key=f"drop-{defect.pk}")
            action(
                t("findings.remove_case"), "drop", partial(keeping.remove_case, workspace(), defect.pk, case)
            )


def _fields(draft: Draft, defect: Defect | None = None, **initial: str) -> dict[str, str]:
    t = translator()
    shown = {
        name: getattr(defect, name, None) or initial.get(name, "")
        for name in ("title", "owner", "ticket", "note")
    }
    fields = {"title": draft.line(t("field.title"), "title", shown["title"], max_chars=MAX_NAME)}
    with st.container(horizontal=True):
        fields["owner"] = draft.line(
            t("findings.owner"), "owner", shown["owner"], max_chars=MAX_NAME, width=140
        )
        fields["ticket"] = draft.line(t("findings.ticket_link"), "ticket", shown["ticket"], max_chars=2000)
    fields["note"] = draft.area(
        t("column.note"), "note", shown["note"], height="content", max_chars=LONGEST_NOTE
    )
    return fields


def _name(group: Group) -> str:
    t = translator()
    kind = [t.label("failure_kind", group.kind)] if group.kind else []
    return " ".join(" · ".join([t.named(group.case), *kind]).split())
