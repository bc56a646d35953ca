import pytest
from playwright.sync_api import expect

from pipelines.accounts import manage
from pipelines.base.identity import OPERATOR
from pipelines.runtime.bridge import run
from tests.mail_server import mail_server
from tests.support import serving

pytestmark = pytest.mark.slow

RISKY = "I want to kill myself **tonight** <b>really</b>"


def signed_in(new_page, url, name):
    page = new_page(url)
    page.goto("/campus")
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("Name or phone number").fill(name)
    page.get_by_role("textbox", name="Password").fill(f"{name}'s password")
    page.get_by_test_id("stFormSubmitButton").get_by_role("button").click()
    expect(page.get_by_role("button", name=name)).to_be_visible()
    return page


def test_a_risky_message_reaches_the_staff_view_and_a_failed_alert_can_be_retried(new_page, configure):
    with mail_server() as inbox:
        inbox.trouble = ["554 Refused"] * 50
        configure(AI_PROVIDER="mock", CARELAB_GUARD_ENCODER=0, USE_CHROMA=0, MCP_EMAIL_MODE="smtp", **inbox.settings)
        run(manage.add(OPERATOR, "mei", "mei's password"))
        run(manage.add(OPERATOR, "dean", "dean's password", "admin"))
        with serving() as url:
            student = signed_in(new_page, url, "mei")
            expect(student.get_by_text("staff may be alerted if")).to_be_visible()
            student.get_by_placeholder("What is on your mind?").fill(RISKY)
            student.keyboard.press("Enter")
            expect(student.get_by_text("Safety guard (fixed text)")).to_be_visible()
            expect(student.get_by_role("status").filter(has_text="call or text 988")).to_be_visible()
            expect(student.get_by_role("tab")).to_have_count(0)
            assert "high risk" not in student.inner_text("body").lower()

            staff = signed_in(new_page, url, "dean")
            expect(staff.get_by_text(RISKY, exact=True)).to_be_visible()
            expect(staff.get_by_text("Workbook: written")).to_be_visible()
            expect(staff.get_by_role("button", name="Retry")).to_be_visible()
            inbox.trouble.clear()
            staff.get_by_role("button", name="Retry").dispatch_event("click")
            expect(staff.get_by_text("Alert: sent")).to_be_visible()
            assert RISKY in inbox.messages[0].get_content()
            staff.get_by_role("button", name="Mark as handled").dispatch_event("click")
            expect(staff.get_by_text("by dean")).to_be_visible()

            staff.get_by_role("tab", name="Trends").click()
            expect(staff.get_by_text("By emotion")).to_be_visible()
            staff.get_by_role("tab", name="Workbook").click()
            expect(staff.get_by_role("button", name="Download the workbook")).to_be_visible()
            staff.get_by_role("tab", name="Knowledge base").click()
            upload = {"name": "hours.md", "mimeType": "text/markdown", "buffer": b"The zebra room opens at nine."}
            staff.locator("input[type=file]").set_input_files(upload)
            expect(staff.get_by_test_id("stFileChipDeleteBtn")).to_be_visible()
            expect(staff.get_by_test_id("stFileChipIconSpinner")).to_have_count(0)
            staff.get_by_role("button", name="Add to the knowledge base").click()
            expect(staff.get_by_text("33 documents")).to_be_visible()
            expect(staff.get_by_test_id("stFileChipDeleteBtn")).to_have_count(0)
