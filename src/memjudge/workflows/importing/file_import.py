"""One file's entries, each given its run, case, repeat and time, on their way to the intake."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from datetime import tzinfo
from itertools import count

from memjudge.domain.base import Moment, OptionalName
from memjudge.domain.trial import Trial
from memjudge.domain.verdict import Source
from memjudge.errors import InputError
from memjudge.formats.io import validation
from memjudge.formats.io.json_records import parsed
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadCell, BadRecord, Entry, Note
from memjudge.formats.records.headers import meaning_of
from memjudge.formats.records.layout import ReadChoices, mapping_of
from memjudge.formats.registry import format_of, reader_for
from memjudge.formats.trial_file import entry_of
from memjudge.text import Text, listed
from memjudge.workflows.importing.case_finder import folded
from memjudge.workflows.importing.intake import Intake
from memjudge.workflows.importing.label_matching import LabelMatcher
from memjudge.workflows.importing.misreads import MisreadCheck
from memjudge.workflows.importing.parallel_grading import Graders, Ready
from memjudge.workflows.importing.pending_trials import PendingTrial, TrialHeader, placed, zoned
from memjudge.workflows.importing.result import SkippedRecord
from memjudge.workflows.importing.score_column import ScoreChoice, Scorer

_ENTRIES_A_TICK = 50
_MOST_SKIPPED = 100_000


class ImportOptions(ScoreChoice):
    """How to import some files. `run`, `agent` and `time` replace the files' own."""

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
    corrections: bool = False
    """Labels without transcripts correct those of the run that is named like their file."""
    new_cases: bool = False
    """An id that is nearly a known case's is a new case's all the same."""
    as_read: bool = False
    """A file is imported although it shows signs of having been misread."""

    @classmethod
    def of(cls, **given: object) -> "ImportOptions":
        return validation.options(cls, given)

    @property
    def choices(self) -> ReadChoices:
        return ReadChoices(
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
        graders: Graders,
    ) -> None:
        self._graders = graders
        self._intake, self._file, self._options = intake, file, options
        self._renames, self._zone = renames, zone
        self._default_run = default_run(file)
        self._positions: Counter[int] = Counter()
        self._labels = LabelMatcher(intake.stage)
        self._signs = MisreadCheck(file.name)
        self.without_score: Text | None = None
        """Where the user chose a score that this file lacks. Another file of the import may have it."""

    def read(
        self,
        tick: Callable[[], None],
        sift: Callable[[int, Entry], Entry | None] | None,
        *,
        gives_verdicts: bool,
    ) -> bool:
        """False if a score seemed plain, and its verdicts were stored, until a record showed otherwise."""
        file, options, notes = self._file, self._options, self._intake.notes
        self._intake.begin_file(file.name)
        scorer, records = options.scorer(gives_verdicts=gives_verdicts), 0
        format, places = format_of(file, options.format, options.choices), count()

        def take(entry: Entry) -> None:
            if kept := sift(next(places), entry) if sift else entry:
                self._take(kept)

        reader = reader_for(file, format, options.choices)
        is_shared = format == "trials" and not sift and self._graders.suits(file)
        for found in self._graders.read(file, self._intake.terms) if is_shared else reader.read(file):
            if isinstance(found, Note):
                notes.append(found.text)
                continue
            if isinstance(found, Ready):
                self._take_ready(found)
            elif isinstance(found, BadRecord):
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
        notes += self._signs.notes
        if format == "trials":  # Its fields say what they hold, so only its writer can be at fault.
            notes += [Text("misread.note", file=file.name, cause=doubt) for doubt in self._signs.doubts()]
        else:
            self._intake.files[-1].misreads = [*self._signs.doubts()]
        return True

    def _conclude(self, scorer: Scorer) -> None:
        file, notes = self._file.name, self._intake.notes
        for doubt in self._labels.doubts():
            raise InputError(Text("records.in_file", file=file, cause=doubt))
        if own := [*self._labels.on_their_own]:
            notes.append(Text("records.only_labels", file=file, runs=listed(own, 8)))
        if self._options.is_made and scorer.lacks_the_score:
            self.without_score = scorer.question(file)
        elif not scorer.is_settled:
            if self._options.is_made:
                raise InputError(scorer.question(file))
            notes.append(Text("scores.unused", question=scorer.question(file)))

    def _refuse(self, bad: BadRecord) -> None:
        place = {"file": self._file.name, "line": bad.line, "cause": bad.cause}
        if not (self._options.skip_bad or bad.is_harmless):
            raise InputError(Text("error.bad_record", **place))
        if len(self._intake.skipped) == _MOST_SKIPPED:
            raise InputError(Text("records.mostly_bad", limit=_MOST_SKIPPED, **place))
        self._intake.skipped.append(SkippedRecord(self._file.name, bad.line, bad.cause))

    def _position(self, run: str, case: str, reviewer: str = "") -> int:
        key = hash((run, case, reviewer))  # A third of the memory, where each row is a case.
        self._positions[key] += 1
        return self._positions[key]

    def _take(self, entry: Entry) -> None:
        options = self._options
        may_correct = options.corrections or (bool(options.run or entry.trial.run) and not options.as_new_run)
        entry = entry._replace(trial=self._with_known_names(entry.trial))
        try:
            entry = self._with_its_trial(entry) if entry.trial.labels_only else entry
        except BadCell as error:
            return self._refuse(BadRecord(entry.line, error.text))
        trial, case = zoned(entry.trial, self._zone), self._intake.cases.case_for(entry)
        self._signs.see(entry, case.case)
        head = self._filled(TrialHeader.of(trial), case.case.id, entry.known_as, entry.reviewer)
        whole = _with_place(trial, head)
        return self._intake.take(
            PendingTrial(self._file.name, entry.line, head, case, lambda: whole, None, may_correct)
        )

    def _with_known_names(self, trial: Trial) -> Trial:
        names = {one.by for one in trial.verdicts if one.source is Source.HUMAN and one.by and not one.id}
        if not (respelt := self._respelt(sorted(names))):
            return trial
        given = (
            one.model_copy(update={"by": respelt[one.by]})
            if one.source is Source.HUMAN and one.by in respelt and not one.id
            else one
            for one in trial.verdicts
        )
        return trial.model_copy(update={"verdicts": tuple(given)})

    def _respelt(self, names: Iterable[str]) -> dict[str, str]:
        return {name: known for name in names if (known := self._intake.reviewers.spelling_of(name)) != name}

    def _take_ready(self, ready: Ready) -> None:
        def entry() -> Entry:
            found = entry_of(parsed(ready.line, ready.text))
            assert isinstance(found, Entry), "it has been read once"
            return found

        def whole() -> Trial:
            return _with_place(zoned(entry().trial, self._zone), head)

        if self._respelt(ready.head.reviewers):
            self._take(entry())
            return
        case = self._intake.cases.seen(ready.head.case) or self._intake.cases.case_for(entry())
        head = self._filled(ready.head, case.case.id)
        self._intake.take(PendingTrial(self._file.name, ready.line, head, case, whole, ready.graded))

    def _filled(
        self, head: TrialHeader, case_id: str, known_as: str | None = None, reviewer: str = ""
    ) -> TrialHeader:
        options = self._options
        run = options.run or head.run or self._default_run
        position = self._position(run, case_id, reviewer)
        repeat = position if head.repeat is None else head.repeat
        # A column called "id" may hold the case's.
        is_the_cases = head.id == known_as != head.case and folded(head.id or "") == folded(case_id)
        return head._replace(
            id=f"{case_id}.{repeat}" if is_the_cases or not head.id else head.id,
            case=case_id,
            run=self._renames.get(run, run),
            agent=options.agent or head.agent,
            repeat=repeat,
            time=placed(options.time or head.time, self._zone) or self._intake.now,
            retest=options.retest or head.retest,
        )

    def _with_its_trial(self, entry: Entry) -> Entry:
        """The stored trial with these labels, where they are about one."""
        trial = entry.trial
        run = self._options.run or trial.run or self._labels.run_of(entry) or self._default_run
        if stored := self._labels.target(entry, self._renames.get(run, run)):
            return Entry(entry.line, stored.trial.model_copy(update={"verdicts": trial.verdicts}))
        return entry


def _with_place(trial: Trial, head: TrialHeader) -> Trial:
    place = "id", "case", "run", "agent", "repeat", "time", "retest"
    return trial.model_copy(update={name: getattr(head, name) for name in place})


def _unread_verdicts(trial: Trial) -> str:
    """The keys that a table's reader would take for verdicts, and that the trial file only keeps."""
    keys = () if trial.verdicts else trial.model_extra or ()
    fields = {key: meaning.field.partition(".")[0] for key in keys if (meaning := meaning_of(key))}
    return ", ".join(key for key, field in fields.items() if field in ("verdict", "score", "human", "judge"))
