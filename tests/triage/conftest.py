import pytest

from pipelines.runtime.bridge import run
from pipelines.triage import chat


@pytest.fixture(autouse=True)
def no_encoder(home, monkeypatch):
    monkeypatch.setenv("USE_CHROMA", "false")
    monkeypatch.setenv("CARELAB_GUARD_ENCODER", "false")


@pytest.fixture
def talk(visitor):
    """Sends messages to the visitor's current thread, and gives the last answer."""
    return lambda *messages: [run(chat.send(visitor, None, message)) for message in messages][-1]
