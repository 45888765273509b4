"""Trials out, with their whole history."""

from pathlib import Path
from typing import BinaryIO

from memjudge.domain.selection import Selection
from memjudge.errors import InputError
from memjudge.formats.target import replacing
from memjudge.formats.trial_file import line_of
from memjudge.store import frames, trials
from memjudge.text import Text
from memjudge.workflows.selections import checked
from memjudge.workflows.workspace import Workspace


def write_trials(workspace: Workspace, selection: Selection, out: BinaryIO) -> int:
    """Writes the trial file, retests included, and returns the number of trials."""
    with workspace.database.reading() as db:
        pks = trials.pks(db, checked(db, Selection(selection.where, with_retests=True)), workspace.zone)
        strata = frames.of_trials(db, pks)
        for stored in trials.load(db, pks):
            own = {"frames": strata[stored.pk]} if stored.pk in strata else {}
            out.write(line_of(stored.trial.model_copy(update=own), stored.status))
    return len(pks)


def export_to(workspace: Workspace, selection: Selection, path: Path) -> int:
    if path.suffix.lower() != ".jsonl":
        raise InputError(Text("error.export_suffix", file=path))
    with replacing(path) as out:
        return write_trials(workspace, selection, out)
