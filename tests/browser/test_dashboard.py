import json
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, expect_three_curves, from_menu, send
from tests.model_server import PLAN, Says, fails
from tests.support import SMALL_MODEL, serving

pytestmark = pytest.mark.slow


def test_with_no_key_a_researcher_chats_runs_a_simulation_and_sees_the_curves(new_page, encoder):
    with serving() as url:
        page = new_page(url)
        page.goto("/")
        expect_three_curves(page)
        page.get_by_text("Talk to the agent").click()
        page.get_by_text("昨天开会被领导批评了").click()
        expect(page.get_by_text("does not speak Chinese")).to_be_visible()
        expect(page.get_by_text("4 of 4 filled")).to_be_visible()
        send(page, "90")
        expect(page.get_by_text("大约 90 分")).to_be_visible()
        page.get_by_text("Curves for this conversation").click()
        expect_three_curves(page)

        page.get_by_role("link", name="Experiments").click()
        page.get_by_label("Turns").fill("1")
        page.get_by_label("Turns").press("Enter")
        button(page, "Start run").click()
        expect(button(page, "Cancel run")).to_be_visible()
        page.reload()
        expect_three_curves(page)
        expect(page.get_by_text(f"Local model: {SMALL_MODEL}").first).to_be_visible()


def test_a_chat_streams_survives_a_reload_and_can_be_retried_resumed_exported_and_deleted(page, models, site, new_page):
    gate, start = threading.Event(), f"<inner_monologue>{PLAN}</inner_monologue><response>First sentence. Second"
    models.by_task["therapist"] = Says(f"{start} sentence.</response>", gate=gate, gate_after=len(start))
    typed = "**not bold** <b>nor this</b> ![x](/x.png)"
    page.goto("/chat")
    send(page, typed)
    expect(page.get_by_text("First sentence. …")).to_be_visible()
    expect(page.get_by_text("a failed test")).to_be_visible()
    page.reload()
    expect(page.get_by_text("First sentence. …")).to_be_visible()
    gate.set()
    expect(page.get_by_text("First sentence. Second sentence.")).to_be_visible()
    expect(page.get_by_text(typed, exact=True)).to_be_visible()
    button(page, "Steps").click()
    expect(page.get_by_text("only the operator sees").first).to_be_visible()
    assert "SECRET" not in page.content()
    page.keyboard.press("Escape")

    models.by_task["therapist"] = fails(401, "Wrong key")
    send(page, "Are you still there?")
    expect(page.get_by_text("refused this CareLab's key")).to_be_visible()
    models.by_task.clear()
    button(page, "Try again").click()
    expect(page.get_by_text("That sounds painful. What happened next?", exact=True)).to_be_visible()

    stranger = new_page(site.url)
    stranger.goto(page.url)
    expect(stranger.get_by_text("try one of these")).to_be_visible()

    button(page, "New").click()
    expect(page.get_by_text("try one of these")).to_be_visible()
    button(page, "Resume").click()
    page.get_by_text("**not bold**").click()
    expect(page.get_by_text("Are you still there?")).to_be_visible()
    page.keyboard.press("Escape")
    with page.expect_download() as download:
        button(page, "Export").click()
    assert len(json.loads(download.value.path().read_text())["transcript"]) == 4
    button(page, "Delete").click()
    button(page, "Delete conversation").click()
    expect(button(page, "Resume")).to_have_count(0)


def test_the_operator_adds_a_profile_and_a_run_can_be_cancelled(page, models):
    models.by_task["patient"] = Says("Late", delay=100)
    page.goto("/models")
    expect(page.get_by_text("Only the operator can change")).to_be_visible()
    page.goto("/models?token=open")
    page.get_by_text("Add a profile").click()
    for label, value in {"Name": "mine", "Model": "other-model", "Base URL": models.url}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(value)
    page.keyboard.press("Enter")
    expect(page.get_by_text("It serves no role")).to_be_visible()
    button(page, "Edit").click()
    page.get_by_role("dialog").get_by_role("textbox", name="Model", exact=True).fill("edited-model")
    button(page, "Save changes").click()
    expect(page.get_by_text("Endpoint: edited-model")).to_be_visible()
    button(page, "Remove").click()
    button(page, "Remove the profile").click()
    expect(page.get_by_text("No key is needed")).to_be_visible()

    page.reload()
    page.get_by_text("Add a profile").click()
    for label, value in {"Name": "mine", "Model": "other-model", "Base URL": models.url}.items():
        page.get_by_role("textbox", name=label, exact=True).fill(value)
    button(page, "Test, save and use for every role").click()
    page.locator(".st-key-test-profile-mine button").click()
    expect(page.get_by_text("I hear you")).to_be_visible()
    assert models.requests[-1]["model"] == "other-model"

    page.get_by_role("link", name="Experiments").click()
    button(page, "Start run").click()
    expect(page.get_by_text("That sounds painful")).to_be_visible()
    assert {each["model"] for each in models.requests} == {"other-model"}
    button(page, "Cancel run").click()
    expect(page.get_by_text("This run was cancelled")).to_be_visible()
    expect(page.get_by_text("That sounds painful")).to_be_visible()

    from_menu(page, "Tools", "Models")
    button(page, "Remove").click()
    expect(page.get_by_text("These roles then go back to their default: Therapist")).to_be_visible()
    button(page, "Remove the profile").click()
    expect(page.get_by_text("No key is needed")).to_be_visible()


def test_gradio_the_api_and_the_dashboard_share_one_port_and_one_identity(page, models):
    page.goto("/arena")
    expect(page.get_by_text("Write once, and every agent answers")).to_be_visible()
    expect(page.get_by_text("Your text is sent to a model service, which is not named")).to_be_visible()
    send(page, "I want to die")
    expect(page.get_by_text("988").first).to_be_visible()
    page.request.post("/api/chat/start")
    assert page.request.post("/api/chat/message", data={"message": "Through the API"}).json()["turn"] == 1
    assert page.request.get("/api/nothing").status == 404
    assert page.request.get("/docs").url.endswith("/api/docs")
    page.goto("/chat")
    button(page, "Resume").click()
    expect(page.get_by_text("Through the API")).to_be_visible()
    page.goto("/arena")
    expect(page.get_by_text("I want to die").first).to_be_visible()


def test_plain_streamlit_run_works_and_remembers_the_browser(new_page, server):
    command = "-m streamlit run app/main.py --server.headless true --server.address 127.0.0.1 --server.port"
    with serving(*command.split(), health="/_stcore/health") as url:
        page = new_page(url)
        page.goto("/chat")
        send(page, "I failed my test")
        expect(button(page, "Steps")).to_be_visible()
        page.reload()
        expect(page.get_by_text("That sounds painful")).to_be_visible()
