"""Starting a round of hand tests, and recording one of its trials."""

from datetime import date
from functools import partial

import streamlit as st

from memjudge.domain.base import MAX_NAME
from memjudge.domain.case import Case
from memjudge.domain.checks import Call, flattened
from memjudge.domain.round import MAX_REPEATS, Said, Sheet, Speaker
from memjudge.errors import UserError
from memjudge.formats.pasted import LONGEST_PASTE, read_paste
from memjudge.text import Text
from memjudge.ui.actions import action
from memjudge.ui.forms import name_form
from memjudge.ui.render import notice, show
from memjudge.ui.session import reviewer, translator, workspace
from memjudge.workflows import rounds
from memjudge.workflows.failure_kinds import kinds_of
from memjudge.workflows.library import case_choices
from memjudge.workflows.results import list_runs
from memjudge.workflows.review import LONGEST_NOTE
from memjudge.workflows.rounds import RoundView
from memjudge.workflows.wording import call_in_words

_MOST_TURNS_EDITED = 60
_SWAPPED = {Speaker.USER: Speaker.AGENT, Speaker.AGENT: Speaker.USER}


def new_round() -> None:
    t, runs = translator(), list_runs(workspace())
    suites = sorted(case_choices(workspace())["suite"], key=lambda suite: suite == "imported")
    with st.container(horizontal=True):
        suite = st.selectbox(t("key.suite"), suites, key="round-suite")
        repeats = st.number_input(t("rounds.repeats"), 1, MAX_REPEATS, 1, key="round-repeats")
    with st.container(horizontal=True):
        usual = rounds.usual_run_name(workspace(), t("rounds.stem"))
        run = st.text_input(t("data.run"), usual, MAX_NAME, "round-run", help=t("rounds.run_help"))
        latest = next((run.agent for run in runs if not run.is_yardstick), "")
        agent = st.text_input(t("key.agent"), latest, MAX_NAME, "round-agent")

    def start() -> None:
        fields = {"run": run, "agent": agent.strip(), "repeats": repeats, "by": reviewer()}
        st.query_params.from_dict({"round": str(rounds.start_round(workspace(), suite, **fields).pk)})

    action(t("rounds.start"), "start-round", start, type="primary")


def _day_box(view: RoundView) -> str:
    t, pk, today = translator(), view.round.pk, rounds.today_in(workspace()).isoformat()
    shown, key = view.round.day or today, f"day-{pk}-{today}"
    day = st.text_input(t("rounds.day"), shown, MAX_NAME, key, width=150, help=t("rounds.day_help"))
    if day != shown:
        rounds.amend_round(workspace(), pk, day=None if day == today else day)
    return day


def recorder(view: RoundView, case: Case) -> date | None:
    """Whatever is typed is stored with the round at once. Returns the day of the test, if it can be read."""
    t, pk = translator(), view.round.pk
    kept, key = view.round.sheets.get(case.id, Sheet()), f"{pk}-{case.id}-{len(view.recorded[case.id])}"
    pasted = st.text_area(
        t("rounds.paste"), kept.pasted, 110, LONGEST_PASTE, f"paste-{key}", placeholder=t("rounds.paste_hint")
    )
    turns = list(kept.turns)
    if pasted != kept.pasted:
        turns = _parsed_again(kept, pasted, case)
        _redraw()
    turns, is_reshaped = _turn_boxes(turns, case, key)
    checks = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        note = st.text_input(t("column.note"), kept.note, LONGEST_NOTE, f"note-{key}")
        kind = st.selectbox(
            t("review.failure_kind"),
            kinds_of(workspace(), case.suite),
            None,
            partial(t.label, "failure_kind"),
            f"kind-{key}-{t.language}",
            placeholder=t("mapping.none"),
            width=190,
        )
        typed_day = _day_box(view)
    if (sheet := Sheet(pasted=pasted, turns=tuple(turns), note=note)) != kept:
        rounds.keep_sheet(workspace(), pk, case.id, sheet)
    if is_reshaped:
        _redraw()
        st.rerun()
    with checks:
        try:
            day = rounds.day_of(workspace(), typed_day)
        except UserError as error:
            notice("bad", error.text)
            return None
        _show_checks(case, turns, day)
    _verdict_buttons(view, case, sheet, key, {"day": day, "note": note, "failure_kind": kind})
    return day


def _parsed_again(kept: Sheet, pasted: str, case: Case) -> list[Said]:
    """Calls that were added stay, and so do corrections to turns that the new text has too."""
    before = read_paste(kept.pasted, case)
    calls = [turn for turn in kept.turns if turn.speaker is Speaker.CALL and turn not in before]
    spoken = [turn for turn in kept.turns if turn not in calls]
    corrected = dict(zip(before, spoken, strict=True)) if len(before) == len(spoken) else {}
    return _with_calls([corrected.get(turn, turn) for turn in read_paste(pasted, case)], calls)


def _redraw() -> None:
    """New boxes for the turns, as the old ones hold the text of other rows."""
    st.session_state["turns-drawn"] = st.session_state.get("turns-drawn", 0) + 1


def _turn_boxes(turns: list[Said], case: Case, key: str) -> tuple[list[Said], bool]:
    """The turns as they now stand, and whether any was added, removed or moved."""
    t, edited, is_reshaped = translator(), [], False
    for at, turn in enumerate(turns[:_MOST_TURNS_EDITED]):
        with st.container(horizontal=True, gap="xsmall", key=f"turn-{at}"):
            own = f"{key}-{st.session_state.get('turns-drawn', 0)}-{at}-{t.language}"
            speaker = st.selectbox(
                t("rounds.speaker"),
                list(Speaker),
                list(Speaker).index(turn.speaker),
                partial(t.label, "speaker"),
                f"speaker-{own}",
                label_visibility="collapsed",
                width=132,
            )
            text = turn.text
            if speaker is not Speaker.BREAK:
                text = st.text_area(
                    t(f"speaker.{speaker}"), text, "content", key=f"said-{own}", label_visibility="collapsed"
                )
            if st.button(t("editor.remove"), f"remove-{own}", type="tertiary"):
                is_reshaped = True
            else:
                edited.append(Said(speaker or turn.speaker, text))
    edited += turns[_MOST_TURNS_EDITED:]
    if len(turns) > _MOST_TURNS_EDITED:
        notice("none", Text("trends.more", n=len(turns) - _MOST_TURNS_EDITED))
    with st.container(horizontal=True):
        if st.button(f"＋ {t('rounds.add_call')}", f"add-call-{key}", type="tertiary"):
            return _with_calls(edited, [Said(Speaker.CALL, _blank_call(case))]), True
        if st.button(f"＋ {t('rounds.add_turn')}", f"add-turn-{key}", type="tertiary"):
            is_asked = bool(edited) and edited[-1].speaker is Speaker.USER
            return [*edited, Said(Speaker.AGENT if is_asked else Speaker.USER)], True
        if edited and st.button(t("rounds.swap"), f"swap-{key}", type="tertiary"):
            return [turn._replace(speaker=_SWAPPED.get(turn.speaker, turn.speaker)) for turn in edited], True
    return edited, is_reshaped


def _with_calls(turns: list[Said], calls: list[Said]) -> list[Said]:
    """Before the agent's last reply."""
    at = len(turns) - (bool(turns) and turns[-1].speaker is Speaker.AGENT)
    return [*turns[:at], *(call for call in calls if call not in turns), *turns[at:]]


def _blank_call(case: Case) -> str:
    expected = next((check for check in flattened(case.checks) if isinstance(check, Call)), None)
    return call_in_words(expected.tool, dict.fromkeys(expected.args, "")) if expected else ""


def _show_checks(case: Case, turns: list[Said], day: date) -> None:
    if not (case.checks and any(turn.speaker is Speaker.AGENT and turn.text for turn in turns)):
        return
    try:
        opinion, lines = rounds.rules_on(workspace(), case, turns, day, translator())
    except UserError as error:
        notice("warn", error.text)
    else:
        notice({"pass": "good", "fail": "bad"}.get(str(opinion), "none"), *lines)


def _verdict_buttons(view: RoundView, case: Case, sheet: Sheet, key: str, given: dict[str, object]) -> None:
    t, pk = translator(), view.round.pk
    if not reviewer():
        name_form()
    with st.container(horizontal=True, vertical_alignment="center", key="hand-verdicts"):
        pressed = [
            verdict
            for verdict in ("pass", "fail", None)
            if st.button(t(f"rounds.save_{verdict or 'only'}"), f"{verdict}-{key}")
        ]
        cases = view.round.cases
        show(
            "skip_case",
            round=view.round,
            case=view.next_case(cases[(cases.index(case.id) + 1) % len(cases)]),
            own=case.id,
        )
    if not pressed:
        return
    try:
        rounds.record_trial(workspace(), pk, case.id, sheet.turns, verdict=pressed[0], by=reviewer(), **given)
    except UserError as error:
        notice("bad", error.text)
    else:
        following = rounds.get_round(workspace(), pk).next_case(case.id)
        st.query_params.from_dict({"round": str(pk), **({"case": following} if following else {})})
        st.rerun()
