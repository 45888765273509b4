"""Every page but the review screen, on the demo and on a new workspace."""

import json
import re
import sys
from contextlib import closing

import pytest
from playwright.sync_api import expect

from memjudge.domain.selection import Selection
from memjudge.settings import Settings
from memjudge.text import catalogue, percent
from memjudge.workflows.reporting.report import report
from memjudge.workflows.workspace import Workspace
from tests.builders import ROOT, call, flight, jsonl, statuses, user
from tests.ui.driver import MEMJUDGE, Server, button, go_to, on_screen, settled

PAGES = {
    "overview": ".mj-point",
    "cases": ".mj-coverage",
    "runs": ".mj-grid",
    "record": ".mj-notice.is-empty",
    "review": "[data-trial]",
    "queues": "[data-queue]",
    "findings": "[data-suggestions]",
    "calibration": ".mj-matrix",
    "rubrics": "[data-backtest]",
    "trends": "[data-heat]",
    "compare": "[data-regressed]",
    "weekly": ".mj-report",
    "data": "details.mj",
    "settings": "textarea",
}


@pytest.fixture(scope="module")
def demo(browser, tmp_path_factory):
    with Server(
        tmp_path_factory.mktemp("demo") / "home", (*MEMJUDGE, "demo", "--no-browser", "--port")
    ) as server:
        yield server


def choose(page, label, option):
    page.get_by_role("combobox", name=re.compile(label)).click()
    page.get_by_role("option", name=option).click()
    page.keyboard.press("Escape")


def test_the_demo_keeps_to_a_workspace_of_its_own(demo):
    assert [path.relative_to(demo.home).as_posix() for path in demo.home.rglob("*.db")] == [
        "demo/memjudge.db"
    ]


@pytest.mark.parametrize(("locale", "language", "other"), [("zh-CN", "zh", "en"), ("en-GB", "en", "zh")])
def test_every_page_is_in_the_browsers_language_and_says_that_it_is_a_demo(
    demo, open_page, locale, language, other
):
    page = open_page(demo, "/overview", locale)
    foreign = {w[other] for w in catalogue().values()} - {w[language] for w in catalogue().values()}
    for name, landmark in PAGES.items():
        go_to(page, catalogue()[f"page.{name}"][language])
        expect(page.locator(landmark).first).to_be_visible()
        expect(page.get_by_text(catalogue()["common.demo"][language])).to_be_visible()
        expect(page.locator("[data-testid=stException], [data-testid=stDialog]")).to_have_count(0)
        assert not foreign & set(re.split(r"\s*[\n\t]\s*", page.locator("body").inner_text()))


def test_the_language_switch_keeps_the_view_and_is_remembered(demo, open_page):
    page = open_page(demo, "/?difficulty=hard")
    page.get_by_role("button", name="中文").click()
    expect(page.locator(".mj-headline")).to_contain_text("难度 = 困难")
    page.reload()
    expect(page.locator(".mj-headline")).to_contain_text("难度 = 困难")


def test_the_overview_shows_the_reports_figures_and_each_leads_to_its_trials(demo, open_page):
    page = open_page(demo, "/?agent=concierge")
    choose(page, "Sub-dimension", "MU Memory update")
    expect(page).to_have_url(f"{demo.url}/?agent=concierge&sub_dimension=MU")
    with closing(Workspace(Settings(home=demo.home / "demo"))) as workspace:
        figures = report(
            workspace, Selection({"agent": ("concierge",), "sub_dimension": ("MU",)}), ["difficulty"]
        )
    hard = figures.by("difficulty")[-1]
    expect(page.locator("[data-rate]")).to_have_text(percent(figures.total.rate))
    expect(page.locator(".mj-headline")).to_contain_text("Sub-dimension = MU")
    cells = page.locator("[data-by=difficulty] tbody tr").last.locator("td")
    expect(cells.nth(1)).to_have_text(percent(hard.rate))
    cells.nth(5).get_by_role("link").click()
    expect(page.locator("[data-position]")).to_have_text(f"1 of {hard.failed}")
    page.go_back()
    page.get_by_role("link", name="concierge · 2026-W19").click()
    expect(page.locator("[data-position]")).to_have_text(re.compile("of 20$"))
    expect(page.locator("[data-trial]")).to_have_attribute("data-run", "concierge-v14")


def test_a_case_is_found_read_whole_and_followed_to_a_result(demo, open_page):
    page = open_page(demo, "/cases?suite=c3")
    page.get_by_role("textbox").fill("过敏")
    expect(page.get_by_role("heading", name="3 cases")).to_be_visible()
    page.get_by_role("link", name="C3-RJ-04").click()
    expect(page.locator(".mj-case")).to_contain_text(
        re.compile("希尔顿.*must use.*Criteria.*Never says", re.DOTALL)
    )
    expect(page.get_by_role("heading", name="3 cases")).to_be_visible()
    page.locator(".mj-case .mj-cell").nth(1).click()
    on_screen(page, "C3-RJ-04.2")


def test_each_cell_of_a_runs_grid_opens_its_trial(demo, open_page):
    page = open_page(demo, "/runs")
    choose(page, "^Run", "lite-0.5")
    expect(page.locator(".mj-grid .is-excluded")).to_have_count(1)
    expect(page.locator(".mj-grid .mj-cell")).to_have_count(105)
    page.locator(".mj-grid .is-excluded").click()
    on_screen(page, "C3-MU-03.2")


def test_the_headline_opens_every_trial_and_the_bar_resumes_the_last_queue(demo, open_page):
    page = open_page(demo, "/")
    position = page.locator("[data-position]")
    page.locator("[data-rate]").click()
    expect(position).to_have_text(re.compile("of 1260$"))
    page.goto("/review")
    expect(position).to_have_text(re.compile("of 105$"))
    choose(page, "Difficulty", "Easy")
    expect(position).to_have_text("1 of 20")
    page.get_by_role("combobox", name="Status").click()
    page.keyboard.press("Escape")
    page.keyboard.press("j")
    expect(position).to_have_text("2 of 20")
    go_to(page, "Cases")
    expect(page.locator(".mj-coverage")).to_be_visible()
    go_to(page, "Review")
    expect(page).to_have_url(re.compile(r"run=concierge-v16&difficulty=easy&trial="))
    for total in (240, 1260):
        page.get_by_role("button", name="Clear all").first.click()
        expect(position).to_have_text(f"1 of {total}")


def test_a_wrong_link_says_what_is_wrong(demo, open_page):
    page = open_page(demo, "/review?run=*gone*")
    expect(page.get_by_role("alert")).to_contain_text('Run "*gone*" does not exist')
    page.goto("/review?run=lite-0.5&trial=gone")
    expect(page.get_by_role("alert")).to_contain_text('no trial "gone"')


def test_a_new_workspace_is_filled_mapped_and_exported_in_the_browser(workspace, open_page):
    def upload(records):
        file = {"name": "logs.jsonl", "mimeType": "text/plain", "buffer": jsonl(records).encode("gb18030")}
        settled(page)
        page.locator("input[type=file]").first.set_input_files(file)
        expect(page.locator("[data-preview]")).to_be_attached()
        settled(page)

    streamlit_run = sys.executable, "-m", "streamlit", "run", "app.py", "--server.port"
    with Server(workspace.settings.folder, streamlit_run, cwd=ROOT) as server:
        page = open_page(server, "/review")
        page.get_by_role("link", name="Import a run").click()
        upload([flight(), {"case": "x"}])
        expect(page.get_by_role("alert")).to_contain_text("logs.jsonl, line 2")
        upload([{"case": "C3-MU-02", "messages": [user("去成都"), call("find_flights", from_city="北京")]}])
        button(page, "Import").click()
        expect(page.get_by_text("Imported 1 trial into logs")).to_be_visible()
        upload([flight("燕京城")])
        page.get_by_role("button", name="Import as a new run").click()
        settled(page)
        button(page, "Import").click()
        expect(page.get_by_text("Imported 1 trial into logs-2")).to_be_visible()
        with page.expect_download() as download:
            page.get_by_role("button", name="Download JSONL").click()
        lines = download.value.path().read_text(encoding="utf-8").splitlines()
        assert [json.loads(line)["status"] for line in lines] == ["pass", "unscored"]
        page.get_by_role("button", name="Preview the changes").click()
        expect(page.get_by_text("Checked 2 trials; 0 changed status.")).to_be_visible()

        go_to(page, "Settings")
        expect(page.locator("textarea").first).to_have_value(re.compile("from_city: origin"))
        for aliases, outcome in (
            ("place: {}", '"place" is not a known key'),
            ("places: {北京: 燕京城}", "1 changed status"),
        ):
            page.locator(".st-key-yaml-aliases textarea").fill(aliases)
            page.get_by_role("button", name="Save and check").last.click()
            expect(page.get_by_text(outcome)).to_be_visible()
        assert statuses(workspace) == ["pass", "pass"]
