"""How a judge did on the probes."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from memjudge.domain.job import JobSpec
from memjudge.domain.probes import Probe, ProbeKind
from memjudge.domain.verdict import Opinion, Verdict
from memjudge.grading.judge.tally import verdict_of
from memjudge.text import Text
from memjudge.workflows.judging.questions import QuestionBuilder, probes_in
from memjudge.workflows.workspace import Workspace


class ProbeResult(StrEnum):
    RIGHT = "right"
    FOOLED = "fooled"
    """It passed a wrong answer."""
    HARSH = "harsh"
    """It failed a right one."""
    UNSURE = "unsure"
    ERROR = "error"


@dataclass(frozen=True)
class JudgedProbe:
    case: str
    probe: Probe
    verdict: Verdict

    @property
    def result(self) -> ProbeResult:
        if not self.verdict.decides:
            return ProbeResult(str(self.verdict.verdict))
        passed, is_right = self.verdict.verdict is Opinion.PASS, self.probe.kind is ProbeKind.RIGHT
        return (
            ProbeResult.RIGHT if passed == is_right else ProbeResult.FOOLED if passed else ProbeResult.HARSH
        )


@dataclass(frozen=True)
class ProbeReport:
    probed: list[JudgedProbe]

    @property
    def missed(self) -> list[JudgedProbe]:
        return sorted(
            (p for p in self.probed if p.result is not ProbeResult.RIGHT),
            key=lambda p: [*ProbeResult].index(p.result),
        )

    @property
    def by_kind(self) -> dict[ProbeKind, Counter[ProbeResult]]:
        counts = {kind: Counter(p.result for p in self.probed if p.probe.kind is kind) for kind in ProbeKind}
        return {kind: counted for kind, counted in counts.items() if counted}

    @property
    def summary(self) -> Text:
        counts = Counter(p.result for p in self.probed)
        right = sum(p.probe.kind is ProbeKind.RIGHT for p in self.probed)
        named = {result.value: counts[result] for result in ProbeResult if result is not ProbeResult.RIGHT}
        return Text("judging.probe_summary", wrong=len(self.probed) - right, right=right, **named)


def probe_report(workspace: Workspace, order: JobSpec, job_pk: int | None) -> ProbeReport:
    """Of the probes that have been answered so far."""
    probed = []
    with workspace.database.reading() as db:
        questioner = QuestionBuilder(db, order)
        asked = [(case, p, questioner.of_probe(case, p)) for case, p in probes_in(order).values()]
        ballots = questioner.ballots((question for _, _, question in asked), job_pk)
    for case, probe, question in asked:
        votes = [ballot.vote for ballot in ballots[question.digest] if ballot.vote]
        if len(votes) == order.judge.votes:
            probed.append(
                JudgedProbe(case.id, probe, verdict_of(order.judge, question, votes, order.language))
            )
    return ProbeReport(probed)
