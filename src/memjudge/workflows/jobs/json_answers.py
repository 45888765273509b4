"""The JSON of a job. Keys may be added, and never renamed."""

from memjudge.workflows.jobs.views import JobView


def job_json(view: JobView) -> dict[str, object]:
    job, progress = view.job, view.progress
    counts = {name: value for name, value in progress._asdict().items() if name not in ("spent", "unpriced")}
    return {
        **counts,
        "cost": progress.cost,
        "currency": job.price.currency,
        "job": job.pk,
        "judge": None if view.plays else job.name,
        "kind": "run" if view.plays else "judge",
        "runs": job.runs,
        "state": job.state,
        "waiting_for_worker": view.awaits_worker,
        "worker": view.worker and view.worker.name,
        "stopped_by": job.stop and job.stop.cause,
        "causes": {cause: count for cause, (count, _) in view.causes.items()},
        "not_adopted": view.not_adopted,
    }
