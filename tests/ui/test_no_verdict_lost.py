import json
import subprocess
import sys
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect

from memjudge.settings import Settings
from memjudge.workflows.workspace import Workspace
from tests.builders import exported, judged, load, statuses
from tests.ui.driver import all_saved, go_to, on_screen, press

TRIALS = [judged("fail", id=name) for name in "abcd"]
FETCHED_AHEAD = """() => [2, 3, 4].every(
  (pk) => performance.getEntriesByType("resource").some((entry) => entry.name.includes(`/trials/${pk}?`)))"""


def test_verdicts_given_while_the_server_is_down_arrive_when_it_is_back(workspace, server, open_page):
    load(workspace, TRIALS)
    page = open_page(server, "/review")
    page.wait_for_function(FETCHED_AHEAD)
    press(page, "a", "p")
    all_saved(page)
    server.kill()
    press(page, "b", "p")
    press(page, "c", "n")
    page.keyboard.type("pf" * 30, delay=100)  # Long enough for Streamlit to give up and raise its own dialog.
    page.get_by_role("button", name="P Pass").click()
    press(page, "d", "k")
    expect(page.locator("[data-saved]")).to_have_text("Not saved yet: 2")
    expect(page.locator(".mj-card-head")).to_contain_text("Pass: not saved yet")
    expect(page.locator("[data-outbox]")).to_contain_text("b, c")
    server.start()
    all_saved(page)
    assert statuses(workspace) == ["pass", "pass", "pass", "fail"]
    assert exported(workspace)[2]["verdicts"][-1]["reason"] == "pf" * 30
    expect(page.locator("[data-test-connection-state=CONNECTED]")).to_have_count(1, timeout=70_000)
    press(page, "c", "j")
    press(page, "d", "p")
    all_saved(page)
    assert statuses(workspace) == ["pass"] * 4


@pytest.mark.thorough
def test_unsent_verdicts_outlive_the_tab_and_a_lost_answer_doubles_nothing(workspace, server, open_page):
    load(workspace, TRIALS)
    page = open_page(server, "/review")
    # The first request reaches the server and its answer is lost; the others never leave.
    page.route("**/_deck/verdicts*", lambda route: route.abort())
    page.route("**/_deck/verdicts*", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "a", "p")
    press(page, "b", "p")
    page.reload()
    expect(page.locator("[data-saved]")).to_have_text("Not saved yet: 2")
    go_to(page, "Cases")
    expect(page.locator("[data-outbox]")).to_contain_text("Not saved yet (2)")
    later = page.context.new_page()
    page.close()
    later.goto("/review?run=logs&trial=d")
    on_screen(later, "d")
    all_saved(later)
    assert [len(trial["verdicts"]) for trial in exported(workspace)] == [2, 2, 1, 1]


@pytest.mark.thorough
def test_a_verdict_waits_for_its_own_workspace(workspace, server, open_page, tmp_path):
    load(workspace, TRIALS)
    other = Workspace(Settings(home=tmp_path / "other"))
    load(other, TRIALS)
    page = open_page(server, "/review")
    press(page, "a", "j", "k")
    server.kill()
    press(page, "a", "p")
    server.home = other.settings.folder
    server.start()
    with page.expect_response(lambda response: "verdicts" in response.url) as refused:
        pass
    assert refused.value.status == 403
    server.kill()
    server.home = workspace.settings.folder
    server.start()
    expect(page.locator("[data-outbox]")).to_be_empty()
    assert (statuses(workspace)[0], statuses(other)[0]) == ("pass", "fail")
    other.close()


def test_another_site_cannot_give_a_verdict(workspace, server):
    load(workspace, TRIALS)
    verdict = {"id": "v", "pk": 1, "trial": "a", "case_version": 1, "by": "x", "verdict": "pass"}
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{server.url}/_deck/verdicts", json.dumps(verdict).encode())
    assert statuses(workspace)[0] == "fail"


CHECK_ORIGIN = """
import asyncio, sys
from streamlit.web.server.server_util import is_url_from_allowed_origins
from memjudge.ui.app.server import lifespan

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        print("tried", arguments)
        raise OSError

async def main():
    async with lifespan(None):
        sys.addaudithook(refuse)
        print(is_url_from_allowed_origins("http://elsewhere.invalid"))

asyncio.run(main())
"""


def test_a_foreign_origin_makes_streamlit_contact_no_host():
    assert (
        subprocess.run([sys.executable, "-c", CHECK_ORIGIN], capture_output=True, text=True).stdout
        == "False\n"
    )


def test_a_note_that_loses_the_focus_by_itself_gives_no_verdict(workspace, server, open_page):
    load(workspace, TRIALS)
    page = open_page(server, "/review")
    press(page, "a", "n", "x")
    page.evaluate("document.activeElement.blur()")
    page.keyboard.type("pf")
    expect(page.locator("[data-note]")).to_have_value("xpf")
    press(page, "a", "Enter", "p")
    all_saved(page)
    assert statuses(workspace) == ["pass", "fail", "fail", "fail"]
