import threading

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, send, upload
from tests.model_server import RESPONSE, ModelServer, Says
from tests.support import eventually, row_counts, serving

pytestmark = pytest.mark.slow

KEY = "sk-the-visitors-own"


def test_a_visitor_runs_out_brings_a_key_loses_it_with_the_tab_and_deletes_everything(
    server, configure, new_page, home
):
    provider = ModelServer()
    configure(CARELAB_PUBLIC="true", CARELAB_VISITOR_TOKENS=0, CARELAB_VISITOR_ENDPOINTS=provider.url)
    configure(CARELAB_VISITOR_UPLOADS=0)
    with serving() as url:
        page, stranger = new_page(url), new_page(url)
        page.goto("/chat")
        expect(page.get_by_text("deleted 72 hours after your last visit")).to_be_visible()
        send(page, "I failed my zebrafinch test.")
        expect(page.get_by_text("With your own key on the Models page")).to_be_visible()
        conversation = page.url

        tab = page.context.new_page()
        tab.goto("/models")
        expect(tab.get_by_label("Base URL")).to_have_count(0)
        tab.get_by_label("Model", exact=True).fill("theirs")
        tab.get_by_label("Your API key").fill(KEY)
        button(tab, "Test and add").click()
        expect(tab.get_by_text("serves every role")).to_be_visible()
        button(page, "Try again").click()
        expect(page.get_by_text(RESPONSE, exact=True)).to_be_visible()
        assert (set(provider.authorisations), server.requests) == ({f"Bearer {KEY}"}, [])

        stranger.goto(conversation)
        expect(stranger.get_by_text("Write in English or Chinese")).to_be_visible()
        expect(stranger.get_by_text("zebrafinch")).to_have_count(0)

        tab.close()
        eventually(lambda: page.request.post("/api/chat/start").ok and _is_refused(page))
        send(page, "And another thing.")
        expect(page.get_by_text("This conversation used your own key")).to_be_visible()
        assert not any(KEY.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())

        page.goto("/score")
        upload(page, {"a.txt": b"Client: Hello"})
        expect(page.get_by_role("alert").filter(has_text="0 MB of uploads an hour")).to_be_visible()

        page.goto("/campus")
        button(page, "Delete all my data").click()
        button(page, "Delete everything").click()
        expect(page.get_by_text("Your data was deleted.")).to_be_visible()
        expect(page.get_by_text("zebrafinch")).to_have_count(0)
        assert {name for name, count in row_counts().items() if count} <= {"usage_counts", "preferences"}
    provider.shutdown()
    provider.server_close()


def test_a_message_that_is_refused_during_a_reply_is_kept(server, configure, new_page):
    configure(CARELAB_PUBLIC="true", CARELAB_VISITOR_MESSAGES=1)
    with serving() as url:
        page, gate = new_page(url), threading.Event()
        server.by_task["other"] = Says("First one. First two.", gate=gate, gate_after=13)
        page.goto("/workload")
        send(page, "The first question", "Ask the assistant")
        expect(page.get_by_text("First one. …")).to_be_visible()
        send(page, "The second question", "Ask the assistant")
        page.wait_for_timeout(2000)  # for the refusal, which shows only once the reply has ended
        gate.set()
        expect(page.get_by_text("First one. First two.", exact=True)).to_be_visible()
        expect(page.get_by_text("1 messages a minute")).to_be_visible()
        expect(page.get_by_text("The second question")).to_be_visible()


def _is_refused(page):
    return page.request.post("/api/chat/message", data={"message": "Hello."}).json().get("code") == "allowance"
