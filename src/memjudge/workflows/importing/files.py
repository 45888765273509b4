"""Finding the files of trials among some paths, and telling how much of them has been read."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from memjudge.errors import InputError
from memjudge.formats.io.source import SourceFile, files_at
from memjudge.formats.records import RecordsReader
from memjudge.formats.registry import RECORDS, SUFFIXES, format_of
from memjudge.text import Text, listed
from memjudge.workflows.importing.options import ImportOptions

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


class ReadProgress:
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
