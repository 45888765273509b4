"""memjudge from Python. Each function returns what its command prints with `--json`."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from pydantic_core import from_json, to_json

from memjudge.domain.job import RunJob
from memjudge.domain.selection import Selection
from memjudge.errors import UserError as Error
from memjudge.formats.io.source import SourceFile
from memjudge.settings import Settings
from memjudge.text import Translator
from memjudge.workflows.admin.maintenance import finish_deferred
from memjudge.workflows.exporting.json_answers import forecast_json, imported_json, report_json
from memjudge.workflows.importing.files import files_among
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from memjudge.workflows.jobs import managing
from memjudge.workflows.jobs.views import JobView
from memjudge.workflows.jobs.worker import Worker
from memjudge.workflows.reporting.requested_report import asked_report
from memjudge.workflows.runs.json_answers import experiment_json, plan_json
from memjudge.workflows.runs.plan import make_plan
from memjudge.workflows.runs.results import outcome_of
from memjudge.workflows.runs.specs import experiment_of
from memjudge.workflows.runs.starting import start
from memjudge.workflows.workspace import Workspace

__all__ = ["Error", "import_trials", "report", "run"]

Place = str | os.PathLike[str]
Names = str | Sequence[str]


def run(
    run: str,
    *,
    target: str | Callable[[dict[str, Any]], Any] | None = None,
    model: str | None = None,
    suite: str | None = None,
    cases: Names = (),
    memory: object = (),
    repeats: int = 5,
    judge: str | bool | None = None,
    dry_run: bool = False,
    home: Place | None = None,
    **options: object,
) -> dict[str, Any]:
    """Plays a suite against an agent, and grades it. `options` are the command's other flags.

    Raises `Error` if the job has to stop. A trial's error is a result, and raises nothing.
    """
    with _opened(home) as workspace, closing(Worker(workspace)) as worker:
        memories = memory if isinstance(memory, list | tuple) else [memory]
        chosen: dict[str, object] = {
            "run": run,
            "model": model,
            "suite": suite,
            "cases": _listed(cases),
            "repeats": repeats,
        }
        chosen |= {"target": None if target is None else _address(worker, target), "judge": judge}
        chosen |= {"memory": [_address(worker, one) for one in memories if one is not None]}
        language = workspace.settings.language
        plan = make_plan(
            workspace,
            *experiment_of(workspace, {"by": workspace.settings.reviewer, **options, **chosen}, language),
        )
        if dry_run:
            return _plain(plan_json(plan))
        view = _followed(worker, start(worker, workspace, plan))
        assert isinstance(view.job, RunJob)
        judged = _followed(worker, view.job.successor) if view.job.successor else None
        t = Translator(language)
        answer = _plain(experiment_json(view, judged, outcome_of(workspace, view.job), t))
        return answer | {"warnings": [*map(t, plan.notes), *answer["warnings"]]}


def import_trials(
    source: Place | Iterable[Place] | Iterable[Mapping[str, Any]],
    *,
    home: Place | None = None,
    dry_run: bool = False,
    **options: object,
) -> dict[str, Any]:
    """Imports files, or the trial file's records. `options` are the command's flags."""
    given: list[Any] = [source] if isinstance(source, str | os.PathLike | Mapping) else list(source)
    if all(isinstance(one, Mapping) for one in given):
        lines = b"\n".join(to_json(one, inf_nan_mode="null") for one in given)
        files, asked = [SourceFile.of_bytes("python.jsonl", lines)], ImportOptions.of(**options)
    else:
        files = files_among(map(Path, given), asked := ImportOptions.of(**options))[0]
    with _opened(home) as workspace:
        imported = import_files(workspace, files, asked, dry_run=dry_run)
        answer = imported_json(imported, Translator(workspace.settings.language))
    return _plain(answer | ({"files": [*map(forecast_json, imported.files)]} if dry_run else {}))


def report(
    run: Names = (),
    *,
    agent: Names = (),
    by: Names = (),
    where: Mapping[str, Names] | None = None,
    home: Place | None = None,
) -> dict[str, Any]:
    """Pass rates: the `total`, and `rows` by the keys in `by`."""
    conditions = [("run", run), ("agent", agent), *(where or {}).items()]
    selection = Selection.of((key, value) for key, values in conditions for value in _listed(values))
    with _opened(home) as workspace:
        figures, keys, rates, by_run = asked_report(workspace, selection, _listed(by))
    return _plain(report_json(figures, keys, rates, by_run.values()))


@contextmanager
def _opened(home: Place | None) -> Iterator[Workspace]:
    with closing(Workspace(Settings(home=Path(home), db=None) if home else Settings())) as workspace:
        finish_deferred(workspace)
        yield workspace


def _listed(names: Names | None) -> list[str]:
    return [names] if isinstance(names, str) else list(names or ())


def _address(worker: Worker, given: object) -> str:
    if isinstance(given, str):
        return given
    name = str(getattr(given, "__name__", type(given).__name__)).strip("<>")
    while worker.given_code.setdefault(address := f"<python:{name}>", given) is not given:
        name += "_"
    return address


def _followed(worker: Worker, pk: int) -> JobView:
    try:
        *_, view = managing.follow(worker, pk)
    except KeyboardInterrupt:
        managing.cancel(worker.workspace, pk)
        raise
    if view.job.stop:
        raise Error(view.job.stop.text)
    return view


def _plain(answer: Mapping[str, object]) -> dict[str, Any]:
    plain: dict[str, Any] = from_json(to_json(answer))
    return plain
