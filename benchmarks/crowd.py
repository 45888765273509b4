"""Twenty reviewers in one queue, each in a real browser window."""

import asyncio
import random

from playwright.async_api import Browser, Page, async_playwright

from benchmarks.browsing import STOPWATCH, WINDOW
from benchmarks.team import REVIEWERS, Team
from tests.browser.driver import CHROMIUM_FLAGS, Server, chromium_path

SECONDS_A_TRIAL = 1, 3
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


def press_ms(team: Team, server: Server, presses: int) -> tuple[list[float], list[float]]:
    """For each press of each reviewer: until the next trial is on screen, and until the verdict is saved."""
    laps = asyncio.run(_crowd(team, server, team.new_queue().pk, presses))
    return [shown for shown, _ in laps], [saved for _, saved in laps]


async def _crowd(team: Team, server: Server, queue: int, presses: int) -> list[tuple[float, float]]:
    async with async_playwright() as playwright:
        shell = chromium_path("chromium-headless-shell")
        browser = await playwright.chromium.launch(executable_path=shell, args=CHROMIUM_FLAGS)
        pages = [await _seated(browser, team, server, name, queue) for name in REVIEWERS]
        laps = await asyncio.gather(*(_review(page, presses) for page in pages))
        await browser.close()
    return [lap for own in laps for lap in own]


async def _seated(browser: Browser, team: Team, server: Server, name: str, queue: int) -> Page:
    context = await browser.new_context(viewport=WINDOW)
    await context.add_cookies([team.cookie(name, server)])
    page = await context.new_page()
    await page.goto(f"{server.url}/review?queue={queue}")
    await page.wait_for_selector("[data-trial]")
    return page


async def _review(page: Page, presses: int) -> list[tuple[float, float]]:
    laps = []
    for _ in range(presses):
        trial = await page.evaluate("document.querySelector('[data-trial]').dataset.trial")
        await page.evaluate(STOPWATCH, ["keydown", f'[data-trial]:not([data-trial="{trial}"])'])
        await page.evaluate(SAVED)
        await asyncio.sleep(random.uniform(*SECONDS_A_TRIAL))
        await page.keyboard.press("p")
        laps.append(tuple(await page.evaluate("Promise.all([window.lap, window.saved])")))
    return laps
