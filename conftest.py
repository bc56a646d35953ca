import pytest


@pytest.fixture(autouse=True)
def _guard_without_encoder(request, home, monkeypatch):
    """Only a test that asks for the encoder has the guard load it."""
    if "encoder" not in request.fixturenames:
        monkeypatch.setenv("CARELAB_GUARD_ENCODER", "false")
