"""Testing by hand: a round through a suite, one recorded trial at a time."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from typing import Any, Literal

from pydantic import Field, ValidationError
from pydantic_core import to_json

from memjudge.domain.access import UserRole
from memjudge.domain.base import Day, OptionalName, Prose, StrictModel
from memjudge.domain.case import Case
from memjudge.domain.round import OpenCase, Round, Speaker, TypedTurn
from memjudge.domain.selection import Selection
from memjudge.domain.trial import DEFAULT_AGENT, Trial, TrialRef
from memjudge.domain.verdict import Opinion
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.validation import options
from memjudge.formats.pasted import messages_of
from memjudge.grading.rules import grade
from memjudge.store import blinding, runs, trials
from memjudge.store.documents import rounds
from memjudge.store.engine.database import Transaction
from memjudge.store.engine.locks import holding
from memjudge.text import Text, Translator
from memjudge.workflows.cases.library import list_cases
from memjudge.workflows.findings.status import FindingStatus
from memjudge.workflows.grading.lexicon import lexicon_of
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from memjudge.workflows.review.verdicts import LONGEST_NOTE
from memjudge.workflows.review.wording import argument_lines, verdict_lines
from memjudge.workflows.workspace import Workspace

_ROUNDS_LISTED = 50
_HOLD = timedelta(minutes=20)


class TesterVerdict(StrictModel):
    """What the tester says of a trial, beside its turns."""

    day: Day = None
    by: OptionalName = None
    verdict: Literal["pass", "fail"] | None = None
    note: Prose = Field(default="", max_length=LONGEST_NOTE)
    failure_kind: OptionalName = None


@dataclass(frozen=True)
class RoundView:
    round: Round
    recorded: dict[str, list[TrialRef]]
    """For each of its cases, the trials that its run has."""
    hidden: Collection[int] = ()
    """Those that wait for this user's blind answer."""

    @property
    def done(self) -> int:
        return sum(min(len(refs), self.round.repeats) for refs in self.recorded.values())

    @property
    def total(self) -> int:
        return len(self.round.cases) * self.round.repeats

    def next_case(self, start: str | None = None, tester: str = "") -> str | None:
        """The first that needs a trial, from that one on and then round again. Colleagues' come last."""
        cases, now = self.round.cases, datetime.now(UTC)
        at = cases.index(start) if start in cases else 0
        held = Counter(one.case for who, one in self.round.holds.items() if who != tester and one.until > now)
        needed = {
            c: n for c in (*cases[at:], *cases[:at]) if (n := self.round.repeats - len(self.recorded[c])) > 0
        }
        return min(needed, key=lambda case: (held[case] >= needed[case], held[case]), default=None)


def start_round(workspace: Workspace, suite: str, **fields: object) -> Round:
    """In a run that exists, it adds to the trials that are there."""
    cases = [case.id for case in list_cases(workspace, Selection({"suite": (suite,)}))]
    if not cases:
        raise InputError(Text("cases.no_match"))
    with workspace.database.writing(UserRole.REVIEWER) as db:
        return _started(db, {**fields, "cases": cases})


def start_retest(
    workspace: Workspace, finding_status: FindingStatus, agent: str, repeats: int, by: str | None, stem: str
) -> Round:
    cases = [case for case in finding_status.cases if (agent, case) in finding_status.course.targets]
    with workspace.database.writing(UserRole.REVIEWER) as db:
        run = free_run_name(db, f"{stem}-{finding_status.finding.pk}-{today_in(workspace)}")
        return _started(
            db, {"run": run, "agent": agent, "cases": cases, "repeats": repeats, "retest": True, "by": by}
        )


def today_in(workspace: Workspace) -> date:
    return datetime.now(workspace.zone).date()


def usual_run_name(workspace: Workspace, stem: str) -> str:
    with workspace.database.reading() as db:
        return free_run_name(db, f"{stem}-{today_in(workspace)}")


def free_run_name(db: Transaction, wanted: str) -> str:
    taken = {one.run for one in rounds.newest_first(db, _ROUNDS_LISTED)}
    names = (f"{wanted}-{n}" if n > 1 else wanted for n in count(1))
    return next(name for name in names if name not in taken and not runs.named(db, name))


def list_rounds(workspace: Workspace, *, closed: bool = False) -> list[RoundView]:
    with workspace.database.reading() as db:
        return [
            _view(workspace, db, one)
            for one in rounds.newest_first(db, _ROUNDS_LISTED)
            if one.closed == closed and not _is_archived(db, one)
        ]


def get_round(workspace: Workspace, number: int | str) -> RoundView:
    with workspace.database.reading() as db:
        return _view(workspace, db, _stored(db, number))


def amend_round(workspace: Workspace, pk: int, **changes: object) -> None:
    """Its `day`, or whether it is `closed`: off the list, with its trials kept."""
    with workspace.database.writing(UserRole.REVIEWER) as db:
        rounds.save(db, _stored(db, pk).model_copy(update=changes))


def open_case(
    workspace: Workspace, pk: int, tester: str, wanted: str | None = None, start: str | None = None
) -> str | None:
    """Holds the wanted case for the tester, or else deals the next. None once the round is done."""
    now, view = datetime.now(UTC), get_round(workspace, pk)
    wanted = wanted if wanted in view.round.cases else None
    if (held := view.round.holds.get(tester)) and held.case == wanted and held.until > now + _HOLD / 2:
        return wanted
    with workspace.database.writing(UserRole.REVIEWER) as db:
        view = _view(workspace, db, _stored(db, pk))
        case = wanted or view.next_case(start or (held and held.case), tester)
        holds = {who: one for who, one in view.round.holds.items() if who != tester and one.until > now}
        holds |= {tester: OpenCase(case, now + _HOLD)} if case else {}
        rounds.save(db, view.round.model_copy(update={"holds": holds}))
    return case


def day_of(workspace: Workspace, typed: str | None) -> date:
    try:
        return TesterVerdict.model_validate({"day": typed}).day or today_in(workspace)
    except ValidationError as error:
        raise InputError(Text("rounds.no_day", value=typed)) from error


def rules_on(
    workspace: Workspace, case: Case, turns: Sequence[TypedTurn], day: date, t: Translator
) -> tuple[Opinion | None, list[str]]:
    """What the rule checks will say once it is recorded, and why."""
    trial = Trial.model_validate(_record(workspace, case.id, turns, TesterVerdict(day=day)))
    with workspace.database.reading() as db:
        lexicon = lexicon_of(db)
    if not (verdict := grade(trial, case, lexicon, run_has_tool_calls=False)):
        return None, []
    is_wrong = verdict.verdict is Opinion.FAIL and trial.has_tool_calls
    return verdict.verdict, [
        *verdict_lines(t, [verdict]),
        *(argument_lines(t, trial, case, lexicon) if is_wrong else ()),
    ]


def record_trial(
    workspace: Workspace, pk: int, case: str, turns: Sequence[TypedTurn], **given: object
) -> None:
    said, view = options(TesterVerdict, given), get_round(workspace, pk)
    if said.verdict and not said.by:
        raise InputError(Text("rounds.no_name"))
    with workspace.database.reading() as db:
        if _is_archived(db, view.round):
            raise InputError(Text("rounds.archived", run=view.round.run))
    own, record = view.round, _record(workspace, case, turns, said)
    # Two testers may record the same case at once, and each must get a repeat of their own.
    with holding(workspace.database.locks, "hand-tests"):
        refs = get_round(workspace, pk).recorded[case]
        repeats = count(max((ref.repeat for ref in refs), default=0) + 1)
        repeat = next(n for n in repeats if all(ref.id != f"{case}.{n}" for ref in refs))
        file = SourceFile.of_bytes(own.run, to_json(record | {"repeat": repeat}))
        into = ImportOptions(run=own.run, agent=own.agent, retest=own.retest, format="trials")
        import_files(workspace, [file], into, is_listed=False)
    if case in own.sheets:
        amend_round(workspace, pk, sheets={name: one for name, one in own.sheets.items() if name != case})


def _record(
    workspace: Workspace, case: str, turns: Sequence[TypedTurn], said: TesterVerdict
) -> dict[str, Any]:
    spoken = {turn.speaker for turn in turns if turn.text.strip()}
    if Speaker.USER not in spoken or not spoken & {Speaker.AGENT, Speaker.CALL}:
        raise InputError(Text("rounds.no_turns"))
    today = today_in(workspace)
    day = said.day or today
    verdict = {"source": "human", "by": said.by, "verdict": said.verdict, "reason": said.note.strip()}
    verdict |= {"failure_kind": said.failure_kind} if said.verdict == "fail" else {}
    return {
        "case": case,
        "today": day,
        "time": datetime.now(UTC) if day == today else datetime.combine(day, time(12), workspace.zone),
        "messages": messages_of(turns),
        # A chat window shows no calls, so that none was typed does not mean that none was made.
        "tools_logged": Speaker.CALL in spoken,
        "recorded_by": said.by,
        **({"verdicts": [verdict]} if said.verdict else {"note": said.note.strip() or None}),
    }


def _started(db: Transaction, fields: dict[str, object]) -> Round:
    if not str(fields.get("run") or "").strip():
        raise InputError(Text("rounds.no_run"))
    new = options(
        Round, {**fields, "agent": fields.get("agent") or DEFAULT_AGENT, "created": datetime.now(UTC)}
    )
    if _is_archived(db, new):
        raise InputError(Text("rounds.archived", run=new.run))
    if run := runs.named(db, new.run):
        if run.agent != new.agent:
            raise InputError(Text("rounds.other_agent", run=run.name, agent=run.agent))
        new = new.model_copy(update={"retest": run.retest})
    return rounds.save(db, new)


def _is_archived(db: Transaction, one: Round) -> bool:
    return bool((run := runs.named(db, one.run)) and run.archived)


def _stored(db: Transaction, number: int | str) -> Round:
    if str(number).isdecimal() and len(str(number)) < 10 and (found := rounds.get(db, int(number))):
        return found
    raise InputError(Text("rounds.unknown", number=number))


def _view(workspace: Workspace, db: Transaction, one: Round) -> RoundView:
    found = defaultdict(list)
    with blinding.unblinded(db):
        for ref in trials.refs(db, Selection({"run": (one.run,)}), workspace.zone):
            found[ref.case].append(ref)
    return RoundView(one, {case: found[case] for case in one.cases}, blinding.hidden(db).keys())
