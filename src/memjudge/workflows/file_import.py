"""One file's entries, each given its run, case, repeat and time, on their way to the intake."""

from collections import Counter
from collections.abc import Callable, Mapping
from datetime import datetime, tzinfo
from itertools import count

from memjudge.domain.base import Moment, OptionalName
from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats import validation
from memjudge.formats.reader import BadCell, BadRecord, Entry, Note
from memjudge.formats.records.headers import meaning_of
from memjudge.formats.records.layout import Choices, mapping_of
from memjudge.formats.registry import format_of, reader_for
from memjudge.formats.source import SourceFile
from memjudge.text import Text, listed
from memjudge.workflows.imported import Skipped
from memjudge.workflows.intake import Intake
from memjudge.workflows.intake_cases import folded
from memjudge.workflows.label_matching import LabelMatcher
from memjudge.workflows.scoring import ScoreChoice, Scorer

_ENTRIES_A_TICK = 50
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


def default_run(file: SourceFile) -> str:
    return " ".join(file.stem.split())[:100] or "trials"


class FileImport:
    def __init__(
        self,
        intake: Intake,
        file: SourceFile,
        options: ImportOptions,
        renames: Mapping[str, str],
        zone: tzinfo,
    ) -> None:
        self._intake, self._file, self._options = intake, file, options
        self._renames, self._zone = renames, zone
        self._default_run = default_run(file)
        self._positions: Counter[int] = Counter()
        self._labels = LabelMatcher(intake.db)

    def read(
        self,
        tick: Callable[[], None],
        sift: Callable[[int, Entry], Entry | None] | None,
        *,
        gives_verdicts: bool,
    ) -> bool:
        """False if a score seemed plain, and its verdicts were stored, until a record showed otherwise."""
        file, options, notes = self._file, self._options, self._intake.notes
        scorer, records = options.scorer(gives_verdicts=gives_verdicts), 0
        format, places = format_of(file, options.format, options.choices), count()

        def take(entry: Entry) -> None:
            if kept := sift(next(places), entry) if sift else entry:
                self._take(kept)

        for found in reader_for(file, format, options.choices).read(file):
            if isinstance(found, Note):
                notes.append(found.text)
                continue
            if isinstance(found, BadRecord):
                self._position(options.run or found.run or self._default_run, found.case or "")
                # In a log, a conversation in which the user typed nothing is only a stray one.
                self._refuse(found._replace(is_harmless=True) if sift and found.is_wordless else found)
            elif found.scores:
                take(found._replace(trial=scorer.scored(found.trial, found.scores)))
                if scorer.gave and not scorer.is_settled and not options.is_made:
                    self._intake.end_file()
                    return False
            else:
                take(found)
                if not records and format == "trials" and (keys := _unread_verdicts(found.trial)):
                    notes.append(Text("records.not_verdicts", file=file.name, names=keys))
            records += 1
            if not records % _ENTRIES_A_TICK:
                tick()
        if not records:
            raise InputError(Text("error.empty_file", file=file.name))
        self._intake.end_file()
        self._conclude(scorer)
        return True

    def _conclude(self, scorer: Scorer) -> None:
        file, notes = self._file.name, self._intake.notes
        for doubt in self._labels.doubts():
            raise InputError(Text("records.in_file", file=file, cause=doubt))
        if own := [*self._labels.on_their_own]:
            notes.append(Text("records.only_labels", file=file, runs=listed(own, 8)))
        if not scorer.is_settled:
            if self._options.is_made:
                raise InputError(scorer.question(file))
            notes.append(Text("scores.unused", question=scorer.question(file)))

    def _refuse(self, bad: BadRecord) -> None:
        place = {"file": self._file.name, "line": bad.line, "cause": bad.cause}
        if not (self._options.skip_bad or bad.is_harmless):
            raise InputError(Text("error.bad_record", **place))
        if len(self._intake.skipped) == _MOST_SKIPPED:
            raise InputError(Text("records.mostly_bad", limit=_MOST_SKIPPED, **place))
        self._intake.skipped.append(Skipped(self._file.name, bad.line, bad.cause))

    def _position(self, run: str, case: str, reviewer: str = "") -> int:
        key = hash((run, case, reviewer))  # A third of the memory, where each row is a case.
        self._positions[key] += 1
        return self._positions[key]

    def _take(self, entry: Entry) -> None:
        try:
            entry = self._with_its_trial(entry) if entry.trial.labels_only else entry
        except BadCell as error:
            return self._refuse(BadRecord(entry.line, error.text))
        options, trial = self._options, entry.trial
        run = options.run or trial.run or self._default_run
        case = self._intake.cases.case_for(entry)
        case_id = case.case.id
        position = self._position(run, case_id, entry.reviewer)
        repeat = position if trial.repeat is None else trial.repeat
        # A column called "id" may hold the case's.
        is_the_cases = trial.id == entry.known_as != trial.case and folded(trial.id or "") == folded(case_id)
        filled = {
            "id": f"{case_id}.{repeat}" if is_the_cases or not trial.id else trial.id,
            "case": case_id,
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
        if stored := self._labels.target(entry, self._renames.get(run, run)):
            return Entry(entry.line, stored.trial.model_copy(update={"verdicts": trial.verdicts}))
        return entry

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


def _unread_verdicts(trial: Trial) -> str:
    """The keys that a table's reader would take for verdicts, and that the trial file only keeps."""
    keys = () if trial.verdicts else trial.model_extra or ()
    fields = {key: meaning.field.partition(".")[0] for key in keys if (meaning := meaning_of(key))}
    return ", ".join(key for key, field in fields.items() if field in ("verdict", "score", "human", "judge"))
