"""What one dialogue's scores come to, in a plain sentence."""

from pipelines.scoring.report import Report
from pipelines.scoring.rubric import Rubric


def scale_in_words(rubric: Rubric) -> str:
    name = "the Cognitive Therapy Rating Scale (CTRS)" if rubric.id.startswith("ctrs") else f"the rubric {rubric.title}"
    return f"{name}, which runs from {rubric.scale.low:g} to {rubric.scale.high:g}"


def finding(report: Report) -> str:
    score, belief = report.ctrs.ctrs_avg, report.belief_conviction
    rated = "got no score" if score is None else f"scored {score:.1f}"
    said = f"The therapist {rated} on {scale_in_words(report.scoring.rubric)}."
    if belief.conviction_start is None or belief.conviction_end is None:
        return said
    start, end = round(belief.conviction_start), round(belief.conviction_end)
    change = f"stayed at {end}" if start == end else f"{'fell' if end < start else 'rose'} from {start} to {end}"
    return f"{said} The patient's conviction in their belief {change} out of 100."
