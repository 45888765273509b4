"""How often the rule checks are right, and how their time grows: `python -m benchmarks.rule_checks`."""

import tempfile
import time
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import RootModel

from memjudge.domain.base import StrictModel, as_text
from memjudge.domain.case import Case
from memjudge.domain.trial import Trial
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml
from memjudge.grading.lexicon import Lexicon
from memjudge.grading.rules import grade
from memjudge.settings import Settings
from memjudge.store import cases
from memjudge.workflows.grading.lexicon import lexicon_of
from memjudge.workflows.workspace import Workspace

SETS = sorted((Path(__file__).resolve().parents[1] / "tests" / "grading" / "replies").glob("*.yaml"))
LOOPS = (
    "好的，已改为4月18日，从哪里出发经济舱腰果",
    "从",
    "4月18日 ",
    "1",
    "1,",
    "where is it, ",
    "请问您几位？\n",
)
LENGTHS = (10_000, 40_000, 160_000)


class Labelled(NamedTuple):
    case: str
    want: str
    kind: str
    """`plain` or `subtle`, in the sets that say."""
    messages: list[dict[str, Any]]


class _WithCases(StrictModel):
    cases: tuple[Case, ...]
    trials: list[dict[str, Any]]


class _Set(RootModel[_WithCases | list[dict[str, Any]]]):
    pass


def read_set(path: Path, bundled: Mapping[str, Case]) -> tuple[list[Labelled], dict[str, Case]]:
    found = read_yaml(SourceFile.of_path(path), _Set).root
    own, trials = ((), found) if isinstance(found, list) else (found.cases, found.trials)
    known = {**bundled, **{case.id: case for case in own}}
    return [
        Labelled(one["case"], one["want"], one.get("kind", ""), [*map(_message, steps)])
        for one in trials
        for steps in [[{"user": known[one["case"]].prompt}, *one["steps"]]]
    ], known


def outcomes(
    labelled: Sequence[Labelled], known: Mapping[str, Case], lexicon: Lexicon
) -> list[tuple[Labelled, str]]:
    return [(one, _verdict(one.messages, known[one.case], lexicon)) for one in labelled]


def _message(step: dict[str, Any]) -> dict[str, Any]:
    if "call" in step:
        function = {"name": step["call"], "arguments": as_text(step.get("args", {}))}
        return {"role": "assistant", "tool_calls": [{"function": function}]}
    ((speaker, text),) = step.items()
    return {"role": {"agent": "assistant", "result": "tool"}.get(speaker, speaker), "content": text}


def _verdict(messages: list[dict[str, Any]], case: Case, lexicon: Lexicon) -> str:
    trial = Trial.model_validate({"case": case.id, "messages": messages})
    verdict = grade(trial, case, lexicon, run_has_tool_calls=True)
    return str(verdict.verdict if verdict else "unsure")


def _slowest(length: int, known: Mapping[str, Case], lexicon: Lexicon) -> float:
    search = {"call": "search_flights", "args": {"origin": "北京", "date": "2026-04-18", "cabin": "business"}}
    seconds = []
    for case in (case for case in known.values() if case.checks):
        for loop in LOOPS:
            for steps in ([], [search]):
                messages = [*map(_message, [*steps, {"agent": loop * (length // len(loop))}])]
                began = time.perf_counter()
                _verdict(messages, case, lexicon)
                seconds.append(time.perf_counter() - began)
    return max(seconds)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        closing(Workspace(Settings(home=Path(home), db=None))) as workspace,
        workspace.database.reading() as db,
    ):
        lexicon, bundled = lexicon_of(db), {case.id: case for case in cases.current(db)}
    for path in SETS:
        results = outcomes(*read_set(path, bundled), lexicon)
        counts = Counter("right" if got == one.want else got for one, got in results)
        plain = [got != "unsure" for one, got in results if one.kind == "plain"]
        print(
            f"{path.stem:10}{len(results)} replies: {counts['pass']} wrong passes,",
            f"{counts['fail']} wrong fails, {counts['unsure']} unsure"
            + (f"; {sum(plain)} of {len(plain)} plain decided" if plain else ""),
        )
    for length in LENGTHS:
        print(f"a looping reply of {length:,} characters: at most {_slowest(length, bundled, lexicon):.2f} s")


if __name__ == "__main__":
    main()
