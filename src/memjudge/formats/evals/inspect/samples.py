"""One sample of an Inspect log as a trial, under the log's header."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from memjudge.domain.base import Moment, OneOrMany, Parsed, Tidied
from memjudge.domain.case import Case
from memjudge.domain.transcript import Role
from memjudge.domain.trial import Trial
from memjudge.formats.chats.values import object_in
from memjudge.formats.evals.entries import LoggedModel, checked
from memjudge.formats.evals.inspect.messages import InspectMessage, converted, resolved
from memjudge.formats.evals.inspect.scores import InspectScore, Provenance
from memjudge.formats.evals.metadata import brief, kept, tags_in
from memjudge.formats.evals.naming import digest, own_case, run_name
from memjudge.formats.io.json_records import RawRecord
from memjudge.formats.reader import Entry
from memjudge.formats.tasks import name_of, task_case

_PREFIX = "inspect"
_BULK = (
    *("events", "events_data", "timelines", "transcript", "attachments", "message_pool", "call_pool"),
    *("message_refs", "error_retries", "sandbox", "setup", "files"),
)
_SPEAKERS = {Role.USER: "user", Role.ASSISTANT: "agent"}


class _Choice(LoggedModel):
    message: InspectMessage | None = None


class _Output(LoggedModel):
    choices: tuple[_Choice, ...] = ()


class _Sample(LoggedModel):
    id: Annotated[str, Tidied]
    epoch: int = Field(default=1, ge=0, lt=2**31)
    input: Annotated[
        tuple[InspectMessage, ...],
        BeforeValidator(
            lambda value: [{"role": "user", "content": value}] if isinstance(value, str) else value
        ),
    ]
    target: Annotated[tuple[str, ...], OneOrMany] = ()
    messages: tuple[InspectMessage, ...] = ()
    output: _Output = _Output()
    scores: dict[str, InspectScore] = {}
    score: InspectScore | None = None
    """Before a task could have several."""
    metadata: dict[str, Parsed] = {}
    started_at: Moment = None
    error: Parsed = None
    invalidation: Provenance | None = None

    def turns(self) -> list[InspectMessage]:
        turns = list(self.messages) or [turn.model_copy(update={"source": "input"}) for turn in self.input]
        turns = self._reclaimed(turns)
        # A solver that calls an outside agent may set only the output.
        answer = self.output.choices[0].message if self.output.choices else None
        has_answer = any(turn.role is Role.ASSISTANT and turn.source != "input" for turn in turns)
        return [*turns, answer] if answer and not has_answer else turns

    def _reclaimed(self, turns: list[InspectMessage]) -> list[InspectMessage]:
        """Inspect's `run()` marks all that it hands an agent as input, even the agent's earlier replies."""
        given = {turn.text for turn in self.input if turn.role is Role.ASSISTANT}
        start = len(turns)
        for at, turn in reversed(list(enumerate(turns))):
            if turn.role is Role.ASSISTANT:
                if not turn.model or (turn.source == "input" and turn.text in given):
                    break
                start = at
        return [*turns[:start], *(turn.model_copy(update={"source": ""}) for turn in turns[start:])]

    def case(self, case_id: str, suite: str) -> Case:
        said = [
            (_SPEAKERS[turn.role], turn.text.replace("\r\n", "\n").strip())
            for turn in self.input
            if turn.role in _SPEAKERS and turn.text.strip()
        ]
        last = max((at for at, (speaker, _) in enumerate(said) if speaker == "user"), default=None)
        if last is None:
            return task_case(case_id, suite, None, *self.target)
        prompt, history = said[last][1], [{speaker: text} for speaker, text in said[:last]]
        more = {"conversations": [{"history": history, "prompt": prompt}]} if history else {}
        return task_case(case_id, suite, prompt, *self.target, **more)


class _Dataset(LoggedModel):
    shuffled: bool = False
    sample_ids: tuple[Parsed, ...] = ()


class _Scorer(LoggedModel):
    name: str = "score"


class _Results(LoggedModel):
    scorer: _Scorer = _Scorer()


class _Spec(LoggedModel):
    task: str
    model: str = ""
    solver: str = ""
    created: Moment = None
    run_id: str = ""
    task_id: str = ""
    dataset: _Dataset = _Dataset()


class InspectHeader(LoggedModel):
    status: str = "started"
    eval: _Spec
    plan: dict[str, Parsed] = {}
    results: _Results = _Results()
    error: Parsed = None

    def entry(self, record: RawRecord) -> Entry:
        sample = checked(_Sample, _unpacked(record.value))
        task = self.eval.task
        key = digest([turn.text for turn in sample.input]) if self._ids_are_positions else sample.id
        case = sample.case(f"{_PREFIX}/{task}/{key}", name_of(task) or _PREFIX)
        time = sample.started_at or self.eval.created
        fields = {
            **self._shared,
            "id": f"{name_of(f'{task}/{sample.id}')}.{sample.epoch}",
            "case": case.id,
            "repeat": sample.epoch,
            "time": time,
            "tags": tags_in(sample.metadata),
            "messages": converted(sample.turns()),
            "error": cause_of(sample.error),
            "verdicts": [_dispute(sample.invalidation)] if sample.invalidation else [],
            "info": kept({"metadata": sample.metadata, **(sample.model_extra or {})}),
        }
        grades = sample.scores or ({self.results.scorer.name: sample.score} if sample.score else {})
        scores = [score for name, grade in grades.items() for score in grade.scores(name, time)]
        known_as = own_case(sample.metadata.get("case"), sample.metadata.get("case_id"), sample.id)
        return Entry(record.line, checked(Trial, fields), case, known_as, scores)

    @cached_property
    def _ids_are_positions(self) -> bool:
        """Inspect numbers samples without ids after shuffling, so a number is another sample in each run."""
        ids = self.eval.dataset.sample_ids
        return self.eval.dataset.shuffled and len(ids) > 1 and ids == tuple(range(1, len(ids) + 1))

    @cached_property
    def _shared(self) -> dict[str, Any]:
        spec, others = self.eval, self.eval.model_extra or {}
        # Not eval_id: Inspect makes one up when it saves an older log again.
        identity = spec.run_id, spec.task_id, spec.task, spec.model
        config = {
            "model": spec.model,
            "task": spec.task,
            "solver": spec.solver,
            **{key: others.get(key) for key in ("task_version", "task_args", "solver_args", "model_args")},
            "generate": self.plan.get("config") or others.get("model_generate_config"),
            "metadata": others.get("metadata"),
            "commit": object_in(others.get("revision")).get("commit"),
        }
        names = (name.rpartition("/")[2] for name in (spec.task, spec.model))
        return {
            "run": run_name(*names, time=spec.created, identity=identity),
            "agent": name_of(" · ".join(filter(None, (spec.model, spec.solver)))),
            "config": kept(config),
            "tools_logged": True,
        }


def cause_of(error: Any) -> str | None:
    if error is None:
        return None
    return brief((error.get("message") if isinstance(error, dict) else error) or "").strip() or "error"


def _unpacked(sample: Any) -> Any:
    if not isinstance(sample, dict):
        return sample
    attachments = object_in(sample.get("attachments") or object_in(sample.get("transcript")).get("content"))
    return resolved({key: value for key, value in sample.items() if key not in _BULK}, attachments)


def _dispute(invalidation: Provenance) -> dict[str, Any]:
    """Someone marked the sample as not to be trusted."""
    who = {"by": name_of(invalidation.author or _PREFIX), "time": invalidation.timestamp}
    return {"source": "human", "verdict": "dispute", "reason": invalidation.reason, **who}
