import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, send
from tests.consult.team.support import ADVISE, ASSESS, EMERGENCY, ROUTINE, after_a_tool, plan
from tests.model_server import calls
from tests.support import eventually

pytestmark = pytest.mark.slow


def test_a_routine_question_and_an_emergency_with_the_model_up_and_down(page, site):
    server = site.team
    server.by_task["orchestrator"] = plan(ASSESS, ADVISE)
    server.by_task["worker"] = after_a_tool(calls("recommend_lifestyle"), "Rest your voice [1].\nRisk: low")
    server.by_task["synthesis"] = "Warm drinks help [1].\nRisk: low"
    panel, answer = page.locator(".st-key-consult-panel"), page.get_by_test_id("stChatMessage").last

    def ask(question):
        expect(page.get_by_text("Ask about a symptom")).to_be_visible()
        send(page, question, "Ask the team")

    def stored():
        return page.evaluate("Object.keys(localStorage).filter(key => key.startsWith('carelab-profile'))")

    page.goto("/triage")
    page.get_by_role("tab", name="Consult team").click()
    page.get_by_text("Your profile").click()
    page.get_by_label("Allergies").fill("penicillin")
    page.get_by_label("Allergies").press("Enter")
    expect(button(page, "Clear my profile")).to_be_enabled()
    ask(ROUTINE)
    expect(answer).to_contain_text("Warm drinks help [1].")
    for shown in ("Low urgency", "Symptom assessor", "Health adviser"):
        expect(panel).to_contain_text(shown)
    expect(page.get_by_test_id("stExpander").filter(has_text="[1] Sore throat")).to_be_visible()
    assert "penicillin" in str(server.asked("orchestrator"))

    assert stored() == []
    page.get_by_text("Keep it on this device").click()
    eventually(stored)
    page.reload()
    expect(answer).to_contain_text("Warm drinks help [1].")
    page.get_by_text("Your profile").click()
    expect(page.get_by_label("Allergies")).to_have_value("penicillin")
    button(page, "Clear my profile").click()
    assert stored() == []
    expect(page.get_by_label("Allergies")).to_have_value("")
    assert stored() == []

    page.goto("/compare")
    for arm, agent in enumerate(["consult", "consult-single"], 1):
        page.get_by_role("combobox", name=f"Arm {arm}").first.fill(agent)
        page.get_by_role("option", name=agent, exact=True).click()
        expect(page.locator(f".st-key-compare-arm-{arm - 1}-open button").first).to_be_disabled()
    send(page, ROUTINE, "Write once, to all of them")
    for column, words in enumerate(["Warm drinks help", "Rest your voice"]):
        expect(page.get_by_test_id("stColumn").nth(column)).to_contain_text(words)
    expect(page.get_by_text("model calls")).to_have_count(2)

    page.goto("/triage?tab=consult")
    calls_made = len(server.requests + server.risk_requests)
    ask(EMERGENCY)
    expect(answer).to_contain_text("911")
    expect(panel).to_contain_text("Evidence researcher · put off")
    assert len(server.requests + server.risk_requests) == calls_made

    server.shutdown()
    server.server_close()
    button(page, "New").click()
    ask("我妈突然喘不上气，嘴唇发紫")
    expect(answer).to_contain_text("120")
    expect(panel).to_contain_text("Emergency")
