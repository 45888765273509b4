"""How long each page takes under filters and searches, in a real browser."""

from collections import defaultdict
from collections.abc import Collection

from playwright.sync_api import Browser

from benchmarks.browsing import LANDMARKS, WINDOW
from benchmarks.team import LEAD, Team
from tests.ui.driver import Server

# As a link in the page does it. It ends with the first frame after the new page's script has ended.
FOLLOW = """([address, selector, gone]) => new Promise((resolve) => {
  const start = window.followedAt = performance.now();
  history.pushState({}, "", address);
  dispatchEvent(new PopStateEvent("popstate", { state: {} }));
  window.painted = null;
  const look = () => {
    if (!window.painted && document.querySelector(selector)) {
      window.painted = new Promise((done) => setTimeout(() => done(performance.now() - start)));
    }
    const isDone = document.querySelector('[data-test-script-state="notRunning"]')
      && document.querySelector(selector) && !document.querySelector(gone);
    if (isDone || performance.now() - start > 120000) setTimeout(() => resolve(performance.now() - start));
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
})"""
# From the same start, to the first frame in which every chart in the window is drawn. Null without any.
CHARTS = """() => new Promise((resolve) => {
  const isInView = (chart) => chart.getBoundingClientRect().top < innerHeight;
  const charts = [...document.querySelectorAll("[data-figure]")].filter(isInView);
  const look = () => charts.every((chart) => "drawn" in chart.dataset)
    ? setTimeout(() => resolve(charts.length ? performance.now() - window.followedAt : null))
    : requestAnimationFrame(look);
  look();
})"""
# A page with charts sends its numbers first, so they are timed to the frame that holds them.
_BOTH = f"""async (asked) => {{
  const [ended, charts] = [await ({FOLLOW})(asked), await ({CHARTS})()];
  return [charts ? await window.painted : ended, charts];
}}"""
_SETTINGS, _HAND_TEST = LANDMARKS["Settings"], LANDMARKS["Hand test"]


def views_of(team: Team) -> dict[str, str]:
    """Each address, with something that only the finished page holds."""
    mark, (week, signed, *_), old = LANDMARKS, team.weeks, team.runs[-1]
    overview = "[data-by=week]"
    return {
        "overview": mark["Overview"],
        "overview?agent=agent-1&difficulty=hard": mark["Overview"],
        f"overview?week={week}": mark["Overview"],
        "overview?pooled=1": overview,
        f"overview?run={old}": overview,
        "cases": mark["Cases"],
        "cases?q=过敏": mark["Cases"],
        "cases?case=C3-MU-02": ".mj-cells",
        "runs": mark["Runs"],
        f"runs?run={old}&difficulty=hard": mark["Runs"],
        "record": _HAND_TEST,
        f"review?run={team.runs[0]}": mark["Review"],
        "review?status=fail&reviewed=no": mark["Review"],
        "review?sub_dimension=MU&difficulty=hard": mark["Review"],
        "review?status=error": mark["Review"],
        "review?suite=c3&trial=t7": mark["Review"],
        "review?suite=c3&cell=false_pass": mark["Review"],
        "review?queue=2": mark["Review"],
        "review?list=1&sort=status": "[data-listed]",
        "review?list=1&q=过敏": "[data-listed] mark",
        "review?wrong=search_flights(origin)": mark["Review"],
        "arguments": mark["Wrong arguments"],
        "queues": mark["Queues"],
        "findings": "[data-suggestions]",
        "findings?finding=1": "[data-progress]",
        "calibration": mark["Calibration"],
        "calibration?agent=agent-1&difficulty=hard": overview,
        "rubrics": mark["Rubrics"],
        "trends": mark["Trends"],
        "trends?split=difficulty": mark["Trends"],
        "trends?by=run&agent=agent-1": mark["Trends"],
        "compare": mark["Compare"],
        f"compare?before={signed}&after={week}": mark["Compare"],
        "weekly": mark["Report"],
        f"weekly?week={signed}": mark["Report"],
        "data": mark["Data"],
        "settings": _SETTINGS,
    }


def view_ms(
    browser: Browser, team: Team, server: Server, rounds: int, only: Collection[str] = ()
) -> dict[str, list[tuple[float, float | None]]]:
    """To the numbers, and to the charts. Each visit comes from another page, and follows a new verdict."""
    laps, trials = defaultdict(list), team.anywhere()
    views = {view: mark for view, mark in views_of(team).items() if not only or view.startswith((*only,))}
    with browser.new_context(viewport=WINDOW) as context:
        context.add_cookies([team.cookie(LEAD, server)])
        page = context.new_page()
        page.goto(f"{server.url}/settings")
        page.wait_for_selector(_SETTINGS)
        page.wait_for_function("window.Plotly")  # It loads while a page is idle.
        for view, mark in [*views.items()] * rounds:
            other, gone = ("record", _HAND_TEST) if view == "settings" else ("settings", _SETTINGS)
            page.evaluate(FOLLOW, [f"/{other}", gone, "no-such-thing"])
            team.review(server, LEAD, next(trials))
            page.wait_for_timeout(200)
            laps[view].append(page.evaluate(_BOTH, [f"/{view}", f"{mark}, .mj-notice.is-bad", gone]))
            assert page.locator(mark).count(), f"{view}: {page.inner_text('body')}"
    return laps
