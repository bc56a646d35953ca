import secrets
from contextlib import ExitStack

import pytest

from pipelines.runtime.lab import close_lab
from tests.model_server import Raw
from tests.servers.relay import Relay
from tests.servers.search.backends import erase, settings_for


@pytest.fixture
def use(configure, home):
    """Chooses a back end, under a prefix that is this test's alone, and gives the prefix."""
    used = []

    def choose(kind, **more):
        settings = {"CARELAB_SEARCH_PREFIX": f"test{secrets.token_hex(5)}", **settings_for(kind)}
        used.append((kind, settings))
        configure(**settings | more)
        return settings["CARELAB_SEARCH_PREFIX"]

    yield choose
    close_lab()
    for kind, settings in used:
        erase(kind, settings, home)


@pytest.fixture
def relay(monkeypatch):
    """Makes a way to a server that the test can cut."""
    monkeypatch.setattr("pipelines.retrieval.connection.PROBE_SECONDS", 0.05)
    with ExitStack() as made:
        yield lambda *arguments: made.enter_context(Relay(*arguments))
        close_lab()


@pytest.fixture
def embedding(model_server, configure, monkeypatch):
    """The model named N gives vectors of N dimensions, in which "food" means 早餐."""

    def answer(body):
        rows = [[float("早餐" in text or "food" in text), *[0.1] * (int(body["model"]) - 1)] for text in body["input"]]
        return Raw(200, {"data": [{"index": index, "embedding": row} for index, row in enumerate(rows)]})

    monkeypatch.setattr("tests.model_server.task_of", lambda _: "other")
    model_server.answer = answer
    configure(EMBEDDING_BASE_URL=model_server.url, EMBEDDING_MODEL=2)
    return model_server
