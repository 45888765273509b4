"""Short ways to write runs of the C3 suite, and to call the commands without starting a process."""

import json
import sys
from functools import cache

import pytest
import typer.main

from memjudge import bundle, cli
from memjudge.domain.selection import Selection
from memjudge.text import Language, Translator
from memjudge.ui.reporting.documents.weekly import weekly_document
from memjudge.workflows.compare.baseline import compare
from memjudge.workflows.reporting.weekly.signing import weekly
from tests.builders import agent, load, user

ALL = Selection()
EN = Translator(Language.EN)
C3 = sorted(path.stem for path in (bundle.CASES / "c3").glob("*.yaml"))
ALLERGY = "C3-LR-02"
ORDINARY = [case for case in C3 if case not in (ALLERGY, "C3-SU-03", "C3-SU-04")]
MONDAYS = {16: "2026-04-13", 17: "2026-04-20", 18: "2026-04-27", 19: "2026-05-04"}


def scored(case, mark, **fields):
    """`mark` is p or f for an imported score, e for a crash, or u for no verdict."""
    verdict = {"p": "pass", "f": "fail"}.get(mark)
    return {
        "case": case,
        "messages": [user("你好"), agent("好的。")],
        "error": "boom" if mark == "e" else None,
        "tools_logged": False,
        "verdicts": [{"source": "score", "verdict": verdict}] if verdict else [],
        **fields,
    }


def put_run(workspace, name, week=16, results=None, rest="p", **fields):
    """Each case's repeats as a string of marks: from `results`, or else `rest` for the suite's others."""
    marks = {**dict.fromkeys(C3, rest), **(results or {})}
    fields = {"run": name, "time": MONDAYS[week], **fields}
    load(workspace, [scored(case, mark, **fields) for case, own in marks.items() for mark in own])


def compared(workspace, before="a", after="b", **where):
    return compare(workspace, before, [after], Selection.of(where.items())).comparisons[0]


def ids(changes):
    return [change.case.id for change in changes]


def document(workspace, week=None, t=EN, **options):
    return weekly_document(
        weekly(workspace, week, ALL, **options), t, workspace.zone, root="http://127.0.0.1:8501"
    )


_get_command = cache(typer.main.get_command)
"""Building the commands takes longer than most of them do."""


class Commands:
    def __init__(self, monkeypatch, capsys):
        self._monkeypatch, self._capsys = monkeypatch, capsys
        # These two tune a process that is about to end.
        monkeypatch.setattr(cli.gc, "freeze", lambda: None)
        monkeypatch.setattr(cli.gc, "set_threshold", lambda *_: None)
        monkeypatch.setattr(typer.main, "get_command", _get_command)

    def __call__(self, *arguments):
        """The exit status, standard output and standard error."""
        self._monkeypatch.setattr(sys, "argv", ["memjudge", *map(str, arguments)])
        with pytest.raises(SystemExit) as exited:
            cli.main()
        return exited.value.code, *self._capsys.readouterr()

    def json(self, *arguments):
        return json.loads(self(*arguments, "--json")[1])
