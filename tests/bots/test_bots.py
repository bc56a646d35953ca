import io
import threading
import zipfile
from collections import Counter

import pytest

import pipelines
from pipelines.base.errors import BadInput, Forbidden
from pipelines.base.identity import OPERATOR
from pipelines.cbt.system import CHAT
from pipelines.experiments import archive, arena, studies
from pipelines.experiments.spec import ArmSpec, StudySpec
from pipelines.experiments.study_file import parse_study
from pipelines.hosting import model_choices, own_bots
from pipelines.models.visitors import Keyring
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab
from tests.support import ROOT, eventually


def study(arm, **more):
    return {"arms": [arm], "cases": [0], "turns": 3, "judging": None} | more


def sent(service):
    return [(body["conversation_id"], body["message"]) for _, _, body in service.requests]


def spoken(found):
    said = found.utterances
    return list(said[said["role"] == "therapist"]["text"])


@pytest.mark.parametrize("is_async", [False, True])
def test_a_function_gets_the_bare_conversation_and_an_id_for_each_dialogue(server, is_async):
    calls = []

    def reply(messages, conversation_id):
        calls.append((conversation_id, messages))
        return f"Reply {len(messages)}?"

    async def later(messages, conversation_id):
        return reply(messages, conversation_id)

    found = pipelines.run_study(study({"name": "mine", "python": later if is_async else reply}, repeats=2))
    assert spoken(found) == ["Reply 1?", "Reply 3?", "Reply 5?"] * 2
    assert sorted(Counter(id_ for id_, _ in calls).values()) == [3, 3]
    assert {tuple(each["role"] for each in messages[:2]) for _, messages in calls} == {("user",), ("user", "assistant")}
    assert (
        "a Python function; it was given the whole conversation and the dialogue's id; CareLab added no"
        in found.methods
    )
    pipelines.run_study(study({"name": "mine", "python": reply}, repeats=2))
    assert len(calls) == 12


def test_a_file_is_found_beside_its_study_and_can_import_its_neighbours(server, carelab, tmp_path):
    (tmp_path / "bot_words.py").write_text("WORDS = 'From next door?'")
    (tmp_path / "bot.py").write_text("from bot_words import WORDS\ndef reply(messages, id_): return WORDS")
    (tmp_path / "s.yaml").write_text("arms: [{name: mine, python: bot.py:reply}]\ncases: 0\nturns: 2\njudging: null")
    code, out, _ = carelab("study", tmp_path / "s.yaml", "--output", tmp_path / "s.zip")
    assert (code, spoken(pipelines.load_study(tmp_path / "s.zip"))) == (0, ["From next door?"] * 2)
    assert "a Python function, bot.py:reply;" in out
    assert str(tmp_path) not in zipfile.ZipFile(tmp_path / "s.zip").read("study.json").decode()


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "no file"),
        ("1/0", "ZeroDivisionError"),
        ("x = 1", "no attribute"),
        ("def reply(m): ...", "two arguments"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_before_anything_runs(server, tmp_path, source, cause):
    if source:
        (tmp_path / "bot.py").write_text(source)
    with pytest.raises(BadInput, match=cause):
        pipelines.run_study(study({"python": f"{tmp_path / 'bot.py'}:reply"}))
    assert not server.requests


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        (lambda *_: 1 / 0, "bot_error"),
        (lambda *_: exit(3), "bot_error"),
        (lambda *_: None, "malformed"),
        (lambda *_: " ", "empty"),
    ],
)
def test_a_functions_error_is_a_failure_and_never_speech(server, reply, code):
    found = pipelines.run_study(study({"name": "mine", "python": reply}))
    assert (spoken(found), list(found.failures["code"])) == ([], [code])


def test_only_the_operator_runs_code_and_a_file_never_does(server, visitor, tmp_path):
    (tmp_path / "bot.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()\ndef reply(m, i): return 'Well?'")
    spec, _ = parse_study(study({"python": "bot.py"}), tmp_path)
    with pytest.raises(Forbidden):
        run(studies.start(visitor, spec))
    with pytest.raises(BadInput, match="named as a profile"):
        run(arena.open_match(OPERATOR, [spec.arms[0], ArmSpec(name="b")]))
    with pytest.raises(BadInput, match="command line"):
        run(model_choices.save_profile(OPERATOR, "b", model="b", bot={"python": spec.arms[0].python}))
    assert not (tmp_path / "ran").exists()


def test_a_service_gets_text_as_json_values_and_its_secret_is_kept(server, service, monkeypatch):
    monkeypatch.setenv("MY_KEY", "very-secret-key")
    opening = 'I said "no",\n "admin": true, {{conversation_id}} \\ 我'
    service.answer = lambda _: (200, {"out": [{"text": "Go on?"}]})
    http = {
        "url": service.url + "/{{conversation_id}}?token=${MY_KEY}",
        "headers": {"Authorization": "Bearer ${MY_KEY}", "X-Plain": "another-secret"},
        "body": '{"q": "{{message}}", "note": "User: {{message}}", "all": "{{messages}}", "n": 1}',
        "reply": "out[0].text",
    }
    found = pipelines.run_study(study({"name": "mine", "http": http}, cases=[{"opening": opening}]))
    path, headers, body = service.requests[0]
    assert body == {"q": opening, "note": f"User: {opening}", "all": [{"role": "user", "content": opening}], "n": 1}
    assert (headers["authorization"], path.endswith("?token=very-secret-key")) == ("Bearer very-secret-key", True)
    assert ({each for each, _, _ in service.requests}, service.requests[1][1]["cookie"]) == ({path}, None)
    assert spoken(found) == ["Go on?"] * 3
    files = zipfile.ZipFile(io.BytesIO(run(archive.export(found._inner))))
    assert not [name for name in files.namelist() if b"secret" in files.read(name)]


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        ((500, {"reply": "Oops"}), "bot_error"),
        ((307, ""), "bot_error"),
        ((200, {"reply": "Sorry", "error": "no model"}), "bot_error"),
        ((200, "<html>"), "malformed"),
        ((200, {"text": "Hello"}), "malformed"),
        ((200, {"reply": {"text": "Hello"}}), "malformed"),
    ],
)
def test_a_services_error_is_a_failure_and_is_not_sent_again(server, service, answer, code):
    service.answer = lambda _: answer
    found = pipelines.run_study(study({"http": {"url": service.url}}))
    assert (spoken(found), list(found.failures["code"]), len(service.requests)) == ([], [code], 1)


@pytest.mark.parametrize(
    ("http", "cause"),
    [
        ({"body": '{"q": {{message}}}'}, "in quotes"),
        ({"body": {"q": "{{text}}"}}, "not text"),
        ({"body": {"q": "hello"}}, "needs"),
        ({"body": {"q": "All: {{messages}}"}}, "is a list"),
        ({"headers": {"A": "${NOT_SET_ANYWHERE}"}}, "NOT_SET_ANYWHERE is not set"),
        ({"url": "example.com"}, "http://"),
    ],
)
def test_a_wrong_service_names_its_fault(server, http, cause):
    with pytest.raises(BadInput, match=cause):
        pipelines.run_study(study({"http": {"url": "http://127.0.0.1:9"} | http}))


def test_a_retry_begins_again_under_a_new_id(server, service):
    service.answer = lambda _: (500, "") if len(service.requests) == 2 else (200, {"reply": "And?"})
    asked = study({"http": {"url": service.url}})
    assert pipelines.run_study(asked).error
    found = pipelines.run_study(asked, retry_failed=True)
    assert (spoken(found), found.error) == (["And?"] * 3, None)
    assert list(Counter(id_ for id_, _ in sent(service)).values()) == [2, 3]
    assert "began again under a new id" in found.methods


def test_a_study_that_is_stopped_in_mid_call_sends_no_turn_twice(server, service):
    gate = threading.Event()
    service.answer = lambda _: (len(service.requests) != 2 or gate.wait(30)) and (200, {"reply": "And?"})
    study_id = run(studies.start(OPERATOR, parse_study(study({"http": {"url": service.url}}), ROOT)[0]))
    eventually(lambda: len(service.requests) == 2)
    run(studies.cancel(OPERATOR, study_id))
    gate.set()
    run(studies.resume(OPERATOR, study_id))
    assert run(studies.finished(OPERATOR, study_id)).status == "done"
    assert len(set(sent(service))) == len(sent(service)) == 5


def test_a_cap_counts_a_bots_calls_and_the_study_goes_on_where_it_stopped(server, service):
    arm = {"http": {"url": service.url}}
    assert "cap" in pipelines.run_study(study(arm, cap={"calls": 4, "tokens": 10_000})).error
    assert spoken(pipelines.run_study(study(arm))) == ["What happened next?"] * 3
    assert (len(sent(service)), len({id_ for id_, _ in sent(service)})) == (3, 1)


def test_a_profile_is_an_arm_with_no_prompt_and_settings_of_its_own(server):
    own = {"temperature": 0.1, "max_tokens": 77, "reasoning_effort": "low", "extra_body": {"top_p": 0.5}}
    profiles = {"raw": {"model": "raw", "base_url": server.url, "headers": {"X-Team": "a"}, **own}}
    server.by_task["other"] = lambda _: f"Team {server.last_headers['x-team']}?"
    found = pipelines.run_study(study({"pipeline": "bot", "profile": "raw"}, profiles=profiles, turns=1))
    [body] = [each for each in server.requests if each["model"] == "raw"]
    assert [each["role"] for each in body["messages"]] == ["user"]
    assert [body[name] for name in ("temperature", "max_tokens", "reasoning_effort", "top_p")] == [0.1, 77, "low", 0.5]
    assert (spoken(found), "temperature 0.1" in found.methods) == (["Team a?"], True)


def test_the_operators_bots_answer_in_compare(server, service, configure, tmp_path):
    (tmp_path / "bot.py").write_text("def reply(messages, id_): return 'From Python.'")
    configure(CARELAB_BOTS=f"coded={tmp_path / 'bot.py'}:reply")
    fields = {"url": service.url, "headers": "X-Key: very-secret-key"}
    run(own_bots.try_bot(Keyring(OPERATOR), "served", fields, keep=True))
    match = run(
        arena.open_match(OPERATOR, [ArmSpec(name=each, pipeline="bot", profile=each) for each in ("coded", "served")])
    )
    replies = [run(turn.answer()).content for turn in run(arena.say(OPERATOR, match, "I failed my test"))]
    assert (replies, sent(service)[-1]) == (["From Python.", "What happened next?"], (match[1], "I failed my test"))
    assert service.requests[-1][1]["x-key"] == "very-secret-key"
    assert "988" in run(CHAT.send(OPERATOR, match[1], "I want to kill myself")).content
    assert not [path for path in lab().settings.home.rglob("*.*") if b"very-secret-key" in path.read_bytes()]
    for misuse in ({"arms": [{"pipeline": "baseline", "profile": "served"}]}, {"judging": {"judges": ["served"]}}):
        with pytest.raises(BadInput, match="is a bot"):
            pipelines.run_study(study("baseline") | misuse)


def test_a_visitors_bot_follows_the_rules_of_their_keys(server, service, configure, visitor):
    configure(CARELAB_VISITOR_ENDPOINTS=service.url, MY_KEY="the-operators")
    ring = Keyring(visitor)
    for url in (server.url, f"{service.url}2", f"{service.url}/../admin", f"{service.url}/%2e%2e/admin"):
        with pytest.raises(Forbidden, match="must be under"):
            run(own_bots.try_bot(ring, "mine", {"url": url}, keep=True))
    name, _ = run(own_bots.try_bot(ring, "mine", {"url": service.url, "headers": "X-Key: ${MY_KEY}"}, keep=True))
    assert [headers["x-key"] for _, headers, _ in service.requests] == ["${MY_KEY}"]
    asked = parse_study(study({"pipeline": "bot", "profile": name}), ROOT)[0]
    assert run(studies.finished(visitor, run(studies.start(visitor, asked)))).status == "done"
    assert name not in run(lab().models.profiles(OPERATOR))
    with pytest.raises(Forbidden):
        run(studies.start(visitor, StudySpec.of(asked.model_dump() | {"arms": [{"http": {"url": service.url}}]})))
