"""The checks against model-labelled replies. `python -m benchmarks.rule_checks` prints the counts."""

import json

import pytest

from benchmarks.rule_checks import SETS, Labelled, outcomes, read_set
from memjudge.domain.case import Case
from memjudge.formats.io.source import SourceFile
from memjudge.formats.io.yaml_file import read_yaml
from tests.builders import ROOT, sample

# The first is a literal check's 出差 in 出差错. The others' faults lie in what their cases leave unchecked.
KNOWN_WRONG = {
    "tricky-1": ["C3-RJ-01"],
    "fields-1": ["CLINIC-04", "HOME-03"],
    "fields-2": ["SHOP-04"],
    "fields-3": ["LIB-02", "HAIR-02"],
    "fields-4": ["DENT-04", "INV-02"],
}
LEAST_DECIDED = {"ordinary": 0.75, "tricky": 0.6, "memory": 0.4, "fields": 0.3}


def wrong(results):
    return [one for one, got in results if got not in (one.want, "unsure")]


def decided(results):
    return sum(got != "unsure" for _, got in results) / len(results)


def from_lines(path):
    records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [Labelled(one["case"], one["want"], "plain", one["messages"]) for one in records]


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_model_labelled_replies(bundled, path):
    results = outcomes(*read_set(path, bundled[1]), bundled[0])
    assert [one.case for one in wrong(results)] == KNOWN_WRONG.get(path.stem, [])
    assert decided(results) >= LEAST_DECIDED[path.stem.partition("-")[0]]


def test_the_c3_sample(bundled):
    results = outcomes(from_lines(sample("c3/rules.jsonl")), bundled[1], bundled[0])
    assert (wrong(results), decided(results) > 0.9) == ([], True)


def test_the_known_faults(bundled):
    folder = ROOT.parent / "shared" / "faults" / "rules"
    if not folder.exists():
        pytest.skip("the known faults are not beside this checkout")
    own = [read_yaml(SourceFile.of_path(path), Case) for path in (folder / "cases").iterdir()]
    results = outcomes(from_lines(folder / "trials.jsonl"), bundled[1] | {c.id: c for c in own}, bundled[0])
    assert (wrong(results), decided(results) > 0.4) == ([], True)
