"""The demo workspace."""

from memjudge import bundle
from memjudge.formats.demo import demo_file
from memjudge.store import cases, preferences
from memjudge.workflows.ingest import ImportOptions, import_files
from memjudge.workflows.workspace import Workspace

_LOADED = "demo"


def is_demo(workspace: Workspace) -> bool:
    with workspace.database.reading() as db:
        return preferences.get(db, _LOADED) is not None


def load_demo(workspace: Workspace) -> None:
    """Imports the demo's runs once, so that verdicts given in it are kept."""
    if is_demo(workspace):
        return
    with workspace.database.reading() as db:
        known = {case.id: case for case in cases.current(db)}
    import_files(workspace, [demo_file(bundle.DEMO, known)], ImportOptions())
    with workspace.database.writing() as db:
        preferences.put(db, _LOADED, "loaded")
