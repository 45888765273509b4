"""The files that wait to be imported. The upload box hands them over and empties, so none goes in twice."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import sha256

import streamlit as st

from memjudge.formats.io.source import SourceFile
from memjudge.ui.app.session import translator
from memjudge.workflows.importing.matching.match_report import MatchReport
from memjudge.workflows.importing.matching.presets import ImportPreset, kind_of
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.preview import ImportPreview, preview

OUTCOME = "import-outcome"
_WAITING, _BOX = "import-files", "import-box"
_MOST_APART = 6
"""More files than this are read kind by kind, as nobody would fill in a form for each."""


@dataclass(eq=False)
class WaitingFile:
    file: SourceFile
    digest: str
    previews: dict[str, ImportPreview] = field(default_factory=dict)
    match_reports: dict[object, MatchReport] = field(default_factory=dict)
    """Of the files that it leads."""
    preset: ImportPreset | None = None
    """As it was at the upload, or another import would change the boxes' defaults."""

    @cached_property
    def kind(self) -> str:
        return kind_of(self.previews.setdefault("[]", preview(self.file, ImportOptions())))


def waiting_files() -> list[WaitingFile]:
    waiting: list[WaitingFile] = st.session_state.setdefault(_WAITING, [])
    return waiting


def upload_box() -> None:
    key = f"files-{st.session_state.get(_BOX, 0)}"
    st.file_uploader(
        translator()("data.files"), accept_multiple_files=True, key=key, on_change=_take, args=(key,)
    )


def groups() -> list[list[WaitingFile]]:
    """Each is read in one way."""
    if len(waiting := waiting_files()) <= _MOST_APART:
        return [[one] for one in waiting]
    by_kind = defaultdict(list)
    for one in waiting:
        by_kind[one.kind].append(one)
    return list(by_kind.values())


def remove(files: list[WaitingFile]) -> None:
    waiting_files()[:] = [one for one in waiting_files() if one not in files]


def _take(key: str) -> None:
    """A file takes the place of a waiting one of its name, as it does once it has been corrected."""
    uploads = st.session_state[key] or ()
    remove([one for one in waiting_files() if one.file.name in {upload.name for upload in uploads}])
    named = {(upload.name, sha256(upload.getvalue()).hexdigest()): upload for upload in uploads}
    waiting_files().extend(
        WaitingFile(SourceFile.of_bytes(name, upload.getvalue()), digest)
        for (name, digest), upload in named.items()
    )
    st.session_state[_BOX] = st.session_state.get(_BOX, 0) + 1
    st.session_state.pop(OUTCOME, None)
