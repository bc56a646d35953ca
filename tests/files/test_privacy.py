import json

import pytest

import pipelines
from pipelines.base.errors import CareLabError
from pipelines.base.settings import Settings
from pipelines.privacy import chinese
from pipelines.privacy.english import NameModel
from pipelines.privacy.patterns import by_shape
from pipelines.privacy.redactor import Redactor
from pipelines.runtime.bridge import run
from tests.model_server import ITEMS

TALK = """Tom's iPhone: My boss Priya Raman humiliated me at Halcyon Partners. I am useless.
Dr Okafor: What did Priya say, Tom?
Tom's iPhone: That Leeds needs someone better. Ring me on 07700 900412 or at tom@example.com.
Dr Okafor: Will you tell Moppet about it?
"""
SECRETS = ("Tom", "tom", "Priya", "Raman", "Halcyon", "Okafor", "Leeds", "900412")


@pytest.fixture(scope="session")
def _loaded_names():
    model = NameModel(Settings.model_fields["name_model"].default)
    model.start().result()
    return model


@pytest.fixture
def names(_loaded_names, monkeypatch):
    monkeypatch.setattr("pipelines.privacy.redactor.NameModel", lambda _: _loaded_names)


@pytest.fixture
def talk(tmp_path):
    (path := tmp_path / "tom_brown.txt").write_text(TALK)
    return path


@pytest.fixture
def remote(server, monkeypatch):
    """The scripted server, taken for another machine."""
    monkeypatch.setattr("pipelines.scoring.panel.is_loopback", lambda _: False)
    return server


@pytest.mark.parametrize(
    ("before", "secret"),
    [
        ("call ", "+44 (0)20 7946 0958"),
        ("it's ", "480.555.0171"),
        ("手机号", "159 5550 8137"),
        ("打", "幺三八五五五零一二三四"),
        ("so ", "oh seven seven double oh nine one two"),
        ("邮箱是", "li.na_88@example.cn"),
        ("write to ", "ann dot lee at example dot com"),
        ("at ", "Flat 2, 14 Mill Pond Lane"),
        ("住在", "枫林三路209号5栋"),
        ("号码", "11010119901301123X"),
        ("policy ", "HMO-7731-0492"),
    ],
)
def test_numbers_and_addresses_are_found_by_their_shape(before, secret):
    text = f"{before}{secret}. Fine"
    assert any(secret in text[each.start : each.end] for each in by_shape(text))


@pytest.mark.parametrize(
    "text",
    ["80 percent since 2019-2021", "£25,000 a year, 150mg at 10:30", "On 2024-03-15", "10 minutes down the road"],
)
def test_ordinary_numbers_stay(text):
    assert not list(by_shape(text))


def test_chinese_names_are_told_from_words():
    text = "周末我跟陈晓峰吵了一架，王老师和小敏都劝我，可我明白高中就是这样。"
    assert {text[each.start : each.end] for each in chinese.spans(text)} - {"陈晓", "晓峰"} == {"陈晓峰", "王", "小敏"}


@pytest.mark.slow
def test_a_name_has_one_placeholder_in_all_its_forms_and_comes_back(names):
    redactor, said = (
        Redactor(),
        ["My friend Will Barker left. Will you listen?", "i miss barker and anneke", "程思琪走了，思琪不理我"],
    )
    hidden = run(redactor.texts(said))
    assert hidden == [
        "My friend [PERSON 1] left. Will you listen?",
        "i miss [PERSON 1] and [PERSON 3]",
        "[PERSON 2]走了，[PERSON 2]不理我",
    ]
    assert [redactor.restored(each, "\n".join(said)) for each in hidden] == said


@pytest.mark.slow
def test_the_command_leaves_no_name_in_the_text_the_labels_or_the_files_name(names, carelab, talk, tmp_path):
    code, out, err = carelab("deidentify", talk, "--also-hide", "moppet", "--key", tmp_path / "key.json")
    assert (code, [each for each in (*SECRETS, "Moppet", "brown") if each in out]) == (0, [])
    assert [each["role"] for each in json.loads(out)["transcript"]] == ["patient", "therapist"] * 2
    assert ["Priya Raman", "Priya"] in json.loads((tmp_path / "key.json").read_text()).values()
    assert "no guarantee" in err


@pytest.mark.slow
def test_a_judge_elsewhere_sees_no_name_and_the_report_quotes_the_original(names, remote, talk, carelab, tmp_path):
    def fidelity(body):
        quote = body["messages"][1]["content"].partition("Therapist: ")[2].partition("\n")[0]
        return {**{item: {"quote": quote, "score": 4} for item in ITEMS}, "justification": quote}

    remote.by_task["fidelity"] = fidelity
    assert carelab("score", "--transcript", talk, "--belief", "Priya is right", "--output", tmp_path / "r.json")[0] == 0
    assert carelab("pairwise", talk, talk)[1]
    sent = json.dumps([body["messages"][1:] for body in remote.requests])
    assert [each for each in SECRETS if each in sent] == []
    report = json.loads((tmp_path / "r.json").read_text())
    assert report["ctrs"]["quotes"]["understanding"] == {"text": "What did Priya say, Tom?", "turn": 1}
    assert report["belief_conviction"]["belief"] == "Priya is right"
    pipelines.score(talk, deidentify=False)
    assert "Halcyon" in json.dumps(remote.requests[-1])


def test_nothing_is_sent_if_names_cannot_be_looked_for(remote, talk, configure, tmp_path):
    configure(CARELAB_NAME_MODEL=tmp_path)
    with pytest.raises(CareLabError, match="could not be loaded"):
        pipelines.score(talk)
    assert not remote.requests


def test_a_judge_on_this_machine_sees_the_text_as_it_is(server, talk):
    pipelines.score(talk)
    assert "Halcyon" in json.dumps(server.requests)
