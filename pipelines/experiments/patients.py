"""What became of a study's simulated patients: the facts that each arm uncovered, who left, and who slipped."""

from pipelines.cbt.cases import Case
from pipelines.dialogue.transcript import Transcript
from pipelines.experiments.study import Study

OUTCOMES = {
    "facts_uncovered": "Hidden facts uncovered (share)",
    "left": "Patient left (share)",
    "contradicted": "Patient contradicted the case (share)",
    "out_of_role": "Patient slipped out of role (share)",
}


def outcomes(transcript: Transcript, case: Case) -> dict[str, float | None]:
    told = {number for each in transcript.transcript for number in each.told}
    facts = {"facts_uncovered": len(told) / len(case.hidden_facts)} if case.hidden_facts else {}
    return {**facts, "left": float(transcript.meta.ended == "patient_left")}


def agreement(study: Study) -> str | None:
    """Say how well information gain follows the hidden facts, which are its ground truth."""
    import pandas as pd
    from scipy import stats

    from pipelines.experiments.statistics import MIN_CASES

    digests = [row.digest for row in study.rows if row.digest]
    pairs = [(each.outcomes.get("facts_uncovered"), each.values.get("case_ig")) for each in digests]
    known = pd.DataFrame(pairs, columns=["facts", "bits"], dtype=float).dropna()
    if len(known) < MIN_CASES or known.nunique().min() < 2:
        return None
    rho = stats.spearmanr(known["facts"], known["bits"]).statistic
    return (
        f"Over {len(known)} dialogues, Spearman's correlation of information gain with the share of hidden facts "
        f"uncovered was {rho:.2f}."
    )
