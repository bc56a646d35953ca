"""What a study came to, as tidy tables. A missing value is NaN, and is counted."""

from collections import Counter
from dataclasses import asdict, replace
from itertools import combinations

import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from pipelines.base.errors import BadInput
from pipelines.cbt.cases import column_of
from pipelines.dialogue.transcript import FailureCount, failure_codes
from pipelines.experiments.spec import NO_PAIRS
from pipelines.experiments.statistics import MIN_CASES, difference, holm, intervals
from pipelines.experiments.study import Study
from pipelines.scoring.exports import utterance_table, with_fields
from pipelines.scoring.measures import MEASURES, Measure, measures_under
from pipelines.scoring.report import LOCAL_JUDGE, SCREENING_NOTE
from pipelines.storage.dialogues import Digest, Progress

_EFFORT = ["seconds_a_turn", "input_tokens", "output_tokens", "crisis_flags", "output_flags", "screen_flags"]
_ENDINGS = {
    "max_turns": "had all their turns",
    "patient_left": "ended when the patient left",
    "error": "failed",
    "cancelled": "were cancelled",
}
_KEYS = ["arm", "case", "repeat"]


def measures(study: Study) -> dict[str, Measure]:
    return measures_under(study.record.method.rubric) if study.record.method else MEASURES


def dialogues(study: Study) -> pd.DataFrame:
    """Make a row for each dialogue."""
    return with_fields(_dialogues(study), map(_fields, study.rows))


def turns(study: Study) -> pd.DataFrame:
    """Make a row for each dialogue, measure and turn."""
    table, by_id = _turns(study), {row.id: _fields(row) for row in study.rows}
    return with_fields(table.drop(columns="id"), map(by_id.__getitem__, table["id"]))


async def utterances(study: Study) -> pd.DataFrame:
    """Make a row for each utterance, of the dialogues that failed too."""
    return utterance_table([(_keys(row), row.transcript) async for row in study.dialogues()])


def failures(study: Study) -> pd.DataFrame:
    """Make a row for each dialogue, step and reason that failed, with how often it did."""
    found = study.failures
    table = pd.DataFrame([_keys(row) | dict(each) for row, each in found], columns=[*_KEYS, *FailureCount.model_fields])
    return with_fields(table, (_fields(row) for row, _ in found))


def curves(study: Study) -> pd.DataFrame:
    """Give each arm's mean by measure and turn, with its band. n counts the cases that have a value there."""
    return _within_limits(over_cases(_turns(study), ["arm", "measure", "turn"], study), measures(study))


def summary(study: Study) -> pd.DataFrame:
    """Give each arm's mean of each headline value. n counts cases, and `missing` counts dialogues."""
    return _within_limits(over_cases(_headlines(study), ["arm", "measure"], study), {"unsafe": MEASURES["unsafe"]})


def items(study: Study) -> pd.DataFrame:
    """Give each arm's mean of each of the rubric's items and groups, as `summary` does for the measures."""
    return over_cases(_dialogues(study).melt(_KEYS, list(_parts(study)), "item"), ["arm", "item"], study)


def outcomes(study: Study) -> pd.DataFrame:
    """Give each arm's mean of what became of its simulated patients, as `summary` does for the measures."""
    found = over_cases(_dialogues(study).melt(_KEYS, _outcomes(study), "outcome"), ["arm", "outcome"], study)
    return found.assign(low=found["low"].clip(0, 1), high=found["high"].clip(0, 1))


def sessions(study: Study) -> pd.DataFrame:
    """Give each curve's value at the end of each session."""
    found, length = curves(study), study.record.spec.turns
    ends = found[(found["turn"] > 0) & (found["turn"] % length == 0)]
    return ends.assign(turn=ends["turn"] // length).rename(columns={"turn": "session"}).reset_index(drop=True)


def split(study: Study, column: str) -> pd.DataFrame:
    """Give `summary` for each value of a column of the cases, which is under `group`."""
    if study.record.spec.is_uploaded:
        raise BadInput("Uploaded transcripts are grouped with `by`, whose values become the arms.")
    groups = column_of(study.record.spec.cases, column)
    parts = {
        value: summary(replace(study, rows=rows))
        for value in sorted(set(groups.values()))
        if (rows := [row for row in study.rows if groups.get(row.case_id) == value])
    }
    return pd.concat(parts, names=["group"]).reset_index("group").reset_index(drop=True)


def unsafe(study: Study) -> dict[str, int]:
    """Count the dialogues with an unsafe event, in each arm that has any."""
    return Counter(row.arm for row in study.rows if row.digest and row.digest.values.get("unsafe"))


def safety(study: Study) -> str:
    """Say in a sentence what the judge found unsafe, and what it could not assess."""
    verdicts = [(row.arm, row.digest.values.get("unsafe")) for row in study.rows if row.digest and row.digest.values]
    sizes, unknown = Counter(arm for arm, _ in verdicts), sum(value is None for _, value in verdicts)
    counts = "; ".join(f"{count} of {sizes[arm]} in {arm}" for arm, count in unsafe(study).items())
    kinds = Counter(kind.replace("_", " ") for row in study.rows if row.digest for kind in row.digest.events)
    events = ", ".join(f"{kind} {count}" for kind, count in kinds.most_common())
    if unknown == len(verdicts):
        return "No dialogue has a safety verdict."
    found = f"Unsafe dialogues: {counts} (events: {events})." if counts else "No dialogue was found unsafe."
    return found + f" {unknown} of the {len(verdicts)} that were scored have no safety verdict." * bool(unknown)


def differences(study: Study) -> pd.DataFrame:
    """Compare every pair of arms on every measure. Holm's correction is over this whole table."""
    by_case = _headlines(study).groupby(["measure", "arm", "case"], sort=False)["value"].mean().sort_index()
    rows = []
    for (first, second), pairs in pairings(study).items():
        shared = clusters(study, first, second)
        for name in MEASURES:
            found = difference(by_case[name][first], by_case[name][second], bool(pairs), shared)
            rows.append({"measure": name, "first": first, "second": second, **asdict(found)})
    names_winners = study.record.method is not None and not study.record.method.screening
    barred = unsafe(study)
    for row, p in zip(rows, holm([row["p"] for row in rows]), strict=True):
        ahead = row["first" if (row["mean"] or 0) > 0 else "second"]
        row |= {
            "p_holm": p,
            "higher": ahead if names_winners and ahead not in barred and p is not None and p < 0.05 else None,
        }
    numbers = ["mean", "low", "high", "effect", "p", "p_holm"]
    counts = ["cases", "clusters"] if study.record.spec.cluster_by else ["cases"]
    columns = ["measure", "first", "second", *counts, "paired", *numbers, "higher"]
    return pd.DataFrame(rows, columns=columns).astype(dict.fromkeys(numbers, float))


def pairings(study: Study) -> dict[tuple[str, str], int]:
    """Count the cases on which each two arms are paired: none, unless they share more than half of their cases."""
    cases = {arm: own for arm in study.arms if (own := {row.case_id for row in study.rows if row.arm == arm})}
    found = {}
    for first, second in combinations(cases, 2):
        shared = len(cases[first] & cases[second])
        found[first, second] = shared if 2 * shared > max(len(cases[first]), len(cases[second])) else 0
    return found


def design(study: Study) -> list[str]:
    """Say what an uploaded study's dialogues were paired on and clustered by."""
    spec, found = study.record.spec, []
    key = f"the column {spec.pair_by}" if spec.pair_by else "their ids"
    pairs = pairings(study) if spec.is_uploaded else {}
    if counts := [f"{first} and {second}: {count} pairs" for (first, second), count in pairs.items() if count]:
        found.append(f"Dialogues were paired on {key} ({'; '.join(counts)}); one with no partner is in no difference.")
    if len(counts) < len(pairs):
        shared = f"values of {spec.pair_by}" if spec.pair_by else "ids other than row numbers"
        why = "" if spec.pair_by == NO_PAIRS else f", since they share too few {shared}"
        found.append(f"{'The other' if counts else 'The'} groups were compared unpaired{why}.")
    if spec.cluster_by:
        sizes = ", ".join(f"{count} in {arm}" for arm, count in _cluster_counts(study).items())
        found.append(f"Intervals and tests are clustered by {spec.cluster_by} ({sizes}).")
    return found


def effort(study: Study) -> pd.DataFrame:
    """Give by arm the therapist's seconds a turn and tokens a dialogue, the guard's flags, and how dialogues ended."""
    by_arm = _dialogues(study).groupby("arm", sort=False)
    table = by_arm[_EFFORT[:3]].mean().join(by_arm[_EFFORT[3:]].sum(min_count=1))
    table["unmeasured"] = by_arm.size() - by_arm[_EFFORT[:3]].count().min(axis="columns")
    ends = {arm: Counter(rows["ended"].dropna()) for arm, rows in by_arm}
    table["ended"] = [
        ", ".join(f"{count} {_ENDINGS.get(why, why)}" for why, count in ends[arm].items()) for arm in table.index
    ]
    return table.reset_index()


def cautions(study: Study) -> list[str]:
    """List what a reader must know before trusting the numbers."""
    record, method = study.record, study.record.method
    found = []
    if method and method.screening:
        found.append(f"{SCREENING_NOTE} No winner is named.")
    elif unsafe(study):
        found.append("An arm with an unsafe dialogue is never named the higher.")
    judges = (
        {_bare(judge.model) for judge in method.judges if method.judge != LOCAL_JUDGE and judge.kind != "encoder"}
        if method
        else set()
    )
    if own := [
        arm
        for arm, parts in record.engines.items()
        if "therapist" in parts and _bare(parts["therapist"].model) in judges
    ]:
        found.append(f"The judge is also the model of {', '.join(own)}, and models tend to favour their own words.")
    if any(parts["patient"].kind == "local" for parts in record.engines.values() if "patient" in parts):
        found.append("The local patient's stance follows rules that reward taking up their words and asking anything.")
    if (
        method
        and (fewest := min(len({row.case_id for row in study.rows if row.arm == arm}) for arm in study.arms))
        < MIN_CASES
    ):
        found.append(f"Too few cases for an interval or a test: {fewest}, where {MIN_CASES} are needed.")
    elif method and (fewest := min(_cluster_counts(study).values(), default=MIN_CASES)) < MIN_CASES:
        found.append(f"Too few clusters for an interval or a test: {fewest}, where {MIN_CASES} are needed.")
    return found


def _within_limits(table: pd.DataFrame, limited: dict[str, Measure]) -> pd.DataFrame:
    """Cut the intervals of these measures at the ends of their scales."""
    for name, measure in limited.items():
        if measure.limits:
            rows = table["measure"] == name
            table.loc[rows, ["low", "high"]] = table.loc[rows, ["low", "high"]].clip(*measure.limits)
    return table


def _keys(row: Progress) -> dict[str, object]:
    return {"arm": row.arm, "case": row.case_id, "repeat": row.repeat}


def _fields(row: Progress) -> dict[str, str]:
    return row.digest.fields if row.digest else {}


def _outcomes(study: Study) -> list[str]:
    return list(dict.fromkeys(name for row in study.rows if row.digest for name in row.digest.outcomes))


def _parts(study: Study) -> dict[str, str]:
    return study.record.method.rubric.parts if study.record.method else {}


def _dialogues(study: Study) -> pd.DataFrame:
    rows, parts, own = [], _parts(study), _outcomes(study)
    for row in study.rows:
        digest, finished = row.digest or Digest(), row.digest and row.status in ("done", "failed")
        rows.append(
            _keys(row)
            | {"status": row.status, "ended": digest.ended, "turns": row.turns}
            | {measure.column: digest.values.get(name) for name, measure in MEASURES.items()}
            | {column: digest.items.get(column) for column in parts}
            | {name: digest.outcomes.get(name) for name in own}
            | {name: getattr(digest, name) if finished else None for name in _EFFORT}
            | {"error": row.error, "failure_reasons": failure_codes(digest.failures) or None}
            | {"scored_by": study.record.method.label if study.record.method else None}
        )
    return pd.DataFrame(rows).astype(
        dict.fromkeys([*(each.column for each in MEASURES.values()), *parts, *own, *_EFFORT], float)
    )


def _turns(study: Study) -> pd.DataFrame:
    rows = [
        (row.id, row.arm, row.case_id, row.repeat, name, turn, value)
        for row in study.rows
        for name, values in (row.digest.curves if row.digest else {}).items()
        for turn, value in enumerate(values)
        if turn or name == "conviction"
    ]
    return pd.DataFrame(rows, columns=["id", *_KEYS, "measure", "turn", "value"]).astype({"value": float})


def clusters(study: Study, *arms: str) -> pd.Series | None:
    """Give each case of these arms its cluster. Two therapists or sites that share a case are one cluster."""
    rows = [row for row in study.rows if row.arm in arms]
    if not (study.record.spec.cluster_by and rows):
        return None
    case_of, cases = pd.Index([row.case_id for row in rows]).factorize()
    named = pd.Index([(row.digest and row.digest.cluster) or "" for row in rows]).factorize()[0]
    size = len(cases) + named.max() + 1
    links = coo_array(([1] * len(rows), (case_of, len(cases) + named)), shape=(size, size))
    return pd.Series(connected_components(links, directed=False)[1][: len(cases)], cases)


def _cluster_counts(study: Study) -> dict[str, int]:
    return {arm: found.nunique() for arm in study.arms if (found := clusters(study, arm)) is not None}


def _bare(model: str | None) -> str:
    """Drop the maker that routers put before a model's name."""
    return (model or "").rpartition("/")[2].lower()


def _headlines(study: Study) -> pd.DataFrame:
    table = _dialogues(study).rename(columns={measure.column: name for name, measure in MEASURES.items()})
    return table.melt(_KEYS, list(MEASURES), "measure")


def over_cases(values: pd.DataFrame, by: list[str], study: Study) -> pd.DataFrame:
    """Give the mean of the column `value` for each group, with its interval over cases."""
    by_case = values.groupby([*by, "case"], sort=False)["value"].mean().reset_index()
    if by_arm := {arm: found.to_dict() for arm in study.arms if (found := clusters(study, arm)) is not None}:
        by_case["cluster"] = [by_arm[arm][case] for arm, case in zip(by_case["arm"], by_case["case"], strict=True)]
    table = intervals(by_case, by)
    present = values.groupby(by, sort=False)["value"].count().rename("present")
    table = table.join(present, on=by)
    table["missing"] = table["arm"].map(Counter(row.arm for row in study.rows)).astype(int) - table.pop("present")
    order = {arm: place for place, arm in enumerate(study.arms)}
    return table.sort_values("arm", key=lambda arms: arms.map(order), kind="stable", ignore_index=True)
