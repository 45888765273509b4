"""Importing files of trials: whole or not at all, and never twice."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import BinaryIO

from memjudge.domain.access import UserRole
from memjudge.errors import InputError
from memjudge.formats.reader import Entry
from memjudge.formats.records import Records
from memjudge.formats.registry import RECORDS, SUFFIXES, format_of
from memjudge.formats.source import SourceFile, files_at
from memjudge.store.database import Transaction
from memjudge.text import Text, listed
from memjudge.workflows.file_import import FileImport, ImportOptions
from memjudge.workflows.intake import Imported, Intake, RunTaken
from memjudge.workflows.workspace import Workspace

__all__ = ["ImportOptions", "Progress", "files_among", "import_files", "trial_files"]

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
            or Records(file, options.choices).is_usable
        )
    # A table that cannot be read is not passed over in silence.
    return file.name.lower().endswith((".csv", ".tsv", ".xlsx", ".eval", ".gz")) and "~$" not in file.name


def import_files(
    workspace: Workspace,
    files: Sequence[SourceFile],
    options: ImportOptions,
    progress: Progress | None = None,
    *,
    prepare: Callable[[Transaction], None] | None = None,
    sieve: Callable[[], Callable[[int, int, Entry], Entry | None]] | None = None,
) -> Imported:
    """`prepare` shares the import's transaction. A sieve gets each entry, after its file and its place."""
    renames: dict[tuple[int, str], str] = {}
    unsettled: set[int] = set()
    gauge = _Gauge(files, progress)
    while True:
        at = 0
        try:
            with workspace.database.writing(UserRole.REVIEWER) as db:
                if prepare:
                    prepare(db)
                intake, sift = Intake(db, insists=options.is_made), sieve and sieve()
                known = len(unsettled)
                for at in range(len(files)):
                    own = {old: new for (which, old), new in renames.items() if which == at}
                    one = FileImport(intake, gauge.watching(at), options, own, workspace.zone)
                    if not one.read(
                        gauge.tell, sift and partial(sift, at), gives_verdicts=at not in unsettled
                    ):
                        unsettled.add(at)
                if len(unsettled) > known:
                    raise _Unsettled
                return intake.finish()
        except _Unsettled:
            continue
        except RunTaken as taken:
            if not options.as_new_run:
                raise
            # A second clash means that the run which seemed to hold this file does not.
            original = next(
                (old for (which, old), new in renames.items() if (which, new) == (at, taken.run)), None
            )
            renames[at, original or taken.run] = taken.offer if original is None else taken.free_name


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
