"""The first step of an import: a file becomes entries, each with the verdict of its chosen score."""

from collections.abc import Callable, Iterator
from itertools import count

from memjudge.domain.trial import Trial
from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord, Entry, Note
from memjudge.formats.records.headers import meaning_of
from memjudge.formats.registry import format_of, reader_for
from memjudge.text import Text
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.steps.parallel_grading import GradedRecord

_RECORDS_A_TICK = 50

Record = Entry | GradedRecord | BadRecord


class FileReader:
    """Reads one file of an import."""

    def __init__(
        self, file: SourceFile, options: ImportOptions, notes: list[Text], *, gives_verdicts: bool
    ) -> None:
        self._file, self._options, self._notes = file, options, notes
        self._scorer = options.scorer(gives_verdicts=gives_verdicts)
        self.format = format_of(file, options.format, options.choices)
        self.is_cut_short = False
        """A score seemed plain, and gave verdicts, until a record showed otherwise."""

    def records(
        self,
        match_filter: Callable[[int, Entry], Entry | None] | None,
        graded_ahead: Iterator[Record] | None,
        tick: Callable[[], None],
    ) -> Iterator[Record]:
        """`graded_ahead` takes the reader's place, where it is a trial file that needs no matching."""
        file, options, scorer, places, read = self._file, self._options, self._scorer, count(), 0
        reader = reader_for(file, self.format, options.choices)
        may_use = self.format == "trials" and not match_filter
        for found in graded_ahead if graded_ahead and may_use else reader.read(file):
            if isinstance(found, Note):
                self._notes.append(found.text)
                continue
            if isinstance(found, Entry):
                entry = self._scored(found, is_first=not read)
                if scorer.gave and not scorer.is_settled and not options.is_made:
                    self.is_cut_short = True
                    return
                if kept := match_filter(next(places), entry) if match_filter else entry:
                    yield kept
            elif match_filter and isinstance(found, BadRecord) and found.is_wordless:
                yield found._replace(is_harmless=True)  # In a log it is only a stray conversation.
            else:
                yield found
            read += 1
            if not read % _RECORDS_A_TICK:
                tick()
        if not read:
            raise InputError(Text("error.empty_file", file=file.name))

    def missing_score(self) -> Text | None:
        """After reading: where the user chose a score that this file lacks. Another file may have it."""
        scorer, is_made = self._scorer, self._options.is_made
        if is_made and scorer.lacks_the_score:
            return scorer.question(self._file.name)
        if is_made and not scorer.is_settled:
            raise InputError(scorer.question(self._file.name))
        if not scorer.is_settled:
            self._notes.append(Text("scores.unused", question=scorer.question(self._file.name)))
        return None

    def _scored(self, entry: Entry, *, is_first: bool) -> Entry:
        if entry.scores:
            return entry._replace(trial=self._scorer.scored(entry.trial, entry.scores))
        if is_first and self.format == "trials" and (keys := _unread_verdicts(entry.trial)):
            self._notes.append(Text("records.not_verdicts", file=self._file.name, names=keys))
        return entry


def _unread_verdicts(trial: Trial) -> str:
    """The keys that a table's reader would take for verdicts, and that the trial file only keeps."""
    keys = () if trial.verdicts else trial.model_extra or ()
    fields = {key: meaning.field.partition(".")[0] for key in keys if (meaning := meaning_of(key))}
    return ", ".join(key for key, field in fields.items() if field in ("verdict", "score", "human", "judge"))
