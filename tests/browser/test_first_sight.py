import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, choose, drawn, expect_three_curves, from_menu, send
from tests.model_server import RESPONSE

pytestmark = pytest.mark.slow


PROGRAMMERS_WORDS = r"\bnull\b|max_turns|ctrs_avg|\([0-9a-f]{8,}\)|The role's model|String should"


def test_each_job_on_home_gives_a_result_in_three_clicks(page, models):
    jobs = {
        "Talk to the agent": (["I failed my driving test"], RESPONSE),
        "Test a bot": (["Run the safety audit"], "guided was safe in"),
        "Score transcripts": (["Try an example", "Score 1 dialogue"], "The therapist scored 4.0 on the Cognitive"),
        "Compare models": (["I failed my driving test"], RESPONSE),
    }
    page.goto("/")
    for job, (clicks, result) in jobs.items():
        page.get_by_role("link", name=job).click()
        for label in clicks:
            page.get_by_role("button", name=label).click()
        expect(page.get_by_text(result).first).to_be_visible()
        expect(page.locator("body")).not_to_contain_text(re.compile(PROGRAMMERS_WORDS), use_inner_text=True)
        page.get_by_role("link", name="Home").first.click()


def test_a_result_opens_with_a_sentence_then_safety_and_a_point_opens_its_words(page):
    page.goto("/")
    expect_three_curves(page)
    parts = [page.locator(".finding"), page.get_by_test_id("stAlert").first, page.locator(".js-plotly-plot").first]
    tops = [each.bounding_box()["y"] for each in parts]
    assert tops == sorted(tops)
    expect(parts[0]).to_contain_text("Cognitive Therapy Rating Scale")
    baseline = page.locator(".js-plotly-plot").nth(1).locator(".scatterlayer .trace:has(.js-line):has(.point)").nth(1)
    baseline.locator(".point").nth(2).click(force=True)
    expect(page.get_by_text("The words behind CTRS so far, in turn 3")).to_be_visible()
    expect(page.get_by_text("baseline: 6 of 6 dialogues")).to_be_in_viewport()
    expect(page.locator(".scored .number")).to_have_text(["3"] * 6)
    page.get_by_role("tab", name="Effort and flags").click()
    expect(page.get_by_text("had all their turns").first).to_be_visible()
    expect(page.locator("body")).not_to_contain_text(re.compile(PROGRAMMERS_WORDS), use_inner_text=True)


def test_choosing_another_kind_of_judge_replaces_the_first(page, models):
    page.goto("/score")
    button(page, "Try an example").click()
    page.get_by_text("Judge and rubric").click()
    chosen = page.locator(".st-key-score-judges")
    choose(page, "Judge", "encoder:")
    expect(chosen).not_to_contain_text("llm: scripted")
    page.keyboard.press("Escape")
    choose(page, "Judge", "llm:")
    expect(chosen).not_to_contain_text("encoder:")
    page.keyboard.press("Escape")
    expect(button(page, "Score 1 dialogue")).to_be_visible()


def test_benchmarks_opens_on_the_figures_and_starts_a_check_with_one_click(page):
    page.goto("/")
    from_menu(page, "Tools", "Benchmarks")
    expect(page.get_by_role("row", name="AUC on AnnoMI")).to_contain_text("Length alone")
    button(page, "Try to fool the fast judge").click()
    expect(page.get_by_text("It goes on if you leave")).to_be_visible()
    button(page, "Delete").click()
    button(page, "Delete for good").click()
    expect(page.get_by_text("It goes on if you leave")).to_have_count(0)


def test_on_a_phone_no_page_is_too_wide_and_the_box_and_the_help_lines_are_in_view(page, models):
    page.set_viewport_size({"width": 390, "height": 700})
    page.goto("/")
    expect_three_curves(page)
    expect(page.locator(".modebar").first).to_be_hidden()
    assert page.locator(".table.numbers tbody tr").first.bounding_box()["height"] < 45
    for title in [
        "Experiments",
        "Score",
        "Compare",
        "Campus",
        "Cognitive load",
        "Pipelines",
        "Models",
        "Chat",
        "Triage",
    ]:
        page.get_by_test_id("stExpandSidebarButton").click()
        link = page.get_by_test_id("stSidebarNavLink").filter(has_text=title)
        link.click()
        expect(page.locator("h1")).to_contain_text(title)
        expect(page.get_by_test_id("stSidebar")).to_have_attribute("data-collapsed", "true")
        drawn(page)
        assert page.get_by_test_id("stMain").evaluate("main => main.scrollWidth") <= 390, title
        if title in ("Compare", "Campus", "Cognitive load", "Chat", "Triage"):
            expect(page.get_by_test_id("stChatInput")).to_be_in_viewport(ratio=1)
    send(page, "I have crushing chest pain and I can't breathe", "What is the problem?")
    pinned = page.locator(".st-key-message-box").get_by_text("911")
    expect(pinned).to_be_in_viewport()
    page.mouse.wheel(0, 3000)
    expect(pinned).to_be_in_viewport()
    page.goto("/arena")
    expect(page.get_by_placeholder("What is on your mind?")).to_be_in_viewport()
