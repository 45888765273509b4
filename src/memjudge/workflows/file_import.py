"""One file's entries, each given its run, case, repeat and time, on their way to the intake."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import datetime, tzinfo

from memjudge.domain.base import Moment, OptionalName
from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats import validation
from memjudge.formats.reader import BadCell, BadRecord, Entry, Note
from memjudge.formats.records.layout import Choices, mapping_of
from memjudge.formats.registry import reader_for
from memjudge.formats.source import SourceFile
from memjudge.text import Text
from memjudge.workflows.intake import Intake, Skipped
from memjudge.workflows.label_matching import LabelMatcher
from memjudge.workflows.scoring import ScoreChoice, Scorer

_ENTRIES_A_TICK = 200
_MOST_SKIPPED = 100_000


class ImportOptions(ScoreChoice):
    """`run`, `agent` and `time` replace the files' own."""

    run: OptionalName = None
    agent: OptionalName = None
    time: Moment = None
    format: str | None = None
    map: tuple[str, ...] = ()
    """Each is FIELD=COLUMN."""
    part: str | None = None
    """A workbook's sheet, or the keys of a list."""
    skip_bad: bool = False
    retest: bool = False
    as_new_run: bool = False
    """Where a run of that name holds other transcripts, take the name that `RunTaken` offers."""

    @classmethod
    def of(cls, **given: object) -> "ImportOptions":
        return validation.options(cls, given)

    @property
    def choices(self) -> Choices:
        return Choices(
            mapping_of(self.map), self.part, self.score, self.has_rule, has_time=self.time is not None
        )

    @property
    def is_made(self) -> bool:
        """Whether the user has said how to read the scores."""
        return bool(self.score or self.has_rule or self.choices.mapping.get("score"))

    def scorer(self, *, gives_verdicts: bool = True) -> Scorer:
        named = self.score or self.choices.mapping.get("score") or None
        return Scorer(self.model_copy(update={"score": named}), gives_verdicts=gives_verdicts)


class Unsettled(Exception):
    """A score seemed plain, and its verdicts were stored, until a later record showed otherwise."""


class FileImport:
    def __init__(
        self,
        intake: Intake,
        file: SourceFile,
        options: ImportOptions,
        renames: Mapping[str, str],
        zone: tzinfo,
    ) -> None:
        self._intake, self._file, self._options, self._renames, self._zone = (
            intake,
            file,
            options,
            renames,
            zone,
        )
        self._default_run = " ".join(file.stem.split())[:100] or "trials"
        self._positions: Counter[tuple[str, str]] = Counter()
        self._labels = LabelMatcher(intake.db)

    def read(self, tick: Callable[[], None], *, gives_verdicts: bool) -> None:
        file, options = self._file, self._options
        scorer, records = options.scorer(gives_verdicts=gives_verdicts), 0
        for found in reader_for(file, options.format, options.choices).read(file):
            if isinstance(found, Note):
                self._intake.notes.append(found.text)
                continue
            if isinstance(found, BadRecord):
                self._positions[options.run or found.run or self._default_run, found.case or ""] += 1
                self._refuse(found.line, found.cause)
            else:
                self._take(
                    found._replace(trial=scorer.scored(found.trial, found.scores)) if found.scores else found
                )
            records += 1
            if not records % _ENTRIES_A_TICK:
                tick()
        if not records:
            raise InputError(Text("error.empty_file", file=file.name))
        self._intake.end_file()
        self._settle(scorer)

    def _refuse(self, line: int, cause: Text) -> None:
        if not self._options.skip_bad:
            raise InputError(Text("error.bad_record", file=self._file.name, line=line, cause=cause))
        if len(self._intake.skipped) == _MOST_SKIPPED:
            raise InputError(
                Text("records.mostly_bad", file=self._file.name, limit=_MOST_SKIPPED, line=line, cause=cause)
            )
        self._intake.skipped.append(Skipped(self._file.name, line, cause))

    def _take(self, entry: Entry) -> None:
        try:
            entry = self._with_its_trial(entry) if entry.trial.labels_only else entry
        except BadCell as error:
            return self._refuse(entry.line, error.text)
        options, trial = self._options, entry.trial
        run = options.run or trial.run or self._default_run
        case = self._intake.case_for(entry)
        self._positions[run, case.case.id] += 1
        repeat = self._positions[run, case.case.id] if trial.repeat is None else trial.repeat
        # A column called "id" may hold the case's.
        own_id = None if trial.id == entry.known_as == case.case.id != trial.case else trial.id
        filled = {
            "id": own_id or f"{case.case.id}.{repeat}",
            "case": case.case.id,
            "run": self._renames.get(run, run),
            "agent": options.agent or trial.agent,
            "repeat": repeat,
            "time": self._placed(options.time or trial.time) or self._intake.now,
            "retest": options.retest or trial.retest,
        }
        return self._intake.take(
            self._file.name, Entry(entry.line, self._zoned(trial).model_copy(update=filled)), case
        )

    def _with_its_trial(self, entry: Entry) -> Entry:
        """The stored trial with these labels, where they are about one."""
        trial = entry.trial
        run = self._options.run or trial.run or self._labels.run_of(entry) or self._default_run
        position = self._positions[run, entry.known_as or trial.case] + 1
        stored = self._labels.target(entry, run, position if trial.repeat is None else trial.repeat)
        return (
            Entry(entry.line, stored.trial.model_copy(update={"verdicts": trial.verdicts}))
            if stored
            else entry
        )

    def _settle(self, scorer: Scorer) -> None:
        if scorer.is_settled:
            return
        if self._options.is_made:
            raise InputError(scorer.question(self._file.name))
        if scorer.gave:
            raise Unsettled
        self._intake.notes.append(Text("scores.unused", question=scorer.question(self._file.name)))

    def _placed(self, time: datetime | None) -> datetime | None:
        """A time without an offset is in the workspace's zone."""
        return time.replace(tzinfo=self._zone) if time and time.tzinfo is None else time

    def _zoned(self, trial: Trial) -> Trial:
        if all(verdict.time is None or verdict.time.tzinfo for verdict in trial.verdicts):
            return trial
        zoned = tuple(
            verdict.model_copy(update={"time": self._placed(verdict.time)}) for verdict in trial.verdicts
        )
        return trial.model_copy(update={"verdicts": zoned})
