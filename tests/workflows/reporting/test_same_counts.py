"""The pages, the commands, the report and the export count alike, whatever happened in whatever order."""

import json
import re
from collections import Counter
from html import unescape
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from streamlit.testing.v1 import AppTest

from memjudge import bundle
from memjudge.ui.app import session
from memjudge.ui.reporting.documents.tables import COUNTS
from tests.builders import give, load
from tests.workflows.reporting.steps import MONDAYS, scored
from tests.workflows.reporting.test_files import sheets

WEEK = "2026-W17"
MARKS = {"p": "pass", "f": "fail", "e": "error", "u": "unscored"}
# Judged cases with no rule checks, so that the model below needs none.
CASES = "C3-LR-02", "C3-LR-03"
FILES = {
    "earlier": ({"time": MONDAYS[16]}, "pf"),
    "one": ({"time": "2026-04-19T16:30Z"}, "pe"),
    "two": ({"time": MONDAYS[17]}, "pffu"),
    "retest": ({"time": MONDAYS[17], "retest": True}, "pp"),
}
_imports = st.tuples(st.just("import"), st.sampled_from(list(FILES)))
_verdicts = st.tuples(
    st.sampled_from(["pass", "fail", "dispute"]), st.integers(0, 9), st.sampled_from(["qa1", "qa2"])
)
_undos = st.tuples(st.just("undo"), st.integers(0, 9))


class Model:
    """The status rule once more, as briefly as it can be said."""

    def __init__(self, workspace):
        self.workspace, self.automatic, self.given = workspace, {}, []

    def apply(self, action, what, by=None):
        if action == "import":
            fields, marks = FILES[what]
            load(
                self.workspace,
                [scored(CASES[at % 2], mark, id=f"{what}-{at}", **fields) for at, mark in enumerate(marks)],
                run=what,
            )
            self.automatic |= {f"{what}-{at}": MARKS[mark] for at, mark in enumerate(marks)}
        elif action == "undo":
            if self.given:
                trial, by, _, verdict = self.given.pop(what % len(self.given))
                give(self.workspace, trial, None, by, retracts=verdict)
        elif names := [name for name in self.automatic if not name.startswith("retest")]:
            trial = names[what % len(names)]
            self.given.append((trial, by, action, give(self.workspace, trial, action, by)))

    def status(self, trial):
        own = [(by, action) for name, by, action, _ in self.given if name == trial]
        if any(action == "dispute" for _, action in own):
            return "excluded"
        lead = sum(1 if action == "pass" else -1 for action in dict(own).values())
        return self.automatic[trial] if not lead else "pass" if lead > 0 else "fail"


def on_page(name, **query):
    """The counts that link to all of the week's trials of one status."""
    page = AppTest.from_string(
        f"import runpy; runpy.run_path({str(bundle.PAGES / f'{name}.py')!r})", default_timeout=60
    )
    page.query_params.update(query)
    assert not page.run().exception
    return linked_counts("".join(element.proto.body for element in page.get("html")))


def linked_counts(html):
    found = set()
    for address, text in re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>(.*?)</a>', html, re.DOTALL):
        query = parse_qs(urlsplit(unescape(address)).query)
        if query.keys() - {"agent", "suite"} == {"week", "status"} and query["week"] == [WEEK]:
            found |= {
                (query["status"][0], int(n)) for n in re.findall(r"\d+", re.sub("<[^>]*>", "", text))[:1]
            }
    return found


def in_json(row):
    return {(status, row[name]) for name, status in COUNTS.items() if row[name]}


@pytest.fixture
def fresh(open_workspace, monkeypatch):
    def open_one():
        workspace = open_workspace()
        monkeypatch.setenv("MEMJUDGE_HOME", str(workspace.settings.folder))
        monkeypatch.setattr(session, "_opened", lambda: workspace)
        return workspace

    return open_one


@settings(max_examples=6)
@given(
    history=st.lists(st.one_of(_imports, _verdicts, _verdicts, _undos), min_size=6, max_size=20),
    at=st.integers(0, 6),
)
@example(history=[], at=0)
def test_every_face_gives_the_same_counts(fresh, memjudge, tmp_path, history, at):
    model = Model(fresh())
    for action in [*history[:at], ("import", "one"), *history[at:]]:
        model.apply(*action)
    expected = set(
        Counter(model.status(name) for name in model.automatic if name.startswith(("one", "two"))).items()
    )

    out = tmp_path / uuid4().hex
    memjudge("export", "--out", out / "a.jsonl")
    trials = map(json.loads, (out / "a.jsonl").read_bytes().splitlines())
    weekly = memjudge.json("weekly", "--week", WEEK, "--out", out / "a.html", "--out", out / "a.xlsx")
    totals = dict(zip(*sheets((out / "a.xlsx").read_bytes())["Totals"], strict=True))
    found = {
        "export": set(Counter(t["status"] for t in trials if t["run"] in ("one", "two")).items()),
        "report": in_json(memjudge.json("report", "--where", f"week={WEEK}")["total"]),
        "compare": in_json(memjudge.json("compare", WEEK, WEEK)["after"]),
        "weekly": in_json(weekly["sections"][0]),
        "web page": linked_counts((out / "a.html").read_text(encoding="utf-8")),
        "workbook": {
            (status, totals[status.title()]) for status in COUNTS.values() if totals[status.title()]
        },
        "Overview": on_page("overview", week=WEEK, pooled="1"),
        "Trends": on_page("trends"),
        "Report": on_page("weekly", week=WEEK),
    }
    assert found == dict.fromkeys(found, expected)
