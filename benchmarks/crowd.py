"""Twenty reviewers in one queue: one in a real browser, and the others sending what a browser sends."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from playwright.sync_api import Browser

from benchmarks.browsing import STOPWATCH, WINDOW
from benchmarks.team import REVIEWERS, Team
from memjudge.workflows.review.leases import MOST_LEASED
from tests.ui.driver import Server

SECONDS_A_TRIAL = 1, 3
_SECONDS_IN_THE_BROWSER = 0.4, 0.8
# From the key event to the server's acknowledgement, as the verdict bar shows it.
SAVED = """() => {
  window.saved = new Promise((resolve) => addEventListener("keydown", (event) => {
    const sign = document.querySelector("[data-saved]");
    const watch = new MutationObserver(() => {
      if (sign.dataset.saved !== "yes") return;
      watch.disconnect();
      resolve(performance.now() - event.timeStamp);
    });
    watch.observe(sign, { attributes: true });
  }, { once: true, capture: true }));
}"""


def press_ms(browser: Browser, team: Team, server: Server, presses: int) -> list[tuple[float, float]]:
    """For each press: until the next trial is on screen, and until the verdict is saved."""
    queue, enough, (own, *others) = team.new_queue().pk, threading.Event(), REVIEWERS
    with browser.new_context(viewport=WINDOW) as context, ThreadPoolExecutor(len(others)) as pool:
        context.add_cookies([team.cookie(own, server)])
        page = context.new_page()
        page.goto(f"{server.url}/review?queue={queue}")
        page.wait_for_selector("[data-trial]")
        working, laps = [pool.submit(_colleague, team, server, name, queue, enough) for name in others], []
        try:
            time.sleep(SECONDS_A_TRIAL[1])
            for _ in range(presses):
                trial = page.get_attribute("[data-trial]", "data-trial")
                page.evaluate(STOPWATCH, ["keydown", f'[data-trial]:not([data-trial="{trial}"])'])
                page.evaluate(SAVED)
                page.wait_for_timeout(1000 * random.uniform(*_SECONDS_IN_THE_BROWSER))
                page.keyboard.press("p")
                laps.append(tuple(page.evaluate("Promise.all([window.lap, window.saved])")))
        finally:
            enough.set()
        assert all(one.result() for one in working)
    return laps


def _colleague(team: Team, server: Server, name: str, queue: int, enough: threading.Event) -> int:
    """Returns how many verdicts were saved."""
    hand, answered, who = [], [], {"queue": queue, "by": name}
    enough.wait(random.uniform(0, SECONDS_A_TRIAL[1]))
    while True:
        lease_request = {
            "keep": [one["pk"] for one in hand],
            "passed": answered,
            "more": MOST_LEASED - len(hand),
        }
        for one in team.call(server, name, "leases", who | lease_request)["dealt"]:
            card = team.call(server, name, f"trials/{one['pk']}?queue={queue}&by={name}")
            hand.append({"pk": one["pk"], "trial": one["id"], "case_version": card["case_version"]})
        shown = hand.pop(0)
        team.call(server, name, "sightings", {"by": name, "pks": [shown["pk"]]})
        if enough.wait(random.uniform(*SECONDS_A_TRIAL)):
            return len(answered)
        verdict = {"id": uuid4().hex, "verdict": random.choice(["pass", "fail"])}
        assert team.call(server, name, "verdicts", who | shown | verdict) == {"saved": True}
        answered.append(shown["pk"])
