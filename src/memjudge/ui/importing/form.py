"""The import form: a preview with its choices, and the outcome."""

from collections.abc import Sequence
from dataclasses import replace

import streamlit as st

from memjudge.domain.access import UserRole
from memjudge.domain.trial import DEFAULT_AGENT, Trial
from memjudge.errors import UserError
from memjudge.formats.source import SourceFile
from memjudge.text import Text
from memjudge.ui.importing.matches import SURVEYS, decisions, matching
from memjudge.ui.importing.reading import PREVIEWS, Given, how_to_read, previewed
from memjudge.ui.importing.tool_map import tool_map_form
from memjudge.ui.render import notice, show
from memjudge.ui.session import may, translator, workspace
from memjudge.workflows.ingest import ImportOptions
from memjudge.workflows.intake import Imported, RunTaken
from memjudge.workflows.matching.habits import Habit, habit_for, kind_of
from memjudge.workflows.matching.importing import Plan, import_planned
from memjudge.workflows.matching.survey import STRAY
from memjudge.workflows.results import list_runs
from memjudge.workflows.rounds import today_in

_OUTCOME = "import-outcome"


def import_form() -> None:
    t = translator()
    uploads = st.file_uploader(t("data.files"), accept_multiple_files=True, key="files", on_change=_forget)
    files = [SourceFile.of_bytes(upload.name, upload.getvalue()) for upload in uploads or ()]
    if not files:
        return
    key = "-".join(upload.file_id for upload in uploads)
    kind = kind_of(previewed(files[0], {}))
    # As it was at the upload, or the import itself would change the boxes' defaults.
    if f"habit-{key}" not in st.session_state:
        st.session_state[f"habit-{key}"] = habit_for(workspace(), kind)
    habit = st.session_state[f"habit-{key}"]
    reading, naming, details = st.container(), st.container(), st.container()
    with reading:
        given = how_to_read(files[0], key, habit)
        found, is_matched = matching(files, given, key, habit)
    plan = Plan(found)
    with naming:
        given |= _names(files[0], plan, habit, key, previewed(files[0], given).trials)
        buttons, outcome = st.container(horizontal=True, vertical_alignment="center"), st.container()
    with details:
        preview = previewed(
            files[0], {name: value for name, value in given.items() if name not in ("run", "agent")}
        )
        tools = st.container()
        if found:
            plan = replace(plan, decided=decisions(found, key))
        show("preview", file=files[0].name, preview=preview, files=len(files), with_trials=not found)
        if may(UserRole.ADMIN):
            with tools:
                plan = replace(plan, tool_map=tool_map_form(plan.calls(preview), key))
    with buttons:
        is_pressed = st.button(t("data.import"), type="primary", key="import")
        given |= {
            name: st.checkbox(t(f"data.{name}"), key=f"import-{name}") for name in ("skip_bad", "retest")
        }
        if found and not isinstance(st.session_state.get(_OUTCOME), Imported):
            units = plan.units
            strays = sum(len(unit.guesses) for unit in units if unit.case == STRAY)
            left = sum(unit.case is None for unit in units)
            show("match_summary", taken=sum(bool(unit.case) for unit in units), left=left, strays=strays)
    with outcome:
        if is_pressed:
            _import(files, given, plan, kind, is_matched)
        _show_outcome(files, given, plan, kind, is_matched)


def _names(file: SourceFile, plan: Plan, habit: Habit, key: str, first: Sequence[Trial]) -> Given:
    """A log's run is named after its day, as next week's file will have the same name."""
    t, is_undated = translator(), bool(plan.survey and not plan.survey.has_dates)
    has_run, agents = any(trial.run for trial in first), {run.agent for run in list_runs(workspace())}
    is_the_only = plan.survey and len(agents) == 1 and not any(trial.agent for trial in first)
    usual_agent = habit.agent or (min(agents) if is_the_only and DEFAULT_AGENT not in agents else "")
    seen, zone = plan.imported_before(workspace()), workspace().zone
    day = seen.time.astimezone(zone).date() if seen else habit.day_for(file.name, today_in(workspace()))
    with st.container(horizontal=True):
        run, others = st.container(), st.container(horizontal=True)
        with others:
            agent = st.text_input(
                t("data.agent"), usual_agent, placeholder=t("data.agent_default"), key=f"agent-{key}"
            )
            time = st.text_input(
                t("rounds.day" if is_undated else "data.time"),
                day.isoformat() if is_undated else "",
                placeholder=t("data.time_default"),
                help=t("matching.day_help") if is_undated else None,
                key=f"time-{key}-{is_undated}",
            )
        seen = seen and plan.imported_before(workspace(), time)
        usual = seen.name if seen else plan.run_name(file, time, zone) if plan.survey and not has_run else ""
        name = run.text_input(t("data.run"), placeholder=usual or t("data.run_default"), key=f"run-{key}")
    if seen and _OUTCOME not in st.session_state:
        notice("none", Text("matching.seen_before", run=seen.name))
    return {"run": name.strip() or usual, "agent": agent, "time": time}


def _forget() -> None:
    for key in (_OUTCOME, PREVIEWS, SURVEYS):
        st.session_state.pop(key, None)


def _import(
    files: Sequence[SourceFile], given: Given, plan: Plan, kind: str, is_matched: bool | None
) -> None:
    label = translator()("data.importing")
    bar = st.progress(0.0, label)

    def tell(done: int, size: int) -> None:
        bar.progress(min(done / (size or 1), 1.0), label)

    try:
        options = ImportOptions.of(**given)
        habit = Habit.of(given, is_matched, options.time, today_in(workspace()))
        st.session_state[_OUTCOME] = import_planned(
            workspace(), files, options, replace(plan, habits={kind: habit}), tell
        )
    except UserError as error:
        st.session_state[_OUTCOME] = error
    bar.empty()
    if isinstance(st.session_state[_OUTCOME], Imported):
        st.rerun()


def _show_outcome(
    files: Sequence[SourceFile], given: Given, plan: Plan, kind: str, is_matched: bool | None
) -> None:
    outcome = st.session_state.get(_OUTCOME)
    if isinstance(outcome, RunTaken):
        notice("warn", outcome.question)
        if st.button(translator()("data.as_new_run")):
            _import(files, given | {"as_new_run": True}, plan, kind, is_matched)
            st.rerun()
    elif isinstance(outcome, UserError):
        notice("bad", outcome.text)
    elif isinstance(outcome, Imported):
        show("imported", imported=outcome)
