"""Each role in the browser, and what becomes of a page and its verdicts when a session ends."""

import re
import shutil
from contextlib import closing

import openpyxl
import pytest
from joserfc.jwk import RSAKey
from playwright.sync_api import expect

from memjudge.domain.queue import QueueKind
from memjudge.domain.selection import Selection
from memjudge.settings import Settings
from memjudge.workflows.admin.accounts import managing
from memjudge.workflows.findings.editing import open_finding
from memjudge.workflows.review.queues import make_queue
from memjudge.workflows.review.verdicts import own_work
from memjudge.workflows.workspace import Workspace
from tests.builders import agent, flight, load
from tests.oidc_provider import OidcProvider
from tests.ui.driver import Server, all_saved, button, follow, go_to, nav_link, on_screen, pick, press
from tests.workflows.admin.people import ADMIN, PASSWORD, REVIEWER, VIEWER, enrol

PEOPLE = {
    "bo": {"email": "bo@example.com", "email_verified": True},
    "eve": {"email": "eve@example.com", "email_verified": False},
}
JUDGED = {"source": "judge", "by": "j", "verdict": "pass"}


@pytest.fixture(scope="module")
def team(browser, new_home, tmp_path_factory):
    home = shutil.copytree(new_home, tmp_path_factory.mktemp("team") / "home")
    with closing(Workspace(Settings(home=home, db=None, tz="UTC"))) as workspace, OidcProvider(PEOPLE) as idp:
        enrol(workspace)
        load(workspace, [*(flight(id=name, run="r") for name in "abcd"), flight("上海", id="e", run="r")])
        load(workspace, [{"case": "C3-LR-02", "run": "r", "messages": [agent("好的")], "verdicts": [JUDGED]}])
        open_finding(workspace, [5], title="Stale origin", by=REVIEWER)
        server = Server(
            home, MEMJUDGE_REVIEWER="ignored", MEMJUDGE_OIDC_REVIEWERS="@example.com", **idp.environment
        )
        server.public = server._environment["MEMJUDGE_URL"] = f"http://localhost:{server.port}"
        server.workspace, server.provider = workspace, idp
        with server:
            yield server


def sign_in(page, name):
    page.locator("[name=name]").fill(name)
    page.locator("[name=password]").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.locator("[data-user]")).to_contain_text(name)
    return page


def kept_out(page, role, *paths):
    alert = page.locator("[role=alert]")
    for path in paths:
        follow(page, "/settings")  # Or the last page's refusal would pass for this one's.
        expect(page.locator("[type=password]").first).to_be_visible()
        expect(alert).to_have_count(0)
        follow(page, path)
        expect(alert).to_contain_text(f"This needs the {role} role")


def without(page, *names):
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    for name in names:
        expect(page.get_by_test_id("stApp").get_by_text(name, exact=True)).to_have_count(0)


def only_buttons(page, *names):
    without(page)
    buttons = page.locator(
        '[data-testid="stMain"] button:visible:not(.mj-corner *, [role=combobox] ~ *, [data-save])'
    )
    expect(buttons.filter(has_text=re.compile(r"\w"))).to_have_text([re.compile(name) for name in names])


def downloaded(page, name):
    with page.expect_download() as download:
        page.get_by_role("button", name=name).click()
    return download.value.path()


def test_a_viewer_reads_and_nothing_more(team, open_page):
    page = sign_in(open_page(team, "/review?run=r&trial=b"), VIEWER)
    press(page, "b", "f", "d", "n", "j")
    on_screen(page, "c")
    expect(page.locator(".mj-verdict-bar")).to_have_count(0)
    without(page, "Queues", "Hand test", "Rubrics", "Save as a queue")
    assert page.evaluate("Object.keys(localStorage).filter((key) => key.includes('outbox'))") == []
    for path, shown, allowed in (
        ("/runs", ".mj-cell", ["Export"]),
        ("/trends", "[data-chart=trend]", ["Export"]),
        ("/findings?finding=1", "[data-copy-source]", ["Copy bug report"]),
        ("/weekly", ".mj-report", ["Download"]),
    ):
        follow(page, path)
        expect(page.locator(shown).first).to_be_attached()
        only_buttons(page, *allowed)
    button(page, "Download").click()
    with downloaded(page, ".xlsx").open("rb") as file:
        cells = [cell for sheet in openpyxl.load_workbook(file) for row in sheet for cell in row]
    roots = {cell.hyperlink.target.partition("?")[0].rpartition("/")[0] for cell in cells if cell.hyperlink}
    assert roots == {team.public}
    page.keyboard.press("Escape")
    go_to(page, "Data")
    assert downloaded(page, "Download JSONL").read_text(encoding="utf-8").count("\n") == 6
    expect(page.locator("input[type=file]")).to_have_count(0)
    kept_out(page, "reviewer", "/record", "/queues")
    go_to(page, "Settings")
    page.get_by_label("Current password").fill(PASSWORD)
    without(page, "Accounts", "API tokens", "Save and check")
    for box in page.get_by_label(re.compile("^New password")).all():
        box.fill("another one")
    button(page, "Change password").click()
    expect(page.get_by_text("Your password is changed")).to_be_visible()
    assert page.request.get("/_deck/session").status == 401


def test_a_reviewer_judges_and_cannot_adjudicate_or_change_things(team, open_page):
    queue = make_queue(team.workspace, QueueKind.FILTER, Selection())
    page = sign_in(open_page(team, "/review?run=r&trial=a"), REVIEWER)
    press(page, "a", "p")
    all_saved(page)
    assert own_work(team.workspace, REVIEWER) == [1]
    kept_out(page, "admin", "/review?queue=adjudication", "/rubrics", "/edit?case=C3-MU-02")
    follow(page, "/cases?case=C3-MU-02")
    expect(page.locator(".mj-counts").first).to_be_attached()
    without(page, "Edit", "Retire", "Rubrics")
    nav_link(page, "Calibration")
    expect(page.get_by_test_id("stTopNavDropdownLink")).to_have_text(["Calibration"])
    page.keyboard.press("Escape")
    go_to(page, "Report")
    expect(button(page, "Notes")).to_be_visible()
    only_buttons(page, "Notes", "Download")
    follow(page, "/findings?finding=1")
    expect(page.locator("[data-copy-source]")).to_contain_text(f"{team.public}/review?")

    go_to(page, "Queues")
    page.context.grant_permissions(["clipboard-read"])
    page.evaluate(
        "window.kept = navigator.clipboard; delete Navigator.prototype.clipboard"
    )  # As on plain http.
    page.locator("[data-copy]").click()
    assert page.evaluate("kept.readText()") == f"{team.public}/review?queue={queue.pk}"
    without(page, "Close")


@pytest.mark.thorough
def test_an_admin_manages_accounts_and_tokens_and_signs_out(team, open_page):
    page = sign_in(open_page(team, "/settings"), ADMIN)
    page.get_by_role("tab", name="Accounts").click()
    form = page.locator(".st-key-add-account")
    form.get_by_label("Name").fill("*李雷*")
    form.get_by_label("Password", exact=True).fill(PASSWORD)
    button(page, "Add an account").click()
    expect(page.locator('[data-account="*李雷*"]')).to_contain_text("reviewer")
    pick(page, "Choose an account", ADMIN)
    button(page, "Disable").click()
    expect(page.get_by_role("alert")).to_contain_text("ann is the only admin")

    page.get_by_role("tab", name="API tokens").click()
    page.locator(".st-key-add-token").get_by_label("Name").fill("nightly")
    button(page, "Create a token").click()
    secret = page.locator("[data-copy-source]").inner_text()
    bearer = {"Authorization": f"Bearer {secret}"}
    assert page.request.get("/api/v1/runs", headers=bearer).status == 200
    pick(page, "Choose a token", "nightly")
    expect(page.get_by_text(secret)).to_have_count(0)
    button(page, "Revoke").click()
    expect(page.locator('[data-token="nightly"]')).to_contain_text("revoked")
    assert page.request.get("/api/v1/runs", headers=bearer).status == 401

    page.locator("[data-user]").click()
    button(page, "Sign out").click()
    expect(page).to_have_url(re.compile("/sign-in$"))
    page.goto("/settings")
    expect(page.locator("[name=password]")).to_be_visible()


def test_a_verdict_waits_for_its_author_through_another_persons_session(team, open_page):
    enrol(team.workspace, first="reviewer", second="reviewer")
    page = sign_in(open_page(team, "/review?run=r&trial=b"), "first")
    on_screen(page, "b")
    managing.end_sessions(team.workspace, "first")
    press(page, "b", "f")
    waiting = page.get_by_text("Verdicts by first that are not saved yet: 1.")
    expect(waiting).to_be_visible()
    button(page, "Sign in again").click()
    expect(page.locator("[name=name]")).to_be_visible()
    expect(waiting).to_be_visible()
    sign_in(page, "second")
    press(page, "c", "p")
    all_saved(page)
    expect(waiting).to_be_visible()
    assert [own_work(team.workspace, name) for name in ("first", "second")] == [[], [3]]
    page.request.post(
        "/sign-in", form={"name": "first", "password": PASSWORD}, max_redirects=0
    )  # Another tab.
    expect(page.locator("[data-user]")).to_contain_text("first")
    all_saved(page)
    assert own_work(team.workspace, "first") == [2]


def test_signing_in_through_a_provider(team, browser):
    def choose(name):
        page.get_by_role("link", name="Sign in with 127.0.0.1").click()
        page.get_by_role("link", name=name).click()

    with browser.new_context(locale="en-US") as context:
        page, provider = context.new_page(), team.provider
        page.route("**/static/js/**", lambda route: route.abort())  # Streamlit itself, which is slow to load.
        page.goto(view := f"{team.public}/review?run=r&trial=d")
        for name, refusal in (("eve", "has not verified eve@example.com"), ("Cancel", "was cancelled")):
            choose(name)
            expect(page.get_by_role("alert")).to_contain_text(refusal)
        provider.signing_key = RSAKey.generate_key(2048, {"kid": "1"})
        choose("bo")
        expect(page.get_by_role("alert")).to_contain_text("or failed")
        provider.signing_key = provider.key
        choose("bo")
        expect(page).to_have_url(view)
        assert page.request.get(f"{team.public}/_deck/session").json() == {"user": "bo@example.com"}
        assert not [cookie for cookie in context.cookies() if cookie["name"].startswith("_streamlit_user")]
        managing.set_disabled(team.workspace, "bo@example.com", True)
        page.reload()
        choose("bo")
        expect(page.get_by_role("alert")).to_contain_text("is disabled")
