import re

import numpy as np
import pytest

import pipelines
from pipelines.base.errors import BadInput, NotFound
from pipelines.base.identity import OPERATOR
from pipelines.benchmarks.coverage import corrected
from pipelines.experiments import paper, studies
from pipelines.experiments.ratings import agreement, raters
from pipelines.experiments.ratings.correction import pseudo_values
from pipelines.runtime.bridge import run
from pipelines.scoring.panel import Judging
from tests.model_server import ITEMS
from tests.support import row_counts


@pytest.fixture
def study(server):
    """Two bots on eight cases. The judge scores by the length of the opening, and favours the second."""

    def fidelity(body):
        shown = body["messages"][1]["content"]
        score = len(shown) % 4 + 2 * ("Beta" in shown)
        return {**{item: {"quote": "And", "score": score} for item in ITEMS}, "justification": "SECRET reason"}

    server.by_task["fidelity"] = fidelity
    arms = [{"name": f"arm-{name}", "python": lambda *_, name=name: f"And {name}?"} for name in ("Alfa", "Beta")]
    return pipelines.run_study({"arms": arms, "cases": "0-7", "turns": 1})


def key(link):
    return link.partition("=")[2]


def rate_all(link, score):
    for place, said in enumerate(run(raters.sheet(key(link))).dialogues):
        for item in ITEMS:
            run(raters.rate(key(link), place, item, score(said)))


def test_raters_get_one_sample_in_their_own_orders_and_see_nothing_else(study, visitor):
    links = study.invite_raters(["Ann", "Bo"], per_arm=6) | study.invite_raters("Cy", per_arm=1)
    rate_all(links["Ann"], lambda _: 5)
    ann, bo, cy = (run(raters.sheet(key(link))) for link in links.values())
    assert ann.dialogues != bo.dialogues
    assert sorted(map(str, ann.dialogues)) == sorted(map(str, bo.dialogues)) == sorted(map(str, cy.dialogues))
    assert (len(bo.dialogues), sum("Beta" in str(each) for each in bo.dialogues), bo.scores) == (12, 6, [{}] * 12)
    assert not re.search("arm-|SECRET|Ann|scripted|en-", str(bo.dialogues))
    with pytest.raises(BadInput, match="from 0 to 6"):
        run(raters.rate(key(links["Bo"]), 0, ITEMS[0], 7))
    with pytest.raises(NotFound):
        run(raters.revoke(visitor, key(links["Ann"])))
    run(raters.revoke(OPERATOR, key(links["Ann"])))
    for refused in (raters.sheet(key(links["Ann"])), raters.rate(key(links["Ann"]), 0, ITEMS[0], 1), raters.sheet("x")):
        with pytest.raises(NotFound, match="does not work"):
            run(refused)
    assert len(study.reload().ratings) == 12 * 4
    run(studies.delete(OPERATOR, study._inner.id))
    assert row_counts()["raters"] == 0


def test_ratings_correct_a_biased_judge_and_travel_with_the_study(study, tmp_path):
    for name, link in study.invite_raters(["Ann", "Bo"], per_arm=8).items():
        rate_all(link, lambda said, name=name: len(said[0].content) % 5 + (name == "Bo"))
    study.reload().save(tmp_path / "s.zip")
    found = pipelines.load_study(tmp_path / "s.zip")
    gaps = found.corrected_differences.set_index("by")["mean"]
    assert (gaps["judge"], gaps["corrected"]) == (-2, pytest.approx(0))
    assert set(found.agreement["item"]) == {"(overall)", *ITEMS}
    assert found.agreement.query("item == '(overall)'")["statistic"].nunique() == 3
    assert found.disagreements["gap"].is_monotonic_decreasing
    assert "2 raters rated dialogues on the rubric's items (8 in arm-Alfa, 8 in arm-Beta). 2 of them" in found.methods
    files = run(paper.files(found._inner))
    assert ("corrected_means.csv" in files, b"corrected by the raters" in files["tables.tex"]) == (True, True)
    for rubric, kept in (("ctrs-3", 128), ("ctrs-11", 0)):
        again = run(studies.finished(OPERATOR, run(studies.rescore(OPERATOR, found._inner, Judging(rubric=rubric)))))
        assert len(agreement.ratings(again)) == kept


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ID;Arm;Rater;Rating\nen-panic;arm-Beta;Ann;3,5\n", {"(overall)": 3.5}),
        (
            "id,arm,rater,Understanding,guided_discovery\nen-panic,arm-Beta,Ann,2,4\n",
            dict(zip(ITEMS, (2, 4), strict=False)),
        ),
        ("id,rating\nen-panic,3\n", 'Add a column "arm"'),
        ("id,arm,rating\nnobody,arm-Beta,3\n", "No dialogue is nobody in arm-Beta"),
        ("id,arm,understanding\nen-panic,arm-Beta,60\n", "off the rubric's scale"),
    ],
)
def test_a_file_of_ratings_is_matched_to_dialogues_or_says_why_not(study, tmp_path, text, expected):
    (tmp_path / "r.csv").write_text(text)
    if isinstance(expected, str):
        with pytest.raises(BadInput, match=expected):
            study.with_ratings(tmp_path / "r.csv")
    else:
        rated = study.with_ratings(tmp_path / "r.csv").ratings
        assert (dict(zip(rated["item"], rated["rating"], strict=True)), set(rated["arm"])) == (expected, {"arm-Beta"})


def test_a_column_of_the_transcripts_serves_as_ratings(server, carelab, tmp_path):
    rows = (f"t{n},{who},Words {n},{'high' if n % 3 else 'low'}\n" for n in range(9) for who in ("client", "therapist"))
    (tmp_path / "t.csv").write_text("dialogue_id,speaker,text,Quality\n" + "".join(rows))
    assert carelab("score", "--transcript", tmp_path / "t.csv", "--study", tmp_path / "s.zip")[0] == 0
    code, out, _ = carelab("results", tmp_path / "s.zip", "--ratings-column", "quality")
    assert (code, "1 rater rated dialogues with one score, on their own scale (9 in all)" in out) == (0, True)
    assert re.search(r"all +4.00 \(n=9\) +0.67 \[", out)


def test_a_rater_works_through_the_page_and_has_no_menu(study, opened):
    link = study.invite_raters("Ann", per_arm=1)["Ann"]
    page = opened("home", {"rater": key(link)})
    assert (page.subheader[0].value, len(page.title)) == ("Conversation 1 of 2", 0)
    for place in range(3):
        page.button_group[place].set_value("4").run()
    assert opened("home", {"rater": key(link)}).subheader[0].value == "Conversation 2 of 2"
    assert list(study.reload().ratings["rating"]) == [4] * 4


def test_alpha_is_krippendorffs():
    """The interval figure of the example in his "Computing Krippendorff's Alpha-Reliability" is 0.849."""
    units = [
        [1, 1, 1],
        [2, 2, 3, 2],
        [3] * 4,
        [3] * 4,
        [2] * 4,
        [1, 2, 3, 4],
        [4] * 4,
        [1, 1, 2, 1],
        [2] * 4,
        [5] * 3,
        [1, 1],
    ]
    columns = np.array([(len(each), np.mean(each), np.var(each, ddof=1)) for each in units]).T
    assert agreement.alpha(*columns) == pytest.approx(0.849, abs=0.001)


@pytest.mark.slow
def test_corrected_intervals_cover_and_are_narrower_with_a_good_judge():
    figures = {(each.of, each.measure): each.value for each in corrected(np.random.default_rng(0), 2000)}
    assert min(value for (_, name), value in figures.items() if "covers" in name) >= 0.93
    assert figures["a good judge", "its width, over that of the ratings alone"] < 0.75
    everyone = np.arange(8.0)
    assert pseudo_values(everyone**2, everyone) == pytest.approx(everyone)
