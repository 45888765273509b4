"""tau-bench results: tasks become cases, actions become expected calls, and rewards become scores."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any

from pydantic import AliasChoices, Field, JsonValue

from memjudge.domain.base import Name, OpenModel, Tidied
from memjudge.domain.case import Case
from memjudge.domain.transcript import Message
from memjudge.domain.trial import Trial
from memjudge.formats.evals.entries import checked, entry_of, has_keys
from memjudge.formats.io.json_records import RawRecord, records
from memjudge.formats.io.source import SourceFile
from memjudge.formats.reader import BadRecord, Entry, Reader
from memjudge.formats.tasks import title_of

SUITE = "tau-bench"
# tau-bench's own test of success.
_TOLERANCE = 1e-6


class _Action(OpenModel):
    name: Name
    arguments: dict[str, JsonValue] = Field(default={}, validation_alias=AliasChoices("kwargs", "arguments"))


class _Task(OpenModel):
    instruction: str = ""
    actions: tuple[_Action, ...] | None = None
    outputs: tuple[str, ...] | None = None


class _Info(OpenModel):
    task: _Task | None = None
    error: JsonValue = None


class _Result(OpenModel):
    task_id: Annotated[Name, Tidied]
    reward: float
    info: _Info | None = None
    traj: tuple[Message, ...] | None
    trial: int | None = None


def _read(file: SourceFile) -> Iterator[Entry | BadRecord]:
    # A crashed run does not carry its task, so it waits for a record that does.
    cases: dict[str, Case] = {}
    waiting: list[Entry] = []
    for record in records(file):
        found = entry_of(record, _entry)
        if isinstance(found, BadRecord):
            yield found
        elif case := found.case or cases.get(found.trial.case):
            cases[case.id] = case
            yield found._replace(case=case)
        else:
            waiting.append(found)
    yield from (entry._replace(case=cases.get(entry.trial.case)) for entry in waiting)


def _entry(record: RawRecord) -> Entry:
    result = checked(_Result, record.value)
    info = result.info or _Info()
    error = info.error or (None if result.traj else "empty trajectory")
    trial = checked(
        Trial,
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
        },
    )
    return Entry(record.line, trial, _case(trial.case, info.task) if info.task else None)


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


READER = Reader(lambda record: has_keys(record, "task_id", "traj"), _read)
