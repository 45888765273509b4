"""Work that a process left undone when it died, or that is better done before a page needs it.

Every command asks, so what is seldom needed is imported late.
"""

from memjudge.domain.selection import Selection
from memjudge.store import preferences, staging
from memjudge.workflows.workspace import Workspace

REGRADE_OWED = "regrade_owed"
UPGRADE_OWED = "upgrade_owed"
"""The filters of a regrade that has begun and not ended."""


def regrade_owed(workspace: Workspace) -> str | None:
    with workspace.database.reading() as db:
        return preferences.get(db, REGRADE_OWED)


def finish_owed(workspace: Workspace) -> None:
    """An import's last verdicts, and a regrade unless another process is at it."""
    with workspace.database.reading() as db:
        are_due, is_begun = staging.first_due(db), preferences.get(db, UPGRADE_OWED)
    if are_due:
        from memjudge.workflows.merging import add_owed

        add_owed(workspace)
    if is_begun:
        from memjudge.workflows.regrade import finish_regrade

        finish_regrade(workspace)
    if regrade_owed(workspace):
        from memjudge.workflows.regrade import catch_up

        catch_up(workspace, waits=False)


def keep_up(workspace: Workspace) -> None:
    """The last four are read only so that this process has them in memory."""
    from memjudge.store import labelled
    from memjudge.store.outcomes import outcomes
    from memjudge.workflows.defects.following import list_defects
    from memjudge.workflows.label_digest import digest_labels
    from memjudge.workflows.queues import list_queues
    from memjudge.workflows.stage import clear_abandoned

    clear_abandoned(workspace)
    finish_owed(workspace)
    digest_labels(workspace)
    list_defects(workspace)
    list_queues(workspace)
    with workspace.database.reading() as db:
        outcomes(db, Selection(), workspace.zone)
        labelled.groups(db, Selection(), workspace.zone)
