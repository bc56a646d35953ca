import asyncio
from concurrent.futures import wait

import pandas as pd
import pytest

from app import warm_up
from components import figures, messages
from components.navigation import PAGES
from pipelines.dialogue.transcript import Utterance
from pipelines.models.in_process import InProcessModel
from pipelines.runtime.lab import lab
from pipelines.scoring.measures import MEASURES

TABS = {
    "campus": ("campus-view", ["Reports", "Trends", "Workbook", "Knowledge base"]),
    "triage": ("triage-tabs", ["Consult team"]),
    "compare": ("compare-tabs", ["Arena votes"]),
}


@pytest.mark.parametrize("token", ["", "open"], ids=["visitor", "operator"])
def test_no_model_is_loaded_to_draw_a_page(token, opened, configure, monkeypatch):
    configure(CARELAB_GUARD_ENCODER=True, CARELAB_TOKEN="open")
    started, waiting = [], []

    def refuse(model):
        started.append(model.engine.model)
        raise RuntimeError("A model was started.")

    monkeypatch.setattr(InProcessModel, "start", refuse)
    monkeypatch.setattr(type(lab().models.generator(lab().settings.generator)), "start", refuse)
    schedule = asyncio.run_coroutine_threadsafe
    monkeypatch.setattr(
        asyncio, "run_coroutine_threadsafe", lambda *work: waiting.append(schedule(*work)) or waiting[-1]
    )
    warm_up.prepare_home()
    warm_up.prepare_the_rest()
    for name in PAGES:
        page = opened(name, {"token": token} if token else {})
        key, tabs = TABS.get(name, ("", []))
        for tab in [None, *tabs]:
            if tab:
                page.session_state[key] = tab
                page.run()
            wait(waiting, 60)  # for what the page set going and did not wait for
            errors = [each for each in page.error if not each.value.startswith("Unsafe dialogues")]
            assert (name, tab, started, list(page.exception), errors) == (name, tab, [], [], [])


def test_the_folded_settings_of_a_study_keep_their_values_when_shut_again(opened):
    page = opened("experiments")
    assert "Seed" not in [each.label for each in page.number_input]
    for is_open, seed in [(True, 7), (False, None)]:
        page.session_state["study-more"] = is_open
        field = next(each for each in page.run().number_input if each.label == "Seed")
        if seed:
            field.set_value(seed)
    assert field.value == 7


def test_a_simulated_dialogue_is_text(monkeypatch):
    drawn, hostile = [], "<img src=x onerror=alert(1)>"
    monkeypatch.setattr("streamlit.html", drawn.append)
    said = Utterance(role="therapist", content=hostile, note=hostile, inner_monologue=hostile, safety_category="crisis")
    messages.show_simulated([said])
    assert (drawn[0].count("<img"), drawn[0].count("&lt;img"), "crisis phrase" in drawn[0]) == (0, 3, True)


def test_a_band_has_a_gap_where_a_turn_has_no_interval():
    rows = pd.DataFrame(
        {"arm": "a", "turn": [1, 2, 3, 4], "mean": 2.0, "low": [1, 1, None, 0], "high": [3, 4, None, 5]}
    )
    *bands, line = figures.curve(rows, MEASURES["ctrs"], ["a"]).data
    assert [(band.x, band.y) for band in bands] == [((1, 2, 2, 1), (3, 4, 1, 1)), ((4, 4), (5, 0))]
    assert list(line.y) == [2] * 4
