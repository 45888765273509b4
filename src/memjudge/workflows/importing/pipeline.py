"""Importing files of trials: whole or not at all, and never twice."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import BinaryIO, NamedTuple

from memjudge.domain.access import UserRole
from memjudge.domain.past_import import PastImport, RunBefore, ranges_of
from memjudge.domain.vocabulary import ToolMap
from memjudge.errors import InputError, StorageError
from memjudge.formats.io.source import SourceFile, files_at
from memjudge.formats.reader import Entry
from memjudge.formats.records import RecordsReader
from memjudge.formats.registry import RECORDS, SUFFIXES, format_of
from memjudge.store import blinding
from memjudge.store.documents import imports
from memjudge.store.engine.database import Transaction
from memjudge.store.engine.portable import refresh_statistics
from memjudge.text import Text, listed
from memjudge.workflows.calibration.label_digest import digest_labels
from memjudge.workflows.grading.regrade import catch_up, extend_tool_map
from memjudge.workflows.importing.file_import import FileImport, ImportOptions
from memjudge.workflows.importing.intake import ImportResult, Intake, RunTaken
from memjudge.workflows.importing.merging import Merger, add_deferred
from memjudge.workflows.importing.parallel_grading import Graders
from memjudge.workflows.importing.result import FileOutcome
from memjudge.workflows.importing.staging import ImportConflict, ImportStaging, clear_abandoned, staged
from memjudge.workflows.workspace import Workspace

__all__ = [
    "ImportOptions",
    "Progress",
    "Upload",
    "files_among",
    "import_files",
    "import_uploads",
    "trial_files",
]

_CONFLICTS_ALLOWED = 2
"""After that an import keeps the database to itself, so that it ends."""
_LARGE = 2000

Progress = Callable[[int, int], None]
"""Is told the bytes read so far, and how many there are."""


def trial_files(paths: Iterable[Path]) -> list[SourceFile]:
    return files_among(paths, ImportOptions())[0]


def files_among(paths: Iterable[Path], options: ImportOptions) -> tuple[list[SourceFile], list[Text]]:
    """Of a folder, the JSON files and any others that hold trials. Also says which were passed over."""
    files: list[SourceFile] = []
    notes = []
    for path in paths:
        found = files_at([path], None)
        if path.is_dir():
            kept = [
                file for file in found if file.name.lower().endswith(SUFFIXES) or _holds_trials(file, options)
            ]
            if not kept:
                raise InputError(Text("records.empty_folder", folder=path))
            if passed := sorted(Path(file.name).name for file in {*found} - {*kept}):
                notes.append(Text("records.passed_over", folder=path, names=listed(passed, 10)))
            found = kept
        files += found
    return files, notes


def _holds_trials(file: SourceFile, options: ImportOptions) -> bool:
    with suppress(InputError):
        return (
            format_of(file, options.format, options.choices) not in RECORDS
            or RecordsReader(file, options.choices).is_usable
        )
    # A table that cannot be read is not passed over in silence.
    return file.name.lower().endswith((".csv", ".tsv", ".xlsx", ".eval", ".gz")) and "~$" not in file.name


class Upload(NamedTuple):
    """Files that are read in one way."""

    files: Sequence[SourceFile]
    options: ImportOptions
    match_filter: Callable[[], Callable[[int, int, Entry], Entry | None]] | None = None
    """Makes a function that gets each entry, after its file and its place."""


class NeedsConfirmation(InputError):
    """An import that waits for the user's word, which the named option gives."""

    def __init__(self, refusal: Text, question: Text, option: str) -> None:
        super().__init__(refusal)
        self.question, self.option = question, option


def _ask_if_doubtful(outcome: FileOutcome, options: ImportOptions) -> None:
    if outcome.misreads and not options.as_read:
        about = {"file": outcome.file, "cause": outcome.misreads[0]}
        raise NeedsConfirmation(
            Text("misread.refused", **about), Text("misread.question", **about), "as_read"
        )
    if outcome.nearly_known and not options.new_cases:
        about = {"file": outcome.file, "cause": outcome.near_ids[0]}
        raise NeedsConfirmation(
            Text("imports.near_refused", **about), Text("imports.near_question", **about), "new_cases"
        )


def import_files(
    workspace: Workspace,
    files: Sequence[SourceFile],
    options: ImportOptions,
    progress: Progress | None = None,
    *,
    processes: int = 0,
    dry_run: bool = False,
    is_listed: bool = True,
) -> ImportResult:
    upload = Upload(files, options)
    return import_uploads(
        workspace, [upload], progress, processes=processes, dry_run=dry_run, is_listed=is_listed
    )


def import_uploads(
    workspace: Workspace,
    uploads: Sequence[Upload],
    progress: Progress | None = None,
    *,
    tool_map: ToolMap | None = None,
    also: Callable[[Transaction], None] | None = None,
    processes: int = 0,
    dry_run: bool = False,
    is_listed: bool = True,
) -> ImportResult:
    """`tool_map` extends the workspace's, and `also` writes more, both only if the import succeeds.

    `processes` may help with a large trial file. A dry run does all but the last step.
    A listed import can be taken back.
    """
    files = [(upload, place) for upload in uploads for place in range(len(upload.files))]
    database = workspace.database.as_of_now()
    gauge = _Gauge([upload.files[place] for upload, place in files], progress)
    database.require(UserRole.ADMIN if tool_map else UserRole.REVIEWER)
    only_by = database.actor.name if database.actor and database.actor.role is not UserRole.ADMIN else None
    with database.reading() as db:
        hidden = blinding.hidden(db)
    renames: dict[tuple[int, str], str] = {}
    unsettled: set[int] = set()
    at = overtaken = 0

    def attempt(stage: ImportStaging, merger: Merger, graders: Graders) -> ImportResult:
        nonlocal at
        intake = Intake(stage, merger, tool_map, only_by, is_dry=dry_run, hidden=hidden)
        known, sift, without_score = len(unsettled), None, list[Text | None]()
        for at, (upload, place) in enumerate(files):
            sift = sift if place else upload.match_filter and upload.match_filter()
            own = {old: new for (which, old), new in renames.items() if which == at}
            one = FileImport(intake, gauge.watching(at), upload.options, own, workspace.zone, graders)
            if not one.read(gauge.tell, sift and partial(sift, place), gives_verdicts=at not in unsettled):
                unsettled.add(at)
            if not dry_run:
                _ask_if_doubtful(intake.files[-1], upload.options)
            without_score = [*(without_score if place else ()), one.without_score]
            if place == len(upload.files) - 1:
                intake.notes += _on_missing_scores(without_score, intake.files[-len(upload.files) :])
        if len(unsettled) > known:
            raise _Unsettled
        if dry_run:
            raise _Forecast(intake.forecast())
        imported = intake.finish()
        maps = extend_tool_map(stage.db, tool_map) if tool_map else None
        if also:
            also(stage.db)
        if is_listed and (imported.added or imported.merged_verdicts):
            by = database.actor.name if database.actor else database.visitor or workspace.settings.reviewer
            record = _record(intake, imported, by, maps)
            return replace(imported, number=imports.save(stage.db, record).pk)
        return imported

    clear_abandoned(workspace)
    add_deferred(workspace)
    insists = any(upload.options.is_made for upload in uploads)
    with closing(Graders(workspace.settings, processes)) as graders:
        while True:
            try:
                with (
                    staged(database, is_exclusive=overtaken >= _CONFLICTS_ALLOWED) as stage,
                    closing(Merger(stage.id, insists=insists)) as merger,
                ):
                    imported = attempt(stage, merger, graders)
                break
            except _Forecast as forecast:
                return forecast.imported
            except _Unsettled:
                continue
            except ImportConflict:
                overtaken += 1
            except RunTaken as taken:
                if not files[at][0].options.as_new_run:
                    taken.upload = uploads.index(files[at][0])
                    raise
                # A second clash means that the run which seemed to hold this file does not.
                original = next(
                    (old for (which, old), new in renames.items() if (which, new) == (at, taken.run)), None
                )
                renames[at, original or taken.run] = taken.offer if original is None else taken.free_name
        _settle(workspace, imported, graders, regrades=bool(tool_map))
    return imported


def _on_missing_scores(questions: Sequence[Text | None], files: Sequence[FileOutcome]) -> list[Text]:
    """A choice of score is refused only if it suits none of the files that it was made for."""
    if all(questions) and questions[0]:
        raise InputError(questions[0])
    lacking = (one for one, question in zip(files, questions, strict=True) if question and one.runs)
    return [Text("scores.not_here", file=one.file) for one in lacking]


def _record(
    intake: Intake, imported: ImportResult, by: str | None, tool_map: tuple[str, str] | None
) -> PastImport:
    stage = intake.stage
    earlier = [found for found, _ in stage.targets.values() if found]
    return PastImport(
        staging=stage.id,
        files=tuple(Path(one.file).name for one in imported.files),
        by=by,
        time=datetime.now(UTC),
        runs=tuple((found or hidden).pk for found, hidden in stage.targets.values()),
        earlier_runs=tuple(
            RunBefore(
                pk=run.pk, judge=run.judge, has_tool_calls=run.has_tool_calls, stated=intake.configs[run.name]
            )
            for run in earlier
        ),
        trials=tuple(span for one in imported.files for span in one.trials),
        found=ranges_of(intake.found),
        verdicts=imported.merged_verdicts,
        cases=tuple(case for one in imported.files for case in one.cases),
        tool_map=tool_map,
    )


def _settle(workspace: Workspace, imported: ImportResult, graders: Graders, *, regrades: bool) -> None:
    """The import stands whatever happens here: anything left undone is done when it is needed."""
    with suppress(StorageError):
        add_deferred(workspace)
        if regrades:
            catch_up(workspace)
        if imported.added + imported.unchanged >= _LARGE:
            with workspace.database.in_turns(UserRole.VIEWER) as turns:
                refresh_statistics(turns.db)
            digest_labels(workspace, graders)


class _Forecast(Exception):
    """Ends a dry run, so that its stage is taken away."""

    def __init__(self, imported: ImportResult) -> None:
        self.imported = imported


class _Unsettled(Exception):
    """Takes back the verdicts of scores that turned out not to be plain."""


class _Gauge:
    """How far the reading has come, whatever reads the file and however it is packed."""

    def __init__(self, files: Sequence[SourceFile], progress: Progress | None) -> None:
        self._files, self._progress = files, progress
        self._sizes = [file.size if progress else 0 for file in files]
        self._at = 0
        self._open: list[BinaryIO] = []

    def watching(self, at: int) -> SourceFile:
        def open_bytes() -> BinaryIO:
            self._open = [
                *(stream for stream in self._open if not stream.closed),
                self._files[at].open_bytes(),
            ]
            return self._open[-1]

        self._at, self._open = at, []
        return replace(self._files[at], open_bytes=open_bytes)

    def tell(self) -> None:
        if self._progress:
            read = next(
                (stream.tell() for stream in reversed(self._open) if not stream.closed), self._sizes[self._at]
            )
            self._progress(sum(self._sizes[: self._at]) + read, sum(self._sizes))
