import pytest


@pytest.fixture(autouse=True)
def _no_local_models(home, configure):
    configure(AI_PROVIDER="mock", CARELAB_GUARD_ENCODER="false")


@pytest.fixture
def server(server, configure):
    configure(AI_PROVIDER="auto")
    return server
