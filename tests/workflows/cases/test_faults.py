import pytest

from memjudge.domain.case import Case
from memjudge.workflows.cases import library
from memjudge.workflows.cases.faults import faults_of
from tests.builders import BUNDLED
from tests.formats.cases.steps import FILES, text_of
from tests.workflows.reporting.steps import Commands


@pytest.fixture
def memjudge(workspace, monkeypatch, capsys):
    return Commands(monkeypatch, capsys)


def asks(prompt, **fields):
    return {"conversations": [{"prompt": prompt}], "reference": "好", **fields}


@pytest.mark.parametrize(
    ("fields", "kinds"),
    [
        ({"expected": "好"}, ["missing_criteria"]),
        ({"criteria": [{"id": "a", "passes": "", "fails": "错"}]}, ["missing_pass"]),
        (asks("你好", scoring="auto"), ["no_checks"]),
        (asks("下周六去成都"), ["no_clock"]),
        (asks("Fly next Friday"), ["no_clock"]),
        (
            asks("订票", checks=[{"kind": "call", "tool": "t", "args": {"d": {"date": "3月5日"}}}]),
            ["no_clock"],
        ),
        (asks("下周六去成都", today="2026-04-10"), []),
        (asks("看一下周边的酒店，然后天黑前回"), []),
    ],
    ids=range(8),
)
def test_faults(fields, kinds):
    faults = faults_of(Case.model_validate({"id": "x", **fields}))
    assert [fault.key.removeprefix("case_fault.") for fault in faults] == kinds


def test_check_reads_files_without_importing_them(memjudge, workspace, tmp_path):
    (tmp_path / "again.yaml").write_text("id: C2-EH-01\nreference: ok")
    found = memjudge.json("cases", "check", FILES / "flat.txt", tmp_path / "again.yaml")
    assert [(fault["case"], fault["kind"]) for fault in found["faults"]] == [
        ("C2-TS-01", "no_checks"),
        ("C2-TS-02", "no_clock"),
        ("C2-EH-01", "duplicate_id"),
    ]
    assert (found["checked"], len(library.list_cases(workspace))) == (4, BUNDLED)


def test_check_fails_once_the_workspace_has_a_faulty_case(memjudge):
    assert memjudge("cases", "check")[:2] == (0, f"Checked {BUNDLED} cases. Faults: 0.\n")
    imported = memjudge.json("cases", "import", FILES / "flat.txt", FILES / "locomo.json")
    assert (imported["added"], imported["left_out"], imported["without_checks"]) == (5, 1, ["C2-TS-01"])
    status, out, err = memjudge("cases", "check")
    assert (status, out.splitlines()[-1]) == (1, f"Checked {BUNDLED + 3} cases. Faults: 2.")
    assert "2 cases came from benchmarks" in err


def test_a_folder_may_hold_a_readme_but_one_bad_file_stops_it_all(memjudge, workspace, tmp_path):
    folder = tmp_path / "own"
    folder.mkdir()
    files = {"README.md": "# Our cases", "a.md": text_of("reworded.md"), "b.md": "## T-1\n- Level: odd"}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    before = library.list_cases(workspace)
    status, _, err = memjudge("cases", "import", folder)
    assert (status, "b.md, line 2" in err, library.list_cases(workspace)) == (2, True, before)
    (folder / "b.md").unlink()
    status, out, err = memjudge("cases", "import", folder)
    assert (status, out) == (0, "Cases: 0 added, 4 updated, 0 unchanged.\n")
    assert "README.md holds no cases, and was passed over" in err
