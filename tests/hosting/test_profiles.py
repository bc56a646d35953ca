import pytest

from pipelines.base.errors import BadInput
from pipelines.base.identity import OPERATOR
from pipelines.hosting import model_choices
from pipelines.models.hub import LoadState
from pipelines.models.profiles import Profile
from pipelines.runtime.bridge import run
from pipelines.runtime.lab import lab

URL = "https://one.example/v1"


def saved():
    return run(model_choices.profiles(OPERATOR))["mine"]


def test_an_edit_keeps_the_roles_and_the_key_but_never_sends_the_key_elsewhere():
    run(model_choices.save_profile(OPERATOR, "mine", model="a", base_url=URL, api_key="sk-one", headers={"X": "y"}))
    run(model_choices.assign_profile(OPERATOR, "JUDGE", "mine"))
    run(model_choices.edit_profile(OPERATOR, "mine", model="b", base_url=f"{URL}beta"))
    assert (saved().model, saved().api_key.get_secret_value(), list(saved().headers)) == ("b", "sk-one", ["X"])
    with pytest.raises(BadInput, match="not sent to another server"):
        run(model_choices.edit_profile(OPERATOR, "mine", base_url="https://two.example/v1"))
    run(model_choices.edit_profile(OPERATOR, "mine", base_url="https://two.example/v1", api_key="sk-two"))
    assert (saved().headers, run(model_choices.roles_of(OPERATOR, "mine"))) == ({}, ["JUDGE"])


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"model": "a", "api_key": "sk"}, "needs the Base URL"), ({"model": ""}, "model: it cannot be empty")],
)
def test_a_profile_that_cannot_work_is_refused_in_plain_words(fields, cause):
    with pytest.raises(BadInput, match=cause):
        run(model_choices.save_profile(OPERATOR, "mine", **fields))


def test_a_local_models_warning_goes_with_its_profile():
    run(model_choices.save_profile(OPERATOR, "mine", model="no/such-model"))
    lab().models.generator("no/such-model").state = LoadState("failed", error="It does not exist.")
    run(model_choices.remove_profile(OPERATOR, "mine"))
    assert [each.state.error for each in run(model_choices.local_models(OPERATOR))] == [None, None]


def test_a_web_page_is_not_quoted():
    assert Profile(model="a", base_url=URL).quoted("\n<!DOCTYPE html><html><body>404</body></html>") == "a web page"


def test_the_switch_is_on_while_visitors_spend_the_key_through_a_role(configure, opened):
    configure(CARELAB_PUBLIC="true", CARELAB_TOKEN="open")
    run(model_choices.save_profile(OPERATOR, "mine", model="a", base_url=URL, api_key="sk-one"))
    for name, expected in (("mine", True), (None, False)):
        run(model_choices.assign_profile(OPERATOR, "JUDGE", name))
        [switch] = opened("models", {"token": "open"}).toggle
        assert (switch.value, switch.disabled) == (expected, expected)
