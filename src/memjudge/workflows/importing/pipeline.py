"""Importing files of trials, whole or not at all and never twice: read, resolve, grade, stage, publish."""

from collections.abc import Callable, Sequence
from contextlib import closing, suppress

from memjudge.domain.access import UserRole
from memjudge.domain.vocabulary import ToolMap
from memjudge.errors import StorageError
from memjudge.formats.io.source import SourceFile
from memjudge.store import blinding
from memjudge.store.engine.database import Transaction
from memjudge.store.engine.portable import refresh_statistics
from memjudge.workflows.calibration.label_digest import digest_labels
from memjudge.workflows.grading.regrade import catch_up
from memjudge.workflows.importing.attempt import ImportAttempt, ImportRequest, Learnt
from memjudge.workflows.importing.errors import ImportConflict
from memjudge.workflows.importing.files import Progress
from memjudge.workflows.importing.options import ImportOptions, Upload
from memjudge.workflows.importing.result import ImportResult
from memjudge.workflows.importing.steps.merging import Merger, add_deferred
from memjudge.workflows.importing.steps.parallel_grading import Graders
from memjudge.workflows.importing.steps.writer import clear_abandoned, import_writer
from memjudge.workflows.workspace import Workspace

_CONFLICTS_ALLOWED = 2
"""After that an import keeps the database to itself, so that it ends."""
_LARGE = 2000


def import_files(
    workspace: Workspace,
    files: Sequence[SourceFile],
    options: ImportOptions,
    progress: Progress | None = None,
    *,
    graders: Graders | None = None,
    dry_run: bool = False,
    is_listed: bool = True,
) -> ImportResult:
    upload = Upload(files, options)
    return import_uploads(
        workspace, [upload], progress, graders=graders, dry_run=dry_run, is_listed=is_listed
    )


def import_uploads(
    workspace: Workspace,
    uploads: Sequence[Upload],
    progress: Progress | None = None,
    *,
    tool_map: ToolMap | None = None,
    also: Callable[[Transaction], None] | None = None,
    graders: Graders | None = None,
    dry_run: bool = False,
    is_listed: bool = True,
) -> ImportResult:
    """`tool_map` extends the workspace's, and `also` writes more, both only if the import succeeds.

    `graders` help with a large trial file. A dry run does all but publish. A listed import can be taken back.
    """
    database = workspace.database.as_of_now()
    database.require(UserRole.ADMIN if tool_map else UserRole.REVIEWER)
    with database.reading() as db:
        hidden = blinding.hidden(db)
    request = ImportRequest(uploads, progress, tool_map, also, graders, dry_run, is_listed)
    clear_abandoned(workspace)
    add_deferred(workspace)
    learnt, result, conflicts = Learnt(), None, 0
    while result is None:
        try:
            with (
                import_writer(database, is_exclusive=conflicts >= _CONFLICTS_ALLOWED) as writer,
                closing(Merger(writer.id, insists=any(one.options.is_made for one in uploads))) as merger,
            ):
                result = ImportAttempt(workspace, database, request, writer, merger, hidden).run(learnt)
        except ImportConflict:
            conflicts += 1
    if not dry_run:
        _follow_up(workspace, result, graders, regrades=bool(tool_map))
    return result


def _follow_up(
    workspace: Workspace, result: ImportResult, graders: Graders | None, *, regrades: bool
) -> None:
    """The import stands whatever happens here: anything left undone is done when it is needed."""
    with suppress(StorageError):
        add_deferred(workspace)
        if regrades:
            catch_up(workspace)
        if result.added + result.unchanged >= _LARGE:
            with workspace.database.in_turns(UserRole.VIEWER) as turns:
                refresh_statistics(turns.db)
            digest_labels(workspace, graders)
