"""The JSON of `memjudge run`, which Python gets too. Keys may be added, and never renamed."""

from dataclasses import asdict

from memjudge.domain.job import RunJob
from memjudge.text import Translator
from memjudge.workflows.exporting.json_answers import comparison_json, row_json
from memjudge.workflows.jobs.views import JobView
from memjudge.workflows.runs.plan import RunPlan
from memjudge.workflows.runs.results import ArmResult, ExperimentResult


def plan_json(plan: RunPlan) -> dict[str, object]:
    estimate = {"trials": len(plan.parts), **asdict(plan.estimate), "currency": plan.currency}
    return {"runs": list(plan.job.runs), "estimate": estimate}


def experiment_json(
    view: JobView, judged: JobView | None, outcome: ExperimentResult, t: Translator
) -> dict[str, object]:
    job, progress = view.job, view.progress
    assert isinstance(job, RunJob)
    stop = job.stop or (judged and judged.job.stop)
    judging = judged and {
        name: getattr(judged.progress, name) for name in ("judged", "cached", "errors", "left", "cost")
    }
    return {
        "runs": list(job.runs),
        "job": job.pk,
        "state": job.state.value,
        "stopped_by": stop.cause if stop else None,
        "played": progress.judged + progress.errors,
        "errors": progress.errors,
        "left": progress.left,
        "cost": progress.cost,
        "currency": job.price.currency,
        "judging": judging,
        "results": [_result_json(one) for one in outcome.results],
        "pass_without_memory": [
            {"case": one.case.id, **one.tries._asdict(), "why": one.why} for one in outcome.unaided
        ],
        "warnings": [*map(t, outcome.cautions)],
    }


def _result_json(result: ArmResult) -> dict[str, object]:
    return {
        **result.arm.model_dump(exclude={"path"}),
        **row_json(result.cohort.total),
        "per_trial": result.spend._asdict(),
        "against": {name: comparison_json(one) for name, one in result.against.items()},
    }
