"""The pages, the arena and the commands, when the store or CareLab's own code fails."""

import asyncio
import io
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

import pytest
import streamlit as st
from streamlit.testing.v1.util import patch_config_options

from components import navigation
from pipelines.runtime.bridge import run
from pipelines.storage import conversations, locks
from pipelines.triage import threads
from tests.faults import CRISIS, HINTED, ORDINARY
from tests.faults.models import always
from tests.faults.troubles import CAUSES, damaged, each_trouble, full, locked
from tests.support import ROOT, eventually

CHATS = {
    "chat": ("chat", {}),
    "compare": ("compare", {}),
    "campus": ("campus", {}),
    "triage": ("triage", {}),
    "consult": ("triage", {"tab": "consult"}),
    "workload": ("workload", {}),
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(locks, "WAIT_SECONDS", 0)
    monkeypatch.setattr("pipelines.storage.database.LEAST_WAIT_SECONDS", 0)


def words(page):
    assert [each.value for each in page.exception] == []
    return "\n".join(
        each.value for kind in ("text", "markdown", "caption", "error", "warning") for each in page.get(kind)
    )


def answer(page, message, wanted):
    page.chat_input[0].set_value(message).run()
    eventually(lambda: wanted in words(page) or not page.run(), 20)
    return words(page)


@pytest.mark.parametrize("chat", CHATS.values(), ids=CHATS)
def test_a_chat_page_names_each_failure_and_still_gives_help(chat, opened, model, impatient, monkeypatch):
    page = opened(*chat)
    with full():  # before there is a conversation
        answer(page, HINTED, "988")
    page = opened(*chat)
    model.usual = always("500")
    assert "127.0.0.1" not in answer(page, ORDINARY[0], "could not be used" if chat[1] else "failed on its server")
    with locked():
        answer(page, ORDINARY[1], "is locked")

    page, drawn, draw = opened(*chat), [], st.text
    monkeypatch.setattr(st, "text", lambda body, **rest: (drawn.append(body), draw(body, **rest)))
    monkeypatch.setattr(locks, "WAIT_SECONDS", 600)
    with ThreadPoolExecutor() as browser, locked():  # the help lines are drawn while the page still waits
        browser.submit(page.chat_input[0].set_value(HINTED).run)
        eventually(lambda: "988" in "".join(drawn), 30)


@pytest.mark.parametrize("name", ["chat", "compare"])
def test_a_first_message_that_cannot_be_stored_goes_back_into_its_box(name, opened, model):
    page = opened(name)
    with full():
        page.chat_input[0].set_value(ORDINARY[0]).run()
    assert "full" in page.error[0].value
    assert page.chat_input[0].proto.value == ORDINARY[0]


@pytest.mark.slow
def test_with_a_damaged_database_no_page_shows_an_exception_and_the_chats_show_the_numbers(opened):
    with damaged():
        shown = {name: words(opened(name)) for name in list(navigation.PAGES)}
    assert all("is damaged" in shown[name] and "988" in shown[name] for name, _ in CHATS.values())


def test_a_bug_shows_none_of_its_details_and_costs_no_help(opened, client, monkeypatch):
    def bug(*_):
        raise KeyError("/srv/private")

    page = opened("triage")
    monkeypatch.setattr(conversations, "append", bug)
    monkeypatch.setattr(threads, "create", bug)
    shipped = tomllib.loads((ROOT / "app" / ".streamlit" / "config.toml").read_text("utf-8"))
    with patch_config_options({"client.showErrorDetails": shipped["client"]["showErrorDetails"]}):
        page.chat_input[0].set_value(CRISIS).run()
        eventually(lambda: "could not be saved" in words(page.run()))
        assert ("988" in words(page), "private" in words(page)) == (True, False)
        page.chat_input[0].set_value(ORDINARY[0]).run()
        eventually(lambda: page.exception or not page.run())
    assert [("private" in each.message, list(each.stack_trace)) for each in page.exception] == [(False, [])]
    failed = client.post("/api/workload/chat", json={"message": ORDINARY[0]})
    assert (failed.status_code, failed.json()["code"], "private" in failed.text) == (500, "internal", False)
    assert "988" in client.post("/api/workload/chat", json={"message": HINTED}).json()["response"]


@each_trouble
def test_the_arena_gives_help_without_waiting(trouble, visitor, monkeypatch):
    from app.arena import voting

    async def talk(ticket, message):
        request = SimpleNamespace(state=SimpleNamespace(who=visitor))
        shown = [each async for each in voting.talk(ticket, message, request)]
        return shown[-1][0], repr(shown[-1])

    begun, _ = run(talk("", ORDINARY[0]))
    monkeypatch.setattr(locks, "WAIT_SECONDS", 600)
    with trouble():
        for ticket in ("", begun):
            assert "988" in run(asyncio.wait_for(talk(ticket, HINTED), 60))[1]


@each_trouble
@pytest.mark.parametrize("command", ["triage", "consult"])
def test_a_terminal_chat_gives_help_without_waiting(trouble, command, carelab, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{HINTED}\n我喘不上气\n"))
    monkeypatch.setattr(locks, "WAIT_SECONDS", 600)
    with trouble():
        out = "".join(carelab(command)[1:])
    assert ("988" in out, "120" in out) == (True, True)


def test_a_terminal_chat_gives_help_with_no_folder_to_write_in(carelab, configure, tmp_path):
    (tmp_path / "file").touch()
    configure(CARELAB_HOME=tmp_path / "file" / "home")
    assert "988" in "".join(carelab("consult", CRISIS)[1:])


@pytest.mark.parametrize("trouble", [locked, full, damaged], ids=["locked", "full", "damaged"])
def test_a_command_exits_1_with_the_cause_and_leaves_no_half_file(trouble, carelab, impatient, tmp_path):
    (transcript := tmp_path / "talk.txt").write_text(
        "Client: I always fail.\nTherapist: What happened?\nClient: A test."
    )
    for command in (["simulate", "--turns", 1], ["score", "--transcript", transcript]):
        with trouble():
            code, _, err = carelab(*command, "--output", tmp_path / "out" / "result.json")
        assert (code, CAUSES[trouble] in err, list(tmp_path.glob("out/*"))) == (1, True, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="There is no device that is always full.")
def test_output_to_a_full_disk_is_an_error_and_no_traceback():
    with Path("/dev/full").open("w") as disk:
        done = subprocess.run([sys.executable, "-m", "app", "cases"], cwd=ROOT, stdout=disk, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr.count(b"\n"), b"No space left" in done.stderr) == (1, 1, True)
