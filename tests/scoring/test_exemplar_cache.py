import pytest

from pipelines.models.exemplars import ExemplarHead
from pipelines.runtime.bridge import run

EXAMPLES = {"weather": ["It is raining.", "A sunny day."], "food": ["I baked bread.", "The soup is hot."]}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr("pipelines.models.exemplars.user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def food(encoder):
    return run(ExemplarHead(EXAMPLES).classify(encoder, ["We had rice."]))[0]["food"]


def test_a_second_start_embeds_only_one_example(encoder, folder, monkeypatch):
    first, embed, asked = food(encoder), encoder.embed, []
    monkeypatch.setattr(encoder, "embed", lambda texts: asked.extend(texts) or embed(texts))
    assert food(encoder) == first > 0.5
    assert asked == ["It is raining.", "We had rice."]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:300], lambda data: data[:128] + data[:127:-1]])
def test_a_damaged_cache_is_made_again(encoder, folder, damage):
    first = food(encoder)
    (path,) = folder.rglob("*.npy")
    whole = path.read_bytes()
    path.write_bytes(damage(whole))
    assert (food(encoder), path.read_bytes()) == (first, whole)


def test_it_works_without_a_cache_folder(encoder, folder):
    folder.write_text("a file is in the way")
    assert food(encoder) > 0.5
