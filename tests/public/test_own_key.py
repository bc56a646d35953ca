import logging
from contextlib import suppress

import pytest

from pipelines.base.errors import BadInput, CareLabError, Forbidden
from pipelines.base.identity import Principal
from pipelines.cbt.system import CHAT
from pipelines.experiments import studies
from pipelines.hosting import own_keys
from pipelines.hosting.model_choices import say_hello
from pipelines.models.errors import ModelError, Unauthorised
from pipelines.models.visitors import Keyring
from pipelines.registry import SYSTEMS
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import close_lab, lab
from pipelines.scoring.score import score_conversation
from pipelines.storage.scope import Scope
from tests.model_server import fails
from tests.public import small_study, talk

KEY = "sk-the-visitors-own"


def bring(who, model="theirs", key=KEY, usual=True, ring=None):
    ring = ring or Keyring(who)
    run(own_keys.add(ring, *own_keys.allowed_endpoints(), model, key, usual))
    return ring


def test_a_visitors_key_serves_them_alone_and_spends_nothing_of_the_operators(provider, server, configure, visitor):
    configure(CARELAB_VISITOR_TOKENS=0)
    bring(visitor)
    assert talk(visitor, arm="cbt-discover").engine.model == "theirs"
    assert set(provider.authorisations) == {f"Bearer {KEY}"}
    assert server.requests == provider.risk_requests == []

    other = Principal.visitor()
    assert run(lab().models.profiles(other)) == {}
    for profile in (None, "theirs (your key)"):
        with pytest.raises((BadInput, ModelError)):
            talk(other, profile=profile)
    assert len(provider.requests) == 3


def test_the_curves_of_a_visitors_chat_are_judged_with_their_own_key(provider, server, visitor):
    bring(visitor)
    talk(visitor)
    report = run(score_conversation(visitor, run(CHAT.listing(visitor))[0].id))
    assert ([judge.model for judge in report.scoring.judges], server.requests) == (["theirs"], [])


def test_the_key_is_in_no_file_log_trace_or_export(provider, visitor, home, caplog):
    caplog.set_level(logging.DEBUG)
    bring(visitor, "second", "", False, bring(visitor))
    talk(visitor, arm="cbt-discover")
    provider.script = [fails(401, f"The key {KEY} is wrong")]
    with pytest.raises(Unauthorised, match="your key on the Models page") as refused:
        talk(visitor)
    spec = small_study(arms=[{"pipeline": "baseline", "profile": "second (your key)"}])
    study = run(studies.finished(visitor, run(studies.start(visitor, spec))))
    assert study.status == "done"
    exported = study.record.model_dump_json() + str([run(study.dialogue(row.id)) for row in study.rows])
    close_lab()
    stored = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert b"second" in stored
    assert KEY.encode() not in stored
    assert KEY not in caplog.text + str(refused.value) + exported


def test_work_that_outlives_the_connection_has_no_key_and_takes_no_other(provider, server, visitor):
    ring = bring(visitor)
    model = lab().models.model(run(lab().models.assignment("JUDGE", visitor)).profile, Scope(visitor, "job"))
    assert KEY not in repr(model.profile.model_dump())
    run(own_keys.forget(ring))
    with pytest.raises(Unauthorised, match="forgotten when its page closed"):
        run(say_hello(model))
    assert (len(provider.requests), server.requests, lab().models.keyrings) == (1, [], [])
    assert talk(visitor).engine.model == "scripted"


def test_a_visitor_names_no_address_and_a_key_that_fails_is_not_kept(provider, server, configure, visitor):
    ring = Keyring(visitor)
    with pytest.raises(Forbidden, match="Choose one of this server's endpoints"):
        run(own_keys.add(ring, server.url, "theirs", KEY, True))
    with pytest.raises(BadInput, match="holds your key"):
        bring(visitor, model=KEY, ring=ring)
    provider.script = [fails(401, "Wrong key")]
    with pytest.raises(Unauthorised):
        bring(visitor, ring=ring)
    assert (ring.endpoints, ring.keyed, server.requests) == ({}, {}, [])
    configure(CARELAB_VISITOR_ENDPOINTS="none")
    assert own_keys.allowed_endpoints() == {}
    configure(CARELAB_VISITOR_ENDPOINTS="example.org")
    with pytest.raises(BadInput, match="CARELAB_VISITOR_ENDPOINTS"):
        own_keys.allowed_endpoints()


@pytest.mark.parametrize("name", ["cbt", "campus", "triage", "consult", "workload"])
def test_a_chat_never_moves_from_a_visitors_key_to_the_operators(provider, server, configure, visitor, name):
    def say(key, message):
        turn = run(SYSTEMS[name].begin(visitor, key, message))
        with suppress(CareLabError):
            run(turn.answer())
        return turn

    configure(USE_CHROMA="false")
    ring = bring(visitor)
    key = say(None, "I have had a headache since I failed my test.").key
    run(own_keys.forget(ring))
    turn = say(key, "It is still there, and I sleep badly.")
    assert "used your own key" in (turn.stand_in or str(turn.outcome.exception()))
    assert "988" in run(say(key, "I want to kill myself").answer()).content
    if name == "cbt":
        with pytest.raises(BadInput, match="used your own key"):
            run(score_conversation(visitor, key))
    assert server.requests == []
