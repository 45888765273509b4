"""Times in a real browser. Each ends when the page has painted what the user came for."""

import time
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser

from tests.ui.driver import READING_MS, WHOLE_COMMAND, Server, all_saved, nav_link

WINDOW = {"width": 1440, "height": 900}
LANDMARKS = {
    "Cases": ".mj-coverage",
    "Runs": ".mj-grid",
    "Hand test": ".st-key-start-round",
    "Review": "[data-trial]",
    "Queues": ".st-key-make",
    "Findings": "[data-suggestions]",
    "Calibration": "[data-by=week]:has(a[href*=cell])",
    "Rubrics": "[class*=st-key-name-]",
    "Trends": ".mj-steps",
    "Compare": "[data-regressed]",
    "Wrong arguments": "[data-arguments]",
    "Report": ".mj-report",
    "Data": ":is([data-testid=stDownloadButton], [data-testid=stLinkButton])",
    "Settings": ".st-key-yaml-tools textarea",
    "Overview": "[data-latest]",
}
# From the input event's own time stamp to the end of the frame that first holds the selector.
STOPWATCH = """([type, selector]) => {
  window.lap = new Promise((resolve) => addEventListener(type, (event) => {
    const look = () => document.querySelector(selector)
      ? setTimeout(() => resolve(performance.now() - event.timeStamp))
      : requestAnimationFrame(look);
    requestAnimationFrame(look);
  }, { once: true, capture: true }));
}"""


def start_seconds(browser: Browser, home: Path) -> float:
    """From launching the server to the Overview, in a browser with an empty cache."""
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        start = time.perf_counter()
        with Server(home, WHOLE_COMMAND) as server:
            page.goto(server.url)
            page.wait_for_function("selector => document.querySelector(selector)", arg=LANDMARKS["Overview"])
            return time.perf_counter() - start


def switch_ms(browser: Browser, server: Server, rounds: int) -> dict[str, list[float]]:
    """A click in the navigation bar. The first round, which loads each page's scripts, is listed too."""
    laps = defaultdict(list)
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_selector(LANDMARKS["Overview"])
        for _ in range(rounds):
            for name, selector in LANDMARKS.items():
                page.wait_for_timeout(700)
                entry = nav_link(page, name)
                page.evaluate(STOPWATCH, ["click", selector])
                entry.click()
                laps[name].append(page.evaluate("window.lap"))
    return laps


def key_press_ms(browser: Browser, server: Server, presses: int) -> list[float]:
    """P on one trial, to the next on screen, in a queue of every trial."""
    laps = []
    with browser.new_context(viewport=WINDOW) as context:
        page = context.new_page()
        page.goto(f"{server.url}/review?suite=c3")
        for _ in range(presses):
            trial = page.get_attribute("[data-trial]", "data-trial")
            page.wait_for_timeout(READING_MS)
            page.evaluate(STOPWATCH, ["keydown", f'[data-trial]:not([data-trial="{trial}"])'])
            page.keyboard.press("p")
            laps.append(page.evaluate("window.lap"))
        all_saved(page)
    return laps
