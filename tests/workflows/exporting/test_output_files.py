"""No command replaces a file that somebody else wrote or edited, and the database is its owner's alone."""

import os
import stat
from contextlib import closing

import pytest

from memjudge.settings import Settings
from memjudge.workflows.workspace import Workspace
from tests.builders import flight, judged, load, statuses

COMMANDS = {
    "trials.csv": ("export", "--out"),
    "cases.md": ("cases", "export", "--suite", "c3", "--out"),
    "review.xlsx": ("workbook", "export", "--reviewer", "qa1", "--out"),
    "week.md": ("weekly", "--out"),
    "report.xml": ("report", "--junit"),
    "compare.xml": ("compare", "logs", "other", "--junit"),
    "requests.jsonl": ("judge", "--model", "mine", "--write-requests"),
}


@pytest.fixture(autouse=True)
def _runs(workspace):
    load(workspace, [flight(), judged(), flight(run="other")])


@pytest.mark.parametrize("name", COMMANDS)
def test_only_what_memjudge_wrote_and_nobody_changed_is_replaced(name, memjudge, tmp_path):
    command = *COMMANDS[name], (path := tmp_path / name)
    assert [memjudge(*command)[0] for _ in range(2)] == [0, 0]
    path.write_bytes(edited := path.read_bytes() + b"# mine")
    status, _, said = memjudge(*command)
    assert (status, "--force" in said, path.read_bytes()) == (2, True, edited)
    assert (memjudge(*command, "--force")[0], path.read_bytes() == edited) == (0, False)


def test_one_edited_case_file_stops_the_whole_folder(memjudge, tmp_path):
    command = "cases", "export", "--suite", "c3", "--out", (folder := tmp_path / "cases")
    assert [memjudge(*command)[0] for _ in range(2)] == [0, 0]
    (folder / "C3-LR-01.yaml").unlink()
    (folder / "C3-SU-01.yaml").write_text("id: mine")
    assert (memjudge(*command)[0], (folder / "C3-LR-01.yaml").exists()) == (2, False)
    assert (folder / "C3-SU-01.yaml").read_text() == "id: mine"


def test_the_database_is_never_an_output(workspace, memjudge):
    status, _, said = memjudge("report", "--junit", workspace.database.file, "--force")
    assert (status, "database" in said, len(statuses(workspace))) == (2, True, 3)


def test_an_export_of_nothing_leaves_the_last_one(memjudge, tmp_path):
    memjudge("export", "--out", path := tmp_path / "trials.jsonl")
    before = path.read_bytes()
    status, _, said = memjudge("export", "--out", path, "--where", "status=error")
    assert (status, "left as it is" in said, path.read_bytes()) == (2, True, before)


@pytest.mark.skipif(os.name != "posix", reason="File modes are POSIX's.")
@pytest.mark.parametrize(("before", "after"), [(None, 0o600), (0o644, 0o600), (0o664, 0o660)])
def test_the_database_is_its_owners_alone_unless_a_group_shares_it(tmp_path, before, after):
    settings = Settings(home=tmp_path / "new", db=None)
    Workspace(settings).close()
    if before:
        (settings.folder / "memjudge.db").chmod(before)
    with closing(Workspace(settings)):
        modes = {
            stat.S_IMODE(path.stat().st_mode)
            for path in settings.folder.glob("memjudge.db*")
            if path.is_file()
        }
    assert (modes, stat.S_IMODE(settings.folder.stat().st_mode)) == ({after}, 0o700)
