"""Importing files of trials: whole or not at all, and never twice."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime, tzinfo
from pathlib import Path

from memjudge.domain.base import Moment, OptionalName
from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats import validation
from memjudge.formats.reader import BadRecord, Entry, Note
from memjudge.formats.registry import SUFFIXES, reader_for
from memjudge.formats.source import SourceFile, files_at
from memjudge.text import Text
from memjudge.workflows.intake import Imported, Intake, RunTaken, Skipped
from memjudge.workflows.scoring import ScoreChoice, Scorer, ScoreUnclear
from memjudge.workflows.workspace import Workspace


class ImportOptions(ScoreChoice):
    """`run`, `agent` and `time` replace the files' own."""

    run: OptionalName = None
    agent: OptionalName = None
    time: Moment = None
    format: str | None = None
    skip_bad: bool = False
    retest: bool = False
    as_new_run: bool = False
    """Where a run of that name holds other transcripts, take the name that `RunTaken` offers."""

    @classmethod
    def of(cls, **given: object) -> "ImportOptions":
        return validation.options(cls, given)


def trial_files(paths: Iterable[Path]) -> list[SourceFile]:
    return files_at(paths, SUFFIXES)


def import_files(workspace: Workspace, files: Sequence[SourceFile], options: ImportOptions) -> Imported:
    renames: dict[tuple[int, str], str] = {}
    unsettled: set[int] = set()
    while True:
        at = 0
        try:
            with workspace.database.writing() as db:
                intake = Intake(db)
                for at, file in enumerate(files):
                    own = {old: new for (which, old), new in renames.items() if which == at}
                    scorer = Scorer(options, gives_verdicts=at not in unsettled)
                    _read(intake, file, options, own, scorer, workspace.zone)
                    _settle(intake, file, options, scorer)
                return intake.finish()
        except _Unsettled:
            unsettled.add(at)
        except RunTaken as taken:
            if not options.as_new_run:
                raise
            # A second clash means that the run which seemed to hold this file does not.
            original = next(
                (old for (which, old), new in renames.items() if (which, new) == (at, taken.run)), None
            )
            renames[at, original or taken.run] = taken.offer if original is None else taken.free_name


class _Unsettled(Exception):
    """A score seemed plain, and its verdicts were stored, until a later record showed otherwise."""


def _settle(intake: Intake, file: SourceFile, options: ImportOptions, scorer: Scorer) -> None:
    if scorer.is_settled and (scorer.seen or not options.score):
        return
    if options.score or options.has_rule:
        raise ScoreUnclear(scorer.question(file.name), scorer.seen)
    if scorer.gave:
        raise _Unsettled
    intake.notes.append(Text("scores.unused", question=scorer.question(file.name)))
    intake.unused_scores |= scorer.seen


def _read(
    intake: Intake,
    file: SourceFile,
    options: ImportOptions,
    renames: Mapping[str, str],
    scorer: Scorer,
    zone: tzinfo,
) -> None:
    default_run = " ".join(file.stem.split())[:100] or "trials"
    positions: Counter[tuple[str, str]] = Counter()
    taken = 0
    for entry in reader_for(file, options.format).read(file):
        if isinstance(entry, Note):
            intake.notes.append(entry.text)
            continue
        if isinstance(entry, BadRecord):
            positions[options.run or entry.run or default_run, entry.case or ""] += 1
            if not options.skip_bad:
                raise InputError(Text("error.bad_record", file=file.name, line=entry.line, cause=entry.cause))
            intake.skipped.append(Skipped(file.name, entry.line, entry.cause))
            continue
        trial = scorer.scored(entry.trial, entry.scores) if entry.scores else entry.trial
        run = options.run or trial.run or default_run
        case = intake.case_for(entry)
        positions[run, case.case.id] += 1
        repeat = positions[run, case.case.id] if trial.repeat is None else trial.repeat
        filled = {
            "id": trial.id or f"{case.case.id}.{repeat}",
            "case": case.case.id,
            "run": renames.get(run, run),
            "agent": options.agent or trial.agent,
            "repeat": repeat,
            "time": _placed(options.time or trial.time, zone) or intake.now,
            "retest": options.retest or trial.retest,
        }
        intake.take(
            file.name, Entry(entry.line, _with_zoned_verdicts(trial, zone).model_copy(update=filled)), case
        )
        taken += 1
    if not taken and not any(skipped.file == file.name for skipped in intake.skipped):
        raise InputError(Text("error.empty_file", file=file.name))
    intake.end_file()


def _placed(time: datetime | None, zone: tzinfo) -> datetime | None:
    """A time without an offset is in the workspace's zone."""
    return time.replace(tzinfo=zone) if time and time.tzinfo is None else time


def _with_zoned_verdicts(trial: Trial, zone: tzinfo) -> Trial:
    if all(verdict.time is None or verdict.time.tzinfo for verdict in trial.verdicts):
        return trial
    zoned = tuple(
        verdict.model_copy(update={"time": _placed(verdict.time, zone)}) for verdict in trial.verdicts
    )
    return trial.model_copy(update={"verdicts": zoned})
