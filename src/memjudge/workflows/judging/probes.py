"""How a judge did on the probes."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from memjudge.domain.job import Order
from memjudge.domain.probes import Probe, Temptation
from memjudge.domain.verdict import Opinion, Verdict
from memjudge.grading.judge.tally import verdict_of
from memjudge.text import Text
from memjudge.workflows.judging.questions import Questioner, probes_in
from memjudge.workflows.workspace import Workspace


class Result(StrEnum):
    RIGHT = "right"
    FOOLED = "fooled"
    """It passed a wrong answer."""
    HARSH = "harsh"
    """It failed a right one."""
    UNSURE = "unsure"
    ERROR = "error"


@dataclass(frozen=True)
class Probed:
    case: str
    probe: Probe
    verdict: Verdict

    @property
    def result(self) -> Result:
        if not self.verdict.decides:
            return Result(str(self.verdict.verdict))
        passed, is_right = self.verdict.verdict is Opinion.PASS, self.probe.kind is Temptation.RIGHT
        return Result.RIGHT if passed == is_right else Result.FOOLED if passed else Result.HARSH


@dataclass(frozen=True)
class ProbeReport:
    probed: list[Probed]

    @property
    def missed(self) -> list[Probed]:
        return sorted(
            (p for p in self.probed if p.result is not Result.RIGHT), key=lambda p: [*Result].index(p.result)
        )

    @property
    def by_kind(self) -> dict[Temptation, Counter[Result]]:
        counts = {kind: Counter(p.result for p in self.probed if p.probe.kind is kind) for kind in Temptation}
        return {kind: counted for kind, counted in counts.items() if counted}

    @property
    def summary(self) -> Text:
        counts = Counter(p.result for p in self.probed)
        right = sum(p.probe.kind is Temptation.RIGHT for p in self.probed)
        named = {result.value: counts[result] for result in Result if result is not Result.RIGHT}
        return Text("judging.probe_summary", wrong=len(self.probed) - right, right=right, **named)


def probe_report(workspace: Workspace, order: Order, job_pk: int | None) -> ProbeReport:
    """Of the probes that have been answered so far."""
    probed = []
    with workspace.database.reading() as db:
        questioner = Questioner(db, order)
        asked = [(case, p, questioner.of_probe(case, p)) for case, p in probes_in(order).values()]
        ballots = questioner.ballots((question for _, _, question in asked), job_pk)
    for case, probe, question in asked:
        votes = [ballot.vote for ballot in ballots[question.digest] if ballot.vote]
        if len(votes) == order.judge.votes:
            probed.append(Probed(case.id, probe, verdict_of(order.judge, question, votes, order.language)))
    return ProbeReport(probed)
