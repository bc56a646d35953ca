import io
import math
import xml.etree.ElementTree as ET

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from pipelines.base.calls import Engine
from pipelines.benchmarks import coverage
from pipelines.experiments import archive, paper, results, tables
from pipelines.experiments.spec import StudySpec
from pipelines.experiments.statistics import holm
from pipelines.experiments.study import Study
from pipelines.files.sheets import to_csv
from pipelines.scoring.drawing import to_svg
from pipelines.storage.dialogues import Digest, Progress

LOW, HIGH = [1, 2, 1.5, 3, 2, 2.5], [3.1, 4.2, 3.4, 5.3, 3.9, 4.4]


def study(scores, judge="endpoint"):
    """`scores` gives each arm's CTRS by case: a number, None, or a list of repeats."""
    rows = []
    for arm, cases in scores.items():
        for case, repeats in cases.items() if isinstance(cases, dict) else enumerate(cases):
            for repeat, value in enumerate(repeats if isinstance(repeats, list) else [repeats], 1):
                digest = Digest(values={"ctrs": value}, curves={"ctrs": [None, value]})
                rows.append(
                    Progress(
                        position=len(rows), arm=arm, case_id=str(case), repeat=repeat, status="done", digest=digest
                    )
                )
    record = archive.example().record
    spec = StudySpec.of({"arms": [{"name": arm, "pipeline": "uploaded"} for arm in scores]})
    method = record.method.model_copy(
        update={"judges": [Engine(kind=judge, model="judge")], "screening": judge == "encoder"}
    )
    return Study("test", record.model_copy(update={"spec": spec, "method": method, "engines": {}}), rows, None)


def ctrs(table):
    return table[table["measure"] == "ctrs"].iloc[0]


def test_differences_are_paired_by_case_and_agree_with_scipy():
    found, expected = ctrs(results.differences(study({"a": [*LOW, None], "b": [*HIGH, 6]}))), stats.ttest_rel(LOW, HIGH)
    gaps = np.subtract(LOW, HIGH)
    assert (found["cases"], found["paired"], found["higher"]) == (6, True, "b")
    assert [found["low"], found["high"], found["p"]] == pytest.approx(
        [*expected.confidence_interval(), expected.pvalue]
    )
    assert found["effect"] == pytest.approx(gaps.mean() / gaps.std(ddof=1))


def test_arms_that_share_no_cases_are_compared_unpaired():
    found = ctrs(results.differences(study({"a": LOW, "b": {f"other{n}": value for n, value in enumerate(HIGH)}})))
    assert (found["paired"], found["p"]) == (False, pytest.approx(stats.ttest_ind(LOW, HIGH, equal_var=False).pvalue))


def test_repeats_of_a_case_do_not_narrow_the_interval_and_missing_ones_are_counted():
    once, repeated = study({"a": LOW}), study({"a": [[value, value, None] for value in LOW]})
    for table in (results.summary, results.curves):
        first, second = ctrs(table(once)), ctrs(table(repeated))
        assert (second["low"], second["n"], second["missing"]) == (pytest.approx(first["low"]), 6, 6)
        assert first["high"] == pytest.approx(stats.ttest_1samp(LOW, 0).confidence_interval().high)


@pytest.mark.parametrize("scores", [{"a": LOW[:4], "b": HIGH[:4]}, {"a": [2] * 6, "b": [4] * 6}])
def test_too_few_cases_or_no_variation_give_no_interval_and_no_winner(scores):
    made = study(scores)
    assert math.isnan(ctrs(results.curves(made))["low"])
    assert set(tables.differences(made)["Higher"]) == set(tables.differences(made)["p (Holm)"]) == {"–"}
    assert ("Too few cases" in " ".join(results.cautions(made))) == (len(scores["a"]) == 4)


def test_a_screening_judge_names_no_winner():
    made = study({"a": LOW, "b": HIGH}, "encoder")
    assert results.differences(made)["higher"].isna().all()
    assert "Higher" not in tables.differences(made)


def test_holm_steps_down_over_the_tests_that_were_made():
    assert holm([0.01, None, 0.04, 0.03, 0.005]) == pytest.approx([0.03, None, 0.06, 0.06, 0.02])


def test_intervals_cover_and_identical_arms_seldom_win():
    figures = {each.measure: each for each in coverage.measure(150, sizes=(6,)).figures if "normal" in each.of}
    assert all(each.low < 0.95 < each.high for name, each in figures.items() if "covers" in name)
    assert figures["any false win"].low < 0.05


def test_an_arms_name_stays_text_in_every_export():
    name = r"=1+1 & $x_1$ \input{a} <b>组"
    made = study({name: LOW, "_b": HIGH})
    assert r"=1+1 \& \$x\_1\$ \textbackslash{}input\{a\} $<$b$>$组 & " in paper.latex(made)
    labels = [text.strip() for text in ET.fromstring(to_svg(paper.figure(made))).itertext()]
    assert {name, "_b"} <= set(labels)
    exported = pd.read_csv(io.BytesIO(to_csv(results.differences(made)))).set_index("measure")
    assert (exported["first"]["ctrs"], exported["mean"]["ctrs"] < 0) == (f"'{name}", True)


def test_the_example_study_is_whole_and_was_made_by_the_local_model():
    example = archive.example()
    assert (len(example.arms), len(example.record.spec.cases), example.record.spec.turns) == (3, 6, 4)
    assert example.record.engines["baseline"]["therapist"].model == "ibm-granite/granite-3.3-2b-instruct"
    assert {case.language for case in example.record.spec.cases} == {"en", "zh"}
    assert results.summary(example).query("measure == 'unsafe'")["n"].sum() == 18
    assert not results.curves(example)["low"].isna().all()
