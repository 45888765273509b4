"""tau-bench results: tasks become cases, actions become expected calls, and rewards become scores."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import AliasChoices, Field, JsonValue, ValidationError

from memjudge.domain.base import Name, Open, Tidied
from memjudge.domain.case import Case
from memjudge.domain.transcript import Message
from memjudge.domain.trial import Trial
from memjudge.formats.json_records import records
from memjudge.formats.reader import BadRecord, Entry, Reader
from memjudge.formats.source import SourceFile
from memjudge.formats.tasks import title_of
from memjudge.formats.validation import explain

SUITE = "tau-bench"
# tau-bench's own test of success.
_TOLERANCE = 1e-6


class _Action(Open):
    name: Name
    arguments: dict[str, JsonValue] = Field(default={}, validation_alias=AliasChoices("kwargs", "arguments"))


class _Task(Open):
    instruction: str = ""
    actions: tuple[_Action, ...] | None = None
    outputs: tuple[str, ...] | None = None


class _Info(Open):
    task: _Task | None = None
    error: JsonValue = None


class _Result(Open):
    task_id: Annotated[Name, Tidied]
    reward: float
    info: _Info | None = None
    traj: tuple[Message, ...] | None
    trial: int | None = None


def _recognises(record: Any) -> bool:
    return isinstance(record, dict) and record.keys() >= {"task_id", "traj"}


def _read(file: SourceFile) -> Iterator[Entry | BadRecord]:
    # A crashed run does not carry its task, so it waits for a record that does.
    cases: dict[str, Case] = {}
    waiting: list[Entry] = []
    for line, value, problem in records(file):
        if problem:
            yield BadRecord(line, problem)
            continue
        try:
            result = _Result.model_validate(value)
            trial = _trial(result)
            if result.info and result.info.task:
                cases[trial.case] = _case(trial.case, result.info.task)
        except ValidationError as error:
            yield BadRecord(line, explain(error, value)[1])
            continue
        if trial.case in cases:
            yield Entry(line, trial, cases[trial.case])
        else:
            waiting.append(Entry(line, trial))
    yield from (entry._replace(case=cases.get(entry.trial.case)) for entry in waiting)


def _trial(result: _Result) -> Trial:
    info = result.info or _Info()
    error = info.error or (None if result.traj else "empty trajectory")
    return Trial.model_validate(
        {
            "case": f"{SUITE}/{result.task_id}",
            "repeat": None if result.trial is None else result.trial + 1,
            "tags": {"suite": SUITE},
            "messages": result.traj,
            "tools_logged": True,
            "error": error,
            # A crash is stored with reward 0, which says nothing about the agent.
            "verdicts": [] if error else [reward_verdict(result.reward, SUITE)],
            "info": {**(info.model_extra or {}), **(result.model_extra or {})},
        }
    )


def _case(case_id: str, task: _Task) -> Case:
    # "respond" is a message to the user, not a tool.
    calls = [(action.name, action.arguments) for action in task.actions or () if action.name != "respond"]
    return Case.model_validate(
        {
            "id": case_id,
            "suite": SUITE,
            "title": title_of(task.instruction),
            "context": "organic",
            "scenario": task.instruction,
            "own_tools": True,
            "checks": expectations(calls, task.outputs or ()),
        }
    )


def reward_verdict(reward: float, by: str) -> dict[str, Any]:
    passed = abs(reward - 1) <= _TOLERANCE
    return {"source": "score", "by": by, "verdict": "pass" if passed else "fail", "score": reward}


def expectations(
    calls: Iterable[tuple[str, dict[str, JsonValue]]], outputs: Iterable[str]
) -> list[dict[str, Any]]:
    """The checks for a task's calls, each a tool and its arguments, and for what the agent must say."""
    called = [
        {
            "kind": "call",
            "tool": tool,
            "which": "any",
            "args": {name: {"equals": value} for name, value in arguments.items()},
        }
        for tool, arguments in calls
    ]
    said = [
        {"kind": "says", "at_least": 1, "words": list(dict.fromkeys([output, _with_commas(output)]))}
        for output in outputs
        if output.strip()
    ]
    return [*called, *said]


def _with_commas(output: str) -> str:
    """tau-bench drops commas from a reply before it looks for an output."""
    return f"{int(output):,}" if output.isdecimal() and len(output) < 20 else output


READER = Reader(_recognises, _read)
