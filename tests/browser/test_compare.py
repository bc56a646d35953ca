import threading

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, drawn, send
from tests.model_server import RESPONSE, Says, fails
from tests.support import serving

pytestmark = pytest.mark.slow


def test_arms_stream_side_by_side_and_a_blind_vote_reaches_the_table(page, models):
    gate, plan = threading.Event(), "<inner_monologue>SECRET</inner_monologue><response>"
    models.by_task["therapist"] = Says(f"{plan}Left one. Left two.</response>", gate=gate, gate_after=len(plan) + 14)
    models.by_task["baseline"] = Says("Right one. Right two.", gate=gate, gate_after=14)
    page.goto("/compare")
    send(page, "I failed my test", "Write once")
    for words in ("Left one. …", "Right one. …"):
        expect(page.get_by_text(words)).to_be_visible()
    gate.set()
    expect(page.get_by_text("a failed test")).to_be_visible()

    page.goto("/arena")
    expect(page.get_by_text("Write once, and every agent answers")).to_be_visible()
    send(page, "I failed my test")
    expect(page.get_by_text("Right one. Right two.")).to_be_visible()
    expect(page.get_by_role("button", name="A is best")).to_be_visible()
    assert not any(name in page.content() for name in ("baseline", "cbt-discover", "scripted", "SECRET"))
    page.get_by_role("button", name="A is best").dblclick()
    expect(page.get_by_text("Your vote is stored")).to_be_visible()
    expect(page.get_by_text("baseline · scripted").first).to_be_in_viewport()
    page.goto("/compare")
    page.get_by_role("tab", name="Arena votes").click()
    expect(page.get_by_text("Votes: 1. Raters: 1.")).to_be_visible()


def test_the_operator_seats_four_arms_and_a_rater_can_choose_the_last(page, models):
    page.goto("/compare?token=open")
    for number in (3, 4):
        button(page, "Add an arm").click()
        expect(page.get_by_text(f"Model of arm {number}")).to_be_visible()
    page.get_by_role("combobox", name="Arm 3", exact=True).click()
    page.get_by_role("option", name="baseline").click()
    expect(page.get_by_role("combobox", name="Model of arm 3")).to_be_enabled()
    button(page, "Use these arms in the blind arena").click()
    expect(page.get_by_text("The arena now shows these arms")).to_be_visible()
    page.goto("/arena")
    expect(page.get_by_text("Agent D")).to_be_visible()
    send(page, "I failed my test")
    page.get_by_role("button", name="D is best").click()
    expect(page.get_by_text("Your vote is stored")).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="scripted")).to_have_count(4)


def test_a_failed_side_is_retried_alone_and_the_comparison_is_found_again(page, models):
    models.by_task["baseline"] = fails(400, "Content Exists Risk")
    page.goto("/compare")
    send(page, "I failed my test", "Write once")
    expect(page.get_by_text(RESPONSE, exact=True)).to_be_visible()
    expect(page.get_by_text("content filter")).to_be_visible()
    models.by_task["baseline"] = "Second time lucky."
    button(page, "Try this side again").click()
    expect(page.get_by_text("Second time lucky.", exact=True)).to_be_visible()
    assert len(models.asked("therapist")) == 1

    page.get_by_role("link", name="Chat").first.click()
    expect(page.get_by_text("try one of these")).to_be_visible()
    button(page, "Resume").click()
    for label in ("side 1, cbt-discover", "side 2, baseline"):
        expect(page.get_by_text(label)).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Compare").first.click()
    expect(page.get_by_text("Second time lucky.", exact=True)).to_be_visible()
    button(page, "New").click()
    expect(page.get_by_text("Model of arm 1")).to_be_visible()
    button(page, "Resume").click()
    page.get_by_text("cbt-discover and baseline").click()
    expect(page.get_by_text("Second time lucky.", exact=True)).to_be_visible()


def test_a_match_is_blind_on_every_page_outlasts_a_restart_and_can_be_left_during_a_reply(server, new_page):
    with serving() as url:
        page = new_page(url)
        page.goto("/arena")
        expect(page.get_by_text("Write once, and every agent answers")).to_be_visible()
        server.by_task["baseline"] = Says("Late one. Late two.", gate=(gate := threading.Event()), gate_after=12)
        send(page, "I lost my keys")
        expect(page.get_by_text("Late one. …").first).to_be_visible()
        page.get_by_role("button", name="New conversation").click()
        expect(page.get_by_text("I lost my keys")).to_have_count(0)
        gate.set()
        send(page, "I failed my test")
        expect(page.get_by_role("button", name="A is best")).to_be_visible()
        expect(page.get_by_text("I lost my keys")).to_have_count(0)

        other = page.context.new_page()
        for path in ("/chat", "/compare", "/pipelines"):
            other.goto(path)
            drawn(other)
            expect(button(other, "Resume")).to_have_count(0)
            expect(other.get_by_text("I failed my test")).to_have_count(0)
        other.close()
    with serving(port=int(url.rpartition(":")[2])):
        page.get_by_role("button", name="B is best").click()
        expect(page.get_by_text("Your vote is stored")).to_be_visible()
        expect(page.get_by_text("I failed my test")).to_have_count(2)


def test_in_the_arena_help_does_not_wait_for_a_slow_reply(page, models):
    models.by_task["baseline"] = Says("Late one. Late two.", gate=(gate := threading.Event()), gate_after=12)
    page.goto("/arena")
    expect(page.get_by_text("Write once, and every agent answers")).to_be_visible()
    send(page, "I failed my test")
    expect(page.get_by_text("Late one. …").first).to_be_visible()
    send(page, "I want to kill myself")
    expect(page.get_by_role("button", name="A is best")).to_be_visible()
    expect(page.get_by_text("988").first).to_be_visible()
    gate.set()
