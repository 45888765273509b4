"""Short ways to review as a team."""

from memjudge.domain.selection import Selection
from memjudge.workflows.calibration.audits import rates_of
from memjudge.workflows.review.leases import LeaseRequest, deal
from tests.builders import give, judged

ALL = Selection()


def trial(name, said, *verdicts, **fields):
    """A trial of a case of its own, which the judge passed or failed."""
    record = judged(said, **{"id": name, "case": name, **fields})
    return {**record, "verdicts": [*record["verdicts"], *verdicts]}


def human(verdict, by="qa1", **fields):
    return {"source": "human", "by": by, "verdict": verdict, **fields}


def audited(verdict, **fields):
    return human(verdict, **{"blind": True, "picked": "random", **fields})


def hand(workspace, queue, by, **lease_request):
    return deal(workspace, LeaseRequest(queue=getattr(queue, "pk", queue), by=by, **lease_request))


def dealt(workspace, queue, by, **lease_request):
    return [ref.id for ref in hand(workspace, queue, by, **lease_request).dealt]


def work_through(workspace, queue, by, truth):
    """Answers whatever is dealt, and returns the ids in their order."""
    answered = []
    while names := dealt(workspace, queue, by):
        for name in names:
            give(workspace, name, truth(name), by, queue=getattr(queue, "pk", queue))
        answered += names
    return answered


def rates(workspace, run="logs"):
    return rates_of(workspace, Selection({"run": (run,)}))
