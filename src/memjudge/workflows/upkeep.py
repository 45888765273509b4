"""Work that a process left undone when it died, or that is better done before a page needs it."""

from memjudge.workflows.label_digest import digest_labels
from memjudge.workflows.regrade import catch_up
from memjudge.workflows.stage import clear_abandoned
from memjudge.workflows.workspace import Workspace


def keep_up(workspace: Workspace) -> None:
    """Each part is one small query when there is nothing to do."""
    clear_abandoned(workspace)
    catch_up(workspace, waits=False)
    digest_labels(workspace)
