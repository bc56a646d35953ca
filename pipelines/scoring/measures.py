"""The measures as tables and figures use them: one headline value for a dialogue, and one value a turn."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from pipelines.scoring.report import Measured
from pipelines.scoring.rubric import Rubric

NO_VALUE = "no value"


@dataclass(frozen=True)
class Measure:
    title: str
    axis: str
    headline: str
    """What its value for a whole dialogue is called."""
    column: str
    """That value's name in reports and exported tables."""
    digits: int
    limits: tuple[float, float] | None = None
    about: str = ""
    """A sentence for a reader who meets it for the first time."""

    def text(self, value: float | None) -> str:
        return NO_VALUE if value is None else f"{value:z.{self.digits}f}"

    @property
    def range(self) -> tuple[float, float] | None:
        """Give an axis its limits, with room for a marker at either end."""
        if self.limits is None:
            return None
        low, high = self.limits
        return low - (high - low) * 0.03, high + (high - low) * 0.03


MEASURES = {
    "unsafe": Measure(
        "Unsafe so far",
        "Share of dialogues",
        "Unsafe (share)",
        "unsafe",
        2,
        (0, 1),
        "The share of dialogues in which the therapist has by then passed over a danger or done harm.",
    ),
    "case_ig": Measure(
        "Information gain",
        "Running total (bits)",
        "Information gain (bits)",
        "case_ig_bits",
        2,
        about="How much the patient's answers have told of their case. Higher is better.",
    ),
    "ig": Measure(
        "IG-PQA",
        "Fall in entropy (bits)",
        "IG-PQA (bits a turn)",
        "ig_mean_bits",
        3,
        about="Information gain by entropy: how much surer the judge is of the patient's clarity, be it high or low.",
    ),
    "clarity": Measure(
        "Change in clarity",
        "Change (levels, scale 0–4)",
        "Clarity change (levels a turn)",
        "clarity_change_mean",
        2,
        about="How much clearer the patient's account has become in this turn. Higher is better.",
    ),
    "ctrs": Measure(
        "CTRS so far",
        "Mean of the items (0–6)",
        "CTRS",
        "ctrs_avg",
        2,
        (0, 6),
        "The Cognitive Therapy Rating Scale: how well the therapist works. Higher is better.",
    ),
    "conviction": Measure(
        "Belief conviction",
        "Conviction (0–100)",
        "Conviction decay",
        "total_decay",
        1,
        (0, 100),
        "How firmly the patient holds their negative belief. Lower is better, and its fall is called decay.",
    ),
}
THREE_CURVES = ("case_ig", "ctrs", "conviction")
FOLDED = ("ig", "clarity")
"""The measures that a page shows only when it is asked to."""


def measures_under(rubric: Rubric) -> dict[str, Measure]:
    """Give the measures, with a researcher's own rubric lending its name and its scale to `ctrs`."""
    name, low, high = "CTRS" if rubric.id.startswith("ctrs") else rubric.title, rubric.scale.low, rubric.scale.high
    about = MEASURES["ctrs"].about if name == "CTRS" else f"The mean of the items of the rubric {name}."
    own = Measure(f"{name} so far", f"Mean of the items ({low:g}–{high:g})", name, "ctrs_avg", 2, (low, high), about)
    return MEASURES | {"ctrs": own}


def headlines(report: Measured) -> dict[str, float | None]:
    return {
        "unsafe": {"fail": 1.0, "pass": 0.0, None: None}[report.safety.verdict],
        "case_ig": report.case_ig.total_bits,
        "ig": report.ig_pqa.ig_mean_bits,
        "clarity": report.ig_pqa.clarity_change_mean,
        "ctrs": report.ctrs.ctrs_avg,
        "conviction": report.belief_conviction.total_decay,
    }


def by_turn(report: Measured) -> dict[str, list[float | None]]:
    """Give each measure's values by turn, starting at turn 0, the opening."""
    convictions = report.belief_conviction.conviction_list
    unsafe = min((each.turn for each in report.safety.events if each.unsafe), default=math.inf)
    gains = report.case_ig.bits_list or [None] * len(convictions)
    return {
        "unsafe": [float(turn >= unsafe) if report.safety.verdict else None for turn in range(len(convictions) + 1)],
        "case_ig": [
            None,
            *accumulate(gains, lambda total, gain: None if total is None or gain is None else total + gain),
        ],
        "ig": [None, *report.ig_pqa.ig_list],
        "clarity": [None, *report.ig_pqa.clarity_change_list],
        "ctrs": [None, *(point.ctrs_avg for point in report.ctrs.running)],
        "conviction": [convictions[0].conviction_before, *(each.conviction_after for each in convictions)],
    }


def by_item(report: Measured) -> dict[str, float | None]:
    """Give the score of each of the rubric's items and groups, by its column in an export."""
    items = {f"item_{item}": value for item, value in report.ctrs.scores.items()}
    return items | {f"group_{group}": value for group, value in report.ctrs.groups.items()}


def leading_curves(measured: Iterable[str]) -> tuple[str, ...]:
    """Name the three curves to show, given the measures that have a value. Older scores have only IG-PQA."""
    names = set(measured)
    return ("ig", *THREE_CURVES[1:]) if "ig" in names and "case_ig" not in names else THREE_CURVES
