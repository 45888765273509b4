"""A damaged, oversized or interrupted import gets a message, and changes nothing."""

import gzip
import json
import random
import sqlite3
from contextlib import closing

import pytest

from memjudge.domain.case import Case
from memjudge.errors import InputError
from memjudge.formats.io import archives, json_records, yaml_file
from memjudge.formats.io.source import SourceFile
from memjudge.formats.tables import sheets
from memjudge.store import trials
from memjudge.text import Language
from memjudge.workflows.importing.options import ImportOptions
from memjudge.workflows.importing.pipeline import import_files
from memjudge.workflows.importing.steps import resolving
from tests.builders import ROOT, agent, flight, jsonl, load, statuses, user
from tests.formats.tables.files import bytes_of, csv_of, export, put, rezipped, xlsx_of

ROUNDS = 60
SHEET = "xl/worksheets/sheet1.xml"
ROWS = [
    ["用例ID", "输入", "输出", "工具调用", "判定", "人工判定", "时间", "重复"],
    ["A", "去成都", '有"两班"\n', '[{"name": "a", "args": {}}]', "通过", "不通过", "2026/4/13 9:00", 1],
    ["B", "吃什么", "拍黄瓜", "", "不通过", "", "13.04.2026", 2],
]
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
JUNK = [
    b"",
    b"\x00",
    b"\xff",
    b'"',
    b"\n",
    b",",
    b"[",
    b"{",
    b"}",
    b"<",
    b"9" * 30,
    b"-",
    b"\\ud800",
    b"\xe4\xb8",
]
ODD = [
    None,
    True,
    -1,
    1e400,
    10**30,
    "",
    " ",
    "\x00",
    "x" * 500,
    "[",
    "99/99/9999",
    [],
    [None],
    [[]],
    [{}],
    {},
]
ODD += [{"": 1}, {"role": 1}, [{"role": "user"}], [{"source": "human"}], {"before": 1}, {"function": {}}]
KEYS = [
    *ROWS[0],
    "id",
    "run",
    "agent",
    "messages",
    "tags",
    "tags. ",
    "config",
    "score",
    "error",
    "today",
    "title",
]
KEYS += ["verdicts", "memory", "expected", "reviewer", "note", "failure_kind", "difficulty", "suite", "part"]
KEYS += ["memjudge_record", "model", "judge", "label", "status", "result", "human.x", "sub_dimension"]


def damaged(content, draw):
    at = draw.randrange(len(content))
    rest = content[at + draw.choice([0, 1, 5, 40]) :] if draw.random() < 0.85 else b""
    return content[:at] + draw.choice(JUNK) + rest


def contents(workspace):
    with closing(sqlite3.connect(workspace.database.file)) as database:
        return [line for line in database.iterdump() if "VALUES('changes'," not in line]  # Only a counter.


def changes(database):
    """Goes up whenever another connection commits one."""
    return database.execute("PRAGMA data_version").fetchone()


def files(kind, workspace, draw):
    book = xlsx_of(ROWS, merged=["B2:B3"])
    whole = {
        "csv": csv_of(ROWS).encode("gb18030"),
        "xlsx": book,
        "json": json.dumps({"results": RECORDS}, indent=1, ensure_ascii=False).encode(),
        "jsonl": jsonl(RECORDS).encode(),
        "gzip": gzip.compress(jsonl(RECORDS).encode(), mtime=0),
        "export": export(workspace, "csv"),
    }
    for _ in range(ROUNDS):
        if kind == "sheet":
            member = draw.choice([SHEET, SHEET, "xl/sharedStrings.xml", "xl/workbook.xml", "xl/styles.xml"])
            yield rezipped(book, member, lambda content: damaged(content, draw))
        elif kind == "values":
            odd = {key: draw.choice(ODD) for key in draw.sample(KEYS, 2)}
            yield bytes_of([*draw.choice([[], RECORDS[:1]]), RECORDS[1] | odd])
        else:
            yield damaged(whole[kind], draw)


@pytest.mark.parametrize("kind", ["csv", "xlsx", "sheet", "json", "jsonl", "values", "gzip", "export"])
def test_a_damaged_file_gets_a_message_and_changes_nothing(workspace, kind):
    load(workspace, [flight(time="2026-04-13")])
    refused = 0
    with closing(sqlite3.connect(workspace.database.file)) as watcher:
        for number, content in enumerate(files(kind, workspace, random.Random(kind))):
            before = changes(watcher)
            try:
                texts = put(workspace, content, "坏.dat", run=f"run-{number}", as_read=True).notices
            except InputError as error:
                texts, refused = [error.text], refused + 1
                assert "坏.dat" in texts[0].render(Language.EN)
                assert changes(watcher) == before
            assert all(text.render(language).encode() for text in texts for language in Language)
    assert refused > ROUNDS / 10
    assert export(workspace, "xlsx")


def test_an_interrupted_import_changes_nothing(workspace, monkeypatch):
    load(workspace, [flight(id="t")], run="week")
    before, told = contents(workspace), []
    monkeypatch.setattr(trials, "BATCH", 10)

    def interrupt(done, size):
        told.append((done, size))
        if len(told) == 2:
            raise KeyboardInterrupt

    rows = csv_of([["问题", "回答"], *([f"问{n}", "答" * 200] for n in range(200))]).encode()
    both = [SourceFile.of_bytes("a.csv", b"id,human\nt,fail\n"), SourceFile.of_bytes("b.csv", rows)]
    with pytest.raises(KeyboardInterrupt):
        import_files(workspace, both, ImportOptions(run="week"), interrupt)
    assert contents(workspace) == before
    assert 0 < told[0][0] < told[1][0] < told[1][1] == len(rows) + 16


def test_long_trials_are_stored_a_few_at_a_time_with_the_same_result(workspace, monkeypatch):
    monkeypatch.setattr(resolving, "_BATCH_BYTES", 100)
    load(workspace, [*[{"case": "C3-MU-02", "messages": [user("去成都"), agent("好")]}] * 3, flight()])
    assert statuses(workspace) == ["fail"] * 3 + ["pass"]


@pytest.mark.parametrize(
    "content",
    [
        "input,output\n问," + "答" * 2000,
        'input,output\n问,"' + "答\n" * 2000,
        jsonl([{"input": "问", "output": "答" * 2000}]),
        {"results": [{"input": "问", "output": "答" * 2000}]},
    ],
    ids=["line", "cell", "lines", "nested"],
)
def test_a_record_past_the_limit_is_refused(workspace, monkeypatch, content):
    monkeypatch.setattr(json_records, "MAX_RECORD", 1000)
    with pytest.raises(InputError, match="longer than 1,000 characters"):
        put(workspace, content, skip_bad=True)


@pytest.mark.parametrize("depth", [201, 100_000])
@pytest.mark.parametrize("wrap", ["{}\n", "[{}]"])
def test_nesting_past_the_limit_is_refused(workspace, depth, wrap):
    with pytest.raises(InputError, match="nested more than 200"):
        put(workspace, wrap.format(f'{{"input": "a", "output": {"[" * depth}{"]" * depth}}}'))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(20)),
            "200,000",
        ),
        ("- 1\n" * 400_000, "200,000"),
        ("a: &a [*a]", "itself"),
        ("- " * 100_000, "itself"),
        ("#" * 2_000_001, "2,000,000 characters"),
        ("a: !!python/object/apply:os.getcwd []", "not valid YAML"),
    ],
    ids=["aliases", "values", "loop", "nesting", "length", "code"],
)
def test_yaml_past_a_limit_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        yaml_file.read_yaml(SourceFile.of_bytes("a.yaml", text.encode()), Case)


def test_a_file_that_unpacks_too_far_is_refused(workspace, monkeypatch):
    monkeypatch.setattr(archives, "ALWAYS_ALLOWED", 1_000_000)
    padding = b" " * 8_000_000
    for content in (gzip.compress(padding), rezipped(xlsx_of(ROWS), SHEET, lambda xml: xml + padding)):
        with pytest.raises(InputError, match="unpacks to"):
            put(workspace, content)


def test_a_stray_cell_far_from_the_table_is_refused(workspace):
    with pytest.raises(InputError, match="spans more than 20,000,000 cells"):
        put(workspace, rezipped(xlsx_of(ROWS), SHEET, lambda xml: xml.replace(b'"H3"', b'"XFD1048576"')))


def test_the_manual_states_each_limit():
    manual = (ROOT / "docs/importing.md").read_text(encoding="utf-8")
    for limit in (
        f"{json_records.MAX_RECORD:,} characters, nested {json_records.MAX_DEPTH} deep",
        f"{yaml_file.MAX_CHARACTERS:,} characters, and {yaml_file.MAX_VALUES:,} values",
        f"{archives.MAX_RATIO} times its size, or {archives.ALWAYS_ALLOWED // 10**6} MB",
        f"{archives.MAX_UNPACKED // 10**9} GB",
        f"{sheets.MAX_UNPACKED // 10**9} GB unpacked, and {sheets.MAX_CELLS:,} cells",
    ):
        assert limit in manual
