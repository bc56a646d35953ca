import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, choose, download
from tests.support import serving

pytestmark = pytest.mark.slow


def start(page):
    page.get_by_text("I agree to this").click()
    button(page, "Keys and clicks only").click()
    expect(button(page, "Stop")).to_be_visible()


def test_a_study_keeps_people_apart_and_their_work_through_a_restart(new_page, configure):
    configure(AI_PROVIDER="mock", EXPERIMENT_MODE="study", CARELAB_TOKEN="open")
    with serving() as url:
        page, other, admin = (new_page(url) for _ in range(3))
        page.goto("/workload?participant=p01")
        expect(button(page, "Sign in")).to_be_visible()
        page.get_by_role("tab", name="Self-report").click()
        button(page, "Save the report").dblclick()
        expect(page.get_by_text("Saved. The mean")).to_be_visible()
        with page.expect_response("**/api/workload/context"):
            page.get_by_label("Work area").fill("Typed, and never left")
        page.reload()
        expect(page.get_by_label("Work area")).to_have_value("Typed, and never left")

        other.goto("/workload?participant=P01")
        other.get_by_text("I agree to this").click()
        button(other, "Keys and clicks only").click()
        expect(other.get_by_text("The code P01 is already in use")).to_be_visible()
        other.close()
    with serving(port=int(url.rpartition(":")[2])):
        page.reload()
        expect(page.get_by_label("Work area")).to_have_value("Typed, and never left")
        page.goto("/workload?participant=P03")
        expect(page.get_by_text("P01 is still enrolled in this browser")).to_be_visible()
        expect(page.get_by_label("Work area")).to_have_count(0)
        button(page, "Next participant").click()
        button(page, "Finish, and clear this browser").click()
        expect(page.get_by_label("Participant code")).to_have_value("P03")
        expect(page.get_by_label("Work area")).to_have_value("")
        start(page)
        page.get_by_role("tab", name="Your data").click()
        assert b"arm" not in download(page, "tlx.csv")

        admin.goto("/workload?token=open")
        admin.get_by_role("tab", name="Participants").click()
        expect(admin.get_by_role("row", name="P01").get_by_role("cell").last).to_have_text("1")
        expect(admin.get_by_role("row", name="P01")).to_contain_text("Finished")
        choose(admin, "Participant", "P03", exact=True)
        button(admin, "Remove").click()
        button(admin, "Remove the entry").click()
        expect(admin.get_by_role("row", name="P03")).to_have_count(0)


def test_the_chosen_arm_stays_chosen_and_a_deletion_says_that_it_is_done(page):
    page.goto("/workload")
    button(page, "Settings").click()
    page.get_by_text("Fixed", exact=True).click()
    page.keyboard.press("Escape")
    for _ in range(2):
        start(page)
        expect(page.get_by_text("Fixed arm")).to_be_visible()
        button(page, "Stop").click()
    page.get_by_role("tab", name="Your data").click()
    button(page, "Delete").click()
    expect(page.get_by_text("chats and work area for good")).to_be_visible()
    button(page, "Delete my data").click()
    expect(page.get_by_text("Your data was deleted.")).to_be_visible()
