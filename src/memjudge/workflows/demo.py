"""The demo workspace."""

from memjudge import bundle
from memjudge.domain.job import Route
from memjudge.domain.selection import Selection
from memjudge.formats.demo import read_demo
from memjudge.formats.source import SourceFile
from memjudge.store import cases, preferences, trials
from memjudge.text import Language
from memjudge.workflows.ingest import ImportOptions, import_files
from memjudge.workflows.judging.files import expect_replies, take_replies
from memjudge.workflows.judging.orders import order_of
from memjudge.workflows.judging.plan import make_plan
from memjudge.workflows.judging.rubrics import add_rubric
from memjudge.workflows.workspace import Workspace

_LOADED = "demo"
_JUDGES = bundle.DEMO / "judge"


def is_demo(workspace: Workspace) -> bool:
    with workspace.database.reading() as db:
        return preferences.get(db, _LOADED) is not None


def load_demo(workspace: Workspace) -> None:
    """Imports and judges the demo's runs once, so that verdicts given in it are kept."""
    if is_demo(workspace):
        return
    with workspace.database.reading() as db:
        demo = read_demo(bundle.DEMO, {case.id: case for case in cases.current(db)})
    import_files(workspace, [demo.trials], ImportOptions())
    for path in _JUDGES.glob("*.yaml"):
        add_rubric(workspace, SourceFile.of_path(path))
    with workspace.database.reading() as db:
        refs = trials.refs(db, Selection(), workspace.zone)
    left_out = {ref.pk for ref in refs if (ref.run, ref.case, ref.repeat) in demo.unjudged}
    for rubric, runs in demo.rubrics.items():
        chosen = {"model": "model-labelled", "rubric": rubric, "route": Route.FILES}
        selection = Selection.of(("run", run) for run in runs)
        plan = make_plan(workspace, order_of(workspace, selection, chosen, Language.ZH))
        plan.items = [item for item in plan.items if item.trial_pk not in left_out]
        expect_replies(workspace, plan)
        take_replies(workspace, [SourceFile.of_path(_JUDGES / f"{rubric}.jsonl")])
    with workspace.database.writing() as db:
        preferences.put(db, _LOADED, "loaded")
