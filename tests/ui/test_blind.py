"""A reviewer with an open blind audit finds none of its verdicts anywhere."""

import io
import re
import zipfile
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from memjudge import bundle
from memjudge.workflows.calibration.audits import draw
from memjudge.workflows.findings.editing import open_finding
from memjudge.workflows.reporting.weekly.signing import sign_off
from memjudge.workflows.review.queues import make_queue
from tests.builders import exported, flight, give, judged, load
from tests.ui.driver import all_saved, button, follow, read, settled
from tests.ui.test_team import overhear
from tests.workflows.review.steps import ALL

CASE = "C3-LR-02"
VIEWS = (
    *("?pooled=1", "arguments", "review?list=1&sort=status", "review?list=1&q=SECRE"),
    *(path.stem for path in sorted(bundle.PAGES.glob("*.py"))),
    *(
        f"{page}?{query}"
        for page in ("", "review")
        for query in ("run=new", f"run=new&case={CASE}", "status=fail")
    ),
    *(
        "review?run=new&trial=waits-1",
        "review?queue=1",
        "review?queue=1&trial=waits-1",
        "review?all=1&stage=unknown",
    ),
    *(
        "review?all=1&cell=any",
        "review?mine=1",
        "runs?run=new",
        "runs?run=old",
        f"cases?case={CASE}",
        "findings?finding=1",
    ),
    *("findings?run=new&trial=waits-1", f"compare?before=old&after=new&pair={CASE}", "weekly?week=2026-W16"),
    *(
        "trends?by=run&split=difficulty",
        "calibration?run=new",
        "edit?run=new&trial=waits-1",
        f"edit?case={CASE}",
    ),
)


def record(name, verdict, said, **fields):
    verdicts = [{"source": "judge", "by": "judge-1", "verdict": verdict, "reason": said}]
    return judged(id=name, verdicts=verdicts, **fields)


def downloads(page):
    """Of every menu on the page, unpacked."""
    for menu in page.get_by_test_id("stPopoverButton").all():
        if re.search("Export|Download|Excel", menu.inner_text()):
            menu.click()
            settled(page)
            yield from files_in(page, page.get_by_test_id("stPopoverBody"))
            page.keyboard.press("Escape")
            expect(page.get_by_test_id("stPopoverBody")).to_have_count(0)
    yield from files_in(page, page)


def files_in(page, place):
    for offer in place.get_by_test_id("stDownloadButton").get_by_role("button").all():
        with page.expect_download() as download:
            offer.click()
        content = download.value.path().read_bytes()
        if zipfile.is_zipfile(packed := io.BytesIO(content)):
            content = b"".join(map((archive := zipfile.ZipFile(packed)).read, archive.namelist()))
        yield content


def tells_of_the_case(page):
    """Whether anything on it leads to, or counts, the audited run's trials of that one case."""
    links = page.locator(".mj a[href*='review?']:not([data-switch], [data-sort]), .mj a[href*='pair=']")
    charts = page.locator("[data-figure]").evaluate_all(
        "all => all.flatMap((one) => JSON.parse(one.dataset.figure).data.map((trace) => trace.customdata))"
        ".flat(2).filter(Boolean)"
    )
    for address in [*links.evaluate_all("all => all.map((a) => a.href)"), *charts]:
        query = parse_qs(urlsplit(address).query)
        is_apart = (
            "new" in query.get("run!", ()) or query.get("run") == ["old"] or query.get("week") == ["2026-W16"]
        )
        if "waits" in address or (CASE in address and not is_apart):
            return address
    return None


def test_no_page_or_download_shows_a_verdict_that_waits_for_the_reviewer(open_page, workspace, server):
    load(workspace, [record("seen", "fail", "OPEN", time="2026-04-13"), flight(time="2026-04-13")], run="old")
    waiting = [record(f"waits-{n}", "fail", "SECRET", time="2026-04-20") for n in (1, 2)]
    load(workspace, [*waiting, flight(id="known", time="2026-04-20")], run="new")
    give(workspace, "known", "pass", "qa2")
    make_queue(workspace, "filter", ALL)
    open_finding(workspace, [1], title="过敏")
    sign_off(workspace, "2026-W17", "lead")
    audit = draw(workspace, "new", 2, reviews=2)
    give(workspace, "waits-1", "fail", "qa2", reason="SECRET", queue=audit.pk)

    page = open_page(server, "about:blank")
    heard, files = overhear(page), []
    page.goto("/")
    expect(page.locator("[data-language]")).to_be_visible()
    for view in VIEWS:
        follow(page, f"/{view}")
        settled(page)
        expect(page.get_by_test_id("stException")).to_have_count(0)
        assert (view, tells_of_the_case(page), page.locator('[data-trial^="waits"]').count()) == (
            view,
            None,
            0,
        )
        files += (
            downloads(page)
            if view in ("data", "review?run=new", "review?queue=1", "runs?run=old", "weekly?week=2026-W16")
            else ()
        )
    asked = {"workspace": workspace.id}
    large = [page.request.get("/_deck/trials.jsonl", params=asked | only) for only in ({}, {"run": "old"})]
    assert [one.status for one in large] == [403, 200]
    told = [heard(), b"".join(files), large[0].body() + large[1].body()]
    assert [(b"SECRET" in one, b"OPEN" in one) for one in told] == [(False, True)] * 3

    follow(page, f"/review?queue={audit.pk}")
    name = page.locator("[data-trial^=waits]").get_attribute("data-trial")
    page.locator(".mj-whence a").click()
    expect(page.locator("[data-blinded]")).to_contain_text("2 trials of new wait for your blind answer")
    page.go_back()
    read(page, name)
    page.keyboard.press("f")
    all_saved(page)
    page.keyboard.press("k")
    button(page, "See all the verdicts").click()
    expect(page.locator("[data-history]")).to_contain_text("SECRET")
    page.keyboard.press("s")
    expect(page.locator("[data-trial]")).not_to_have_attribute("data-trial", name)
    expect(page.locator("[data-status]")).to_have_count(0)

    follow(page, "/runs?run=new")
    page.locator(".st-key-blinded-grid").get_by_role("button", name="Show anyway").click()
    button(page, "Show the verdicts").click()
    expect(page.locator(".mj-grid .mj-cell.is-fail")).to_have_count(2)
    assert tells_of_the_case(page)
    other = ({"waits-1", "waits-2"} - {name}).pop()
    give(workspace, other, "fail", queue=audit.pk)
    blind = {one["id"]: one["verdicts"][-1]["blind"] for one in exported(workspace) if "waits" in one["id"]}
    assert blind == {name: True, other: False}
