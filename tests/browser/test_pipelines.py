import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, choose, download
from tests.model_server import RESPONSE

pytestmark = pytest.mark.slow


def test_a_cell_is_edited_and_rerun_beside_the_original(page, models):
    page.request.post("/api/chat/start")
    page.request.post("/api/chat/message", data={"message": "I failed my test"})
    page.goto("/pipelines")
    expect(page.get_by_text("only the operator sees").first).to_be_visible()
    assert "SECRET" not in page.content()
    button(page, "First step").click()
    expect(page.get_by_text("Step 1 of 4")).to_be_visible()
    button(page, "Next step").click()
    expect(button(page, "Edit and rerun")).to_have_count(1)

    page.goto("/pipelines?token=open")
    models.by_task["other"] = "<inner_monologue>x</inner_monologue><response>A branch speaks.</response>"
    expect(button(page, "Edit and rerun")).to_have_count(2)  # they appear in any order
    button(page, "Edit and rerun").nth(1).click()
    page.get_by_role("textbox", name="1. system").fill("My own prompt.")
    button(page, "Run from here").click()
    expect(page.locator(".changes ins")).to_have_text("A branch speaks.")
    expect(page.get_by_test_id("stChatMessage").nth(1)).to_contain_text(RESPONSE)
    expect(page.get_by_text("Changed", exact=True)).to_have_count(1)
    assert models.requests[-1]["messages"][0]["content"] == "My own prompt."
    assert "A branch speaks." in json.dumps(json.loads(download(page, "Export this branch as a notebook")))


def test_a_turn_has_an_address_that_never_shows_another(page, models):
    def say(message):
        assert page.request.post("/api/chat/message", data={"message": message}).ok

    message = page.get_by_test_id("stChatMessage").first
    page.request.post("/api/chat/start")
    say("The first thing")
    page.goto("/pipelines")
    expect(message).to_contain_text("The first thing")
    page.wait_for_url("**/pipelines?id=*")
    say("The second thing")
    button(page, "First step").click()
    expect(page.get_by_text("Step 1 of 4")).to_be_visible()
    page.reload()
    expect(message).to_contain_text("The first thing")
    choose(page, "Turn", "Turn 2")
    expect(message).to_contain_text("The second thing")
    page.goto("/pipelines?id=gone")
    expect(page.get_by_text("does not exist, or was deleted")).to_be_visible()
    expect(page.get_by_test_id("stChatMessage")).to_have_count(0)
