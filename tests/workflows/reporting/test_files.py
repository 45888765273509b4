"""The weekly report as files."""

import io
import re
import zipfile
from html import unescape

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image
from python_calamine import CalamineWorkbook

from memjudge.errors import InputError
from memjudge.text import Language, Translator, catalogue
from memjudge.ui.reporting.documents import fonts, markdown
from memjudge.ui.reporting.documents.blocks import (
    Lines,
    Prose,
    ReportDocument,
    ReportPart,
    TableBlock,
    TextSpan,
)
from memjudge.ui.reporting.documents.files import written
from memjudge.workflows.reporting.weekly.signing import save_notes, sign_off
from tests.builders import give, put_case
from tests.workflows.reporting.steps import ALLERGY, EN, ORDINARY, document, put_run

AWKWARD = [
    "=1+1",
    "- 第一天",
    "$680 到 $1280",
    "300~500元，2~3晚",
    "<b>x</b>",
    "![](http://x.invalid/a)",
    "<r>a|b</r>",
    "3*4*5",
    "_x000D_",
]
MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])


@pytest.fixture
def regressed(workspace):
    put_run(workspace, "a", 16, config={"memory": "one"})
    put_run(
        workspace,
        "b",
        18,
        {**dict.fromkeys([ALLERGY, *ORDINARY[:6]], "f"), ORDINARY[6]: "pe"},
        config={"memory": "two"},
    )
    return workspace


def sheets(content):
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def words(content, kind):
    if kind == "xlsx":
        return "\n".join(str(cell) for rows in sheets(content).values() for row in rows for cell in row)
    page = MARKDOWN.render(content.decode()) if kind == "md" else content.decode().partition("<body>")[2]
    return unescape(re.sub(r"<[^>]*>", "", page))


def picture(workspace, **options):
    try:
        return Image.open(io.BytesIO(written(document(workspace, **options), "png")))
    except InputError:
        pytest.skip("no font with Chinese characters is installed")


@pytest.mark.parametrize("kind", ["html", "md", "xlsx"])
@pytest.mark.parametrize(("language", "other"), [("zh", "en"), ("en", "zh")])
def test_each_file_has_the_whole_report_in_order_and_in_one_language(regressed, kind, language, other):
    t = Translator(Language(language))
    save_notes(regressed, "2026-W18", "v2", None)
    text = words(written(document(regressed, t=t), kind), kind)
    headings = map(t, ("weekly.notes", "weekly.newly_fixed", "weekly.judge", "weekly.cost"))
    places = [text.index(part) for part in (t("weekly.severe"), ALLERGY, "66.7%", "−33.3", *headings)]
    assert places == sorted(places)
    foreign = {w[other] for w in catalogue().values()} - {w[language] for w in catalogue().values()}
    assert [line for line in text.splitlines() if line.strip() in foreign] == []


def test_the_web_page_fetches_nothing_and_links_to_the_dashboard(regressed):
    page = written(document(regressed), "html").decode()
    assert not re.search(
        r"<script|<link|<img|src=|url\(|@import|light-dark\(.", page.replace("light-dark()", "")
    )
    links = set(re.findall(r'href="([^"]*)"', page))
    assert all(link.startswith("http://127.0.0.1:8501/") for link in links)
    assert any(
        f"before=week%3A2026-W16&amp;after=week%3A2026-W18&amp;pair={ALLERGY}" in link for link in links
    )


def test_the_workbook_holds_numbers_and_a_week_without_runs_is_empty(regressed):
    sign_off(regressed, "2026-W18", "qa1")
    give(regressed, f"{ALLERGY}.1", "pass")
    content = written(document(regressed), "xlsx")
    book = sheets(content)
    totals = dict(zip(*book["Totals"], strict=True))
    assert [totals[name] for name in ("Pass rate", "Pass", "Fail", "Error", "p")] == pytest.approx(
        [14 / 21, 14, 7, 1, 2 / 2**7]
    )
    assert [row[2:4] for row in book["Trends"][1:]] == [
        ["2026-W16", 1],
        ["2026-W17", ""],
        ["2026-W18", pytest.approx(14 / 21)],
    ]
    assert (len(book["All cases"]), book["Since the sign-off"][1][3:]) == (
        22,
        [f"{ALLERGY}.1", "Fail", "Pass"],
    )
    assert "xl/charts/chart1.xml" in zipfile.ZipFile(io.BytesIO(content)).namelist()


@pytest.mark.parametrize("kind", ["html", "md", "xlsx"])
def test_users_text_stays_text(workspace, kind):
    for at, text in enumerate(AWKWARD):
        put_case(workspace, {"id": f"X{at}", "title": text, "severe": True, "sub_dimension": text})
    put_run(
        workspace,
        "a",
        results={f"X{at}": "f" for at in range(len(AWKWARD))},
        rest="",
        agent="=cmd|' /C calc'!A0",
    )
    save_notes(workspace, "2026-W16", "\n".join(AWKWARD), None)
    content = written(document(workspace), kind)
    text = words(content, kind)
    assert [awkward for awkward in AWKWARD if text.count(awkward) < 3] == []
    if kind == "xlsx":
        archive = zipfile.ZipFile(io.BytesIO(content))
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist() if "worksheets/" in name)


@given(
    st.text(" \\`*_[]()<>|~$&#;!-+=.:1a中", min_size=1, max_size=12)
    .map(lambda text: " ".join(text.split()))
    .filter(bool)
)
@example("1. one")
@example("&amp;")
@example("---")
def test_any_text_comes_back_from_markdown_as_it_went_in(text):
    line = [TextSpan(text)]
    blocks = [
        Lines([line, line]),
        Lines([[TextSpan(text, "./a?b=(1)", strong=True)]], True),
        Prose(f"{text}\n{text}"),
        TableBlock([text], [line]),
    ]
    found = words(
        markdown.write(ReportDocument(EN, text, [text], [ReportPart("", text, blocks)], [], text, list)), "md"
    )
    assert [line for line in found.splitlines() if line] == [text] * 11


def test_the_picture_leads_with_the_severe_failure_and_long_notes_cannot_overflow_it(regressed):
    image = picture(regressed, t=Translator(Language.ZH))
    wash = [y for y in range(image.height) if image.getpixel((image.width - 50, y)) == (0xFD, 0xE8, 0xE6)]
    assert (image.width, wash[0] < image.height / 3) == (1080, True)
    save_notes(regressed, "2026-W18", "很长" * 5000 + "x" * 5000, None)
    longer = picture(regressed)
    margin = longer.crop((longer.width - 20, 0, longer.width, longer.height))
    assert (longer.height < 6000, margin.getcolors()[0][1], len(margin.getcolors())) == (
        True,
        (255, 255, 255),
        1,
    )


def test_without_a_chinese_font_the_picture_is_refused_with_the_way_out(regressed, monkeypatch, tmp_path):
    for name in ("XDG_DATA_HOME", "XDG_DATA_DIRS"):
        monkeypatch.setenv(name, str(tmp_path))
    fonts._opened.cache_clear()
    chinese = document(regressed, t=Translator(Language.ZH))
    for font, message in ((None, "set MEMJUDGE_FONT"), (tmp_path / "none.ttf", "not a font")):
        with pytest.raises(InputError, match=message):
            written(chinese, "png", font)
    fonts._opened.cache_clear()


def test_the_command_writes_signs_and_takes_notes_as_windows_saves_them(
    regressed, memjudge, tmp_path, monkeypatch
):
    monkeypatch.setenv("MEMJUDGE_URL", "https://qa.example.invalid/memjudge/")
    (tmp_path / "notes.txt").write_bytes("缓存的问题已经回滚，下周复测。\r\n".encode("gb18030"))
    outs = [tmp_path / "周报" / name for name in ("a.HTML", "a.md")]
    arguments = "weekly", "--out", outs[0], "--out", outs[1], "--language", "zh"
    found = memjudge.json(*arguments, "--notes", tmp_path / "notes.txt", "--sign", "--by", "王组长")
    (section,) = found["sections"]
    assert (found["week"], found["signed"]["by"], section["passed"]) == ("2026-W18", "王组长", 14)
    assert section["severe"] == [{"case": ALLERGY, "gravity": "new"}]
    for out in outs:
        assert all(
            part in out.read_text(encoding="utf-8")
            for part in ("下周复测", "王组长", "https://qa.example.invalid/memjudge/review?")
        )
    give(regressed, f"{ALLERGY}.1", "pass")
    frozen, live = memjudge.json(*arguments), memjudge.json(*arguments, "--live")
    assert [one["sections"][0]["passed"] for one in (frozen, live)] == [14, 15]
    assert frozen["since_signed"][0]["changes"] == [
        {"run": "b", "id": f"{ALLERGY}.1", "signed": "fail", "now": "pass"}
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "a.pdf"], ".html, .md, .png, .xlsx"),
        (["--week", "May"], "not a week"),
        (["--agent", "nobody"], "does not exist"),
        (["--sign"], "needs a name"),
        (["--notes", "none.txt"], "none.txt"),
    ],
)
def test_bad_input_exits_2_and_writes_nothing(regressed, memjudge, tmp_path, arguments, message):
    status, _, err = memjudge("weekly", "--out", tmp_path / "a.md", *arguments)
    assert (status, message in err, (tmp_path / "a.md").exists()) == (2, True, False)
