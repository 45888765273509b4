"""Prints what the gate for CI found: in words, as JSON and as JUnit XML."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from memjudge.cli.common.output import say, translator, warn
from memjudge.text import Text

if TYPE_CHECKING:
    from memjudge.workflows.compare.ci_gate import GateCheck
    from memjudge.workflows.workspace import Workspace

Junit = Annotated[
    Path | None, typer.Option("--junit", metavar="FILE", help="Write the gate's checks as JUnit XML.")
]

Strict = Annotated[
    bool,
    typer.Option(
        "--strict", help="Fail the gate on its warnings too, such as a severe case that was failing already."
    ),
]

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def close_gate(checks: Sequence["GateCheck"], as_json: bool) -> None:
    """Says which checks failed, and exits 1 if any did."""
    tell = warn if as_json else say
    tripped = [check for check in checks if check.passed is False]
    for check in checks:
        if check.passed is None:
            warn(Text("gate.warning", detail=_failure(check)))
    tell(Text("gate.tripped" if tripped else "gate.passed"))
    for check in tripped:
        tell(_failure(check))
    if tripped:
        raise typer.Exit(1)


def write_junit(
    workspace: "Workspace", path: Path, name: str, checks: Sequence["GateCheck"], force: bool
) -> None:
    """A test case for each check, so that the file has a failure exactly when the gate does."""
    from xml.etree import ElementTree

    from memjudge.workflows.exporting.output_files import output_file

    outcomes = [check.passed for check in checks]
    counts = {
        "tests": len(checks),
        "failures": outcomes.count(False),
        "errors": 0,
        "skipped": outcomes.count(None),
    }
    attributes = {"name": name, "time": "0", **{key: str(count) for key, count in counts.items()}}
    root = ElementTree.Element("testsuites", attributes)
    suite = ElementTree.SubElement(root, "testsuite", attributes)
    for check in checks:
        title = " ".join(filter(None, [check.reason, check.subject, check.case.id if check.case else None]))
        case = ElementTree.SubElement(
            suite, "testcase", classname=f"memjudge.{check.reason}", name=title, time="0"
        )
        if check.passed is False:
            ElementTree.SubElement(
                case, "failure", type=check.reason, message=_failure(check)
            ).text = _failure(check)
        elif check.passed is None:
            ElementTree.SubElement(case, "skipped", message=_detail(check))
        else:
            ElementTree.SubElement(case, "system-out").text = _detail(check)
    ElementTree.indent(root)
    with output_file(workspace, path, force=force) as out:
        text = _NOT_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
        out.write(f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode())


def _failure(check: "GateCheck") -> str:
    return translator()("gate.line", reason=Text(f"tripped.{check.reason}"), detail=_detail(check))


def _detail(check: "GateCheck") -> str:
    t, case = translator(), check.case
    return " · ".join(filter(None, [check.subject, t.named(case) if case else None, t(check.text)]))
