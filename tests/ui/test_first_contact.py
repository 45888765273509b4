"""What a new team meets first: a model to set up, and a file that may not be what it seems."""

import pytest
from playwright.sync_api import expect

from tests.builders import exported, flight, jsonl, load
from tests.ui.driver import button, go_to, on_screen, upload


@pytest.mark.thorough
def test_settings_try_a_model_and_the_data_page_shows_a_misread_and_an_incomplete_record(
    workspace, server, open_page
):
    page = open_page(server, "/settings", "en-US")
    page.get_by_role("tab", name="Judge").click()
    button(page, "Try now").click()
    expect(page.locator("[data-checkups]")).to_contain_text("Set the environment variable ANTHROPIC_API_KEY")

    go_to(page, "Data")
    upload(page, "asked.jsonl", jsonl([{"id": 1, "messages": [{"role": "user", "content": "Hi"}]}]).encode())
    expect(page.get_by_text("Its trial has no reply from the agent")).to_be_visible()
    expect(page.get_by_text("A file may have been misread")).to_be_visible()
    assert exported(workspace) == []

    load(workspace, [flight(id="cut", status="running")])
    page = open_page(server, "/review?trial=cut&run=logs", "en-US")
    on_screen(page, "cut")
    expect(page.locator("[data-incomplete]").first).to_contain_text("still running")
