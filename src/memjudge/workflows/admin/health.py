"""Whether a workspace can be served."""

from memjudge.store import preferences
from memjudge.workflows.workspace import Workspace


def is_well(workspace: Workspace) -> bool:
    """Its database answers, and still holds the workspace that was opened."""
    with workspace.database.reading() as db:
        return preferences.get(db, "id") == workspace.id
