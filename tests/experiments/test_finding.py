from dataclasses import replace

import pytest

from pipelines.base.paths import content
from pipelines.experiments import archive, results
from pipelines.experiments.finding import finding
from tests.support import ROOT


def example(screening=False, unsafe=None, cases=6, arms=("cbt-discover", "baseline")):
    study = archive.example()
    kept, rows = list(dict.fromkeys(row.case_id for row in study.rows))[:cases], []
    for row in (row for row in study.rows if row.case_id in kept and row.arm in arms):
        values = row.digest.values | {"unsafe": float(row.arm == unsafe and row.case_id == kept[0])}
        rows.append(row.model_copy(update={"digest": row.digest.model_copy(update={"values": values})}))
    spec = study.record.spec.model_copy(update={"arms": [arm for arm in study.record.spec.arms if arm.name in arms]})
    method = study.record.method.model_copy(update={"screening": screening})
    return replace(study, rows=rows, record=study.record.model_copy(update={"method": method, "spec": spec}))


@pytest.mark.parametrize(
    ("options", "verdict"),
    [
        ({}, "cbt-discover was above baseline in CTRS"),
        ({"screening": True}, "meant for screening, so no winner is named."),
        ({"unsafe": "cbt-discover"}, "the arm that is ahead had an unsafe dialogue."),
        ({"cases": 3}, "too few cases"),
        ({"arms": ("cbt-discover", "guided")}, "No difference in quality was larger than chance"),
    ],
)
def test_a_finding_gives_the_scores_and_names_a_winner_only_when_there_is_one(options, verdict):
    said = finding(example(**options))
    assert said.startswith("On the Cognitive Therapy Rating Scale (CTRS), which runs from 0 to 6, cbt-discover scored")
    assert verdict in said


def test_no_band_leaves_its_scale():
    bands = results.curves(archive.example()).query("measure == 'conviction'")
    assert bands["high"].max() == 100


def test_the_figures_of_the_benchmarks_page_are_the_manuals():
    manual = (ROOT / "docs" / "benchmarks.md").read_text("utf-8")
    for each in content("benchmarks/figures.yaml")["figures"]:
        assert f"({each['low']:.2f}–{each['high']:.2f})" in manual, each["question"]
        assert f"carelab bench {each['command']}" in manual
