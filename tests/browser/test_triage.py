import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.actions import choose
from tests.triage import DIALOGUES

pytestmark = pytest.mark.slow


def downloaded(page, label):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    return Path(download.value.path()).read_text("utf-8")


def test_the_example_dialogues_end_in_a_form_and_departments(page):
    page.goto("/triage")
    replies, box = page.get_by_text("Guided protocol"), page.get_by_placeholder("What is the problem?")
    for messages, form, _ in DIALOGUES:
        expect(page.get_by_text("Say what is wrong")).to_be_visible()
        for count, message in enumerate(messages, 1):
            box.fill(message)
            box.press("Enter")
            expect(replies).to_have_count(count)
            expect(page.locator(".st-key-triage-form")).to_contain_text(form["symptoms"][0])
        department = "Gastroenterology" if messages[0].isascii() else "消化内科"
        expect(page.get_by_test_id("stChatMessage").last).to_contain_text(department)
        expect(page.locator(".sankey")).to_contain_text(department)
        assert form.items() <= json.loads(downloaded(page, "Form (JSON)")).items()
        assert department in downloaded(page, "Printable summary")
        page.get_by_role("button", name="New").click()
    page.get_by_role("button", name="Resume").click()
    page.get_by_role("button", name="My stomach hurts ·").click()
    expect(replies).to_have_count(5)
    page.reload()
    expect(replies).to_have_count(5)

    page.goto("/pipelines")
    choose(page, "System", "Triage turn")
    expect(page.get_by_text("8. Kg rag fusion")).to_be_visible()


def test_a_patient_clicks_an_answer_and_corrects_the_form(page):
    page.goto("/triage")
    replies, box = page.get_by_text("Guided protocol"), page.get_by_placeholder("What is the problem?")
    form = page.locator(".st-key-triage-form")
    box.fill("My stomach has hurt for 3 days and I feel nauseous")
    box.press("Enter")
    expect(replies).to_have_count(1)
    page.locator("[class*=st-key-quick-]").get_by_text("7", exact=True).click()
    expect(replies).to_have_count(2)
    expect(form.get_by_role("row", name="Severity")).to_contain_text("7")
    page.get_by_role("button", name="Correct the form").click()
    page.get_by_label("How long").fill("2 weeks")
    page.get_by_role("button", name="Send the correction").click()
    expect(replies).to_have_count(3)
    expect(form.get_by_role("row", name="Duration")).to_contain_text("2 weeks")
