import pytest
from playwright.sync_api import expect

from tests.builders import exported, judged, load, statuses
from tests.postgres_server import crashable  # noqa: F401
from tests.ui.driver import Server, all_saved, press
from tests.workflows.judging.steps import answering, new_job

FETCHED_AHEAD = """() => [2, 3, 4].every(
  (pk) => performance.getEntriesByType("resource").some((entry) => entry.name.includes(`/trials/${pk}?`)))"""


@pytest.mark.postgresql
@pytest.mark.thorough
def test_a_reviewer_judges_on_through_a_restart_of_the_database(workspace, own_postgres, open_page):
    load(workspace, [*(judged("fail", id=name) for name in "abcd"), answering("好", id="e")])
    new_job(workspace)
    url = workspace.settings.db
    with Server(workspace.settings.folder, MEMJUDGE_DB=url, MEMJUDGE_REVIEWER="qa1") as server:
        page, runs = open_page(server, "/review"), open_page(server, "/runs", "zh-CN")
        expect(runs.locator("[data-job]")).to_contain_text("已中断")
        page.wait_for_function(FETCHED_AHEAD)
        press(page, "a", "p")
        all_saved(page)
        own_postgres.crash()
        press(page, "b", "p")
        press(page, "c", "p")
        expect(page.locator("[data-outbox]")).to_contain_text("Not saved yet (2)")
        expect(page.locator("[data-outbox]")).to_contain_text("cannot be reached")
        # First from the list of jobs, which renews itself, and then from a page that is opened anew.
        expect(runs.get_by_role("alert")).to_contain_text("连不上数据库")
        runs.reload()
        expect(runs.get_by_role("alert")).to_contain_text("连不上数据库")
        expect(runs.get_by_test_id("stException")).to_have_count(0)
        own_postgres.start()
        press(page, "d", "p")
        all_saved(page)
    assert statuses(workspace)[:4] == ["pass"] * 4
    assert [len(trial["verdicts"]) for trial in exported(workspace)[:4]] == [2] * 4
