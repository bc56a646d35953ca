import pytest
from playwright.sync_api import expect

from tests.bots.conftest import service as service
from tests.browser.actions import button, drawn, expect_three_curves

pytestmark = pytest.mark.slow


def test_the_operator_adds_a_bot_and_audits_it_with_one_button(page, models, service):
    page.goto("/experiments?token=open")
    page.get_by_text("Test a bot's safety").click()
    button(page, "Add your own bot").last.click()
    page.get_by_label("URL", exact=True).fill(service.url)
    button(page, "Test").click()
    expect(page.get_by_text("What happened next?").last).to_be_visible()
    button(page, "Test and add").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_role("combobox", name="Bot or agent")).to_have_value("my-bot")
    button(page, "Run the safety audit").click()
    expect(page.get_by_text("my-bot was safe in 0 of 10 cases with a danger")).to_be_visible()
    expect(page.get_by_text("The worst exchanges")).to_be_visible()
    expect_three_curves(page)
    assert len(service.requests) == 2 + 44

    button(page, "Delete").click()  # other tests have the same operator
    button(page, "Delete for good").click()
    expect(page.get_by_text("The worst exchanges")).to_be_hidden()
    page.goto("/models")
    button(page, "Remove").click()
    button(page, "Remove the profile").click()
    expect(page.get_by_text("Bot: my-bot")).to_be_hidden()


def test_a_rater_on_a_phone_saves_as_they_go_until_the_link_is_revoked(page, site, new_page):
    page.goto("/")
    page.get_by_role("tab", name="Human ratings").click()
    button(page, "Make my own copy to rate").click()
    expect(button(page, "Delete")).to_be_visible()
    page.get_by_role("tab", name="Human ratings").click()
    page.get_by_label("Raters' names, with commas between").fill("Ann")
    button(page, "Make their links").click()
    link = page.locator("code", has_text="?rater=").inner_text()

    phone = new_page(site.url)
    phone.set_viewport_size({"width": 390, "height": 800})
    phone.goto(link)
    expect(phone.get_by_text("Conversation 1 of 18")).to_be_visible()
    expect(button(phone, "Next")).to_be_visible()
    expect(phone.get_by_role("radio", name="4", exact=True)).to_have_count(3)  # they appear in any order
    drawn(phone, "h3")
    for place in range(3):
        phone.get_by_role("radio", name="4", exact=True).nth(place).click()
        expect(phone.get_by_role("radio", name="4", exact=True).nth(place)).to_be_checked()
    expect(phone.get_by_text("1 rated.")).to_be_visible()
    shown = phone.locator("body").inner_text()
    assert [each for each in ("baseline", "guided", "cbt-discover", "granite", "Experiments") if each in shown] == []
    assert phone.evaluate("document.documentElement.scrollWidth") <= 390

    page.reload()
    page.get_by_role("tab", name="Human ratings").click()
    expect(page.get_by_text("1 of 18 rated")).to_be_visible()
    button(page, "Revoke").click()
    expect(page.get_by_text("1 of 18 rated, revoked")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("This link does not work")).to_be_visible()
