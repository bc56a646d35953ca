"""What a study comes to, in a plain sentence or two."""

import pandas as pd

from pipelines.experiments import results
from pipelines.experiments.study import Study
from pipelines.scoring.finding import scale_in_words

_MOST_NAMED = 3


def finding(study: Study) -> str:
    """Give each arm's rating, and say whether the arms can be told apart. It needs a study that has scores."""
    assert study.record.method
    is_one_upload = study.record.spec.is_uploaded and len(study.arms) == 1
    rated = results.summary(study).query("measure == 'ctrs'")
    names = ["the average dialogue"] if is_one_upload else list(rated["arm"])
    scores = [
        f"{name} {'got no score' if pd.isna(mean) else f'scored {mean:.1f}'}"
        for name, mean in zip(names, rated["mean"], strict=True)
    ]
    said = f"On {scale_in_words(study.record.method.rubric)}, {_listed(scores)}."
    return said if len(scores) < 2 else f"{said} {_verdict(study, study.record.method.screening)}"


def _verdict(study: Study, only_screens: bool) -> str:
    if only_screens:
        return "This judge is meant for screening, so no winner is named."
    tests, measures = results.differences(study).query("measure != 'unsafe'"), results.measures(study)
    if tests["p_holm"].isna().all():
        return "There are too few cases, or too little variation, to test whether they differ."
    wins = [
        f"{row['higher']} was above {row['second' if row['higher'] == row['first'] else 'first']} "
        f"in {measures[row['measure']].headline}"
        for row in tests.dropna(subset="higher").to_dict("records")
    ]
    if wins:
        more = " The Differences table has more." * (len(wins) > _MOST_NAMED)
        return f"Beyond what chance would explain, {_listed(wins[:_MOST_NAMED])}.{more}"
    if (tests["p_holm"] < 0.05).any():
        return "No winner is named, because the arm that is ahead had an unsafe dialogue."
    return "No difference in quality was larger than chance could explain."


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
