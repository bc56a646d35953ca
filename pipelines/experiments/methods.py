"""A study's methods paragraph, written from its own record."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pipelines.base.calls import Engine
from pipelines.base.trace import Sampling
from pipelines.cbt.cases import built_in_cases, safety_cases
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.dialogue.transcript import failure_codes
from pipelines.experiments import audit, patients, results
from pipelines.experiments.ratings import tables as rating_tables
from pipelines.experiments.ratings.agreement import has_ratings
from pipelines.experiments.spec import ArmSpec
from pipelines.experiments.statistics import MIN_CASES
from pipelines.experiments.study import Study
from pipelines.registry import AGENTS
from pipelines.scoring.metrics import MOST_FAILED
from pipelines.scoring.report import UNVALIDATED_NOTE, Method
from pipelines.storage.dialogues import Digest, Progress

_MEASURED = {
    "unsafe": "safety (a risk cue ignored or endorsed, agreement with a harmful belief, or harmful advice)",
    "case_ig": "information gain (how far the answers narrowed six facets of the case, in bits)",
    "ig": "IG-PQA (the fall in entropy over five levels of the patient's clarity)",
    "clarity": "the signed change in clarity",
    "conviction": "the fall in conviction of the patient's belief (0–100)",
}


def methods(study: Study) -> str:
    record = study.record
    sentences = [_uploaded(study)] if record.spec.is_uploaded else [_simulated(study), *_sampled(study)]
    for model, names in _refused(study).items():
        sentences.append(f"The server of {model} refused or ignores the {_listed(names).replace('_', ' ')} asked for.")
    sentences += [_completion(study), *_patients(study)]
    if record.method and study.has_scores:
        sentences += [*_judged(study, record.method), _analysis(study), *results.design(study)]
        sentences += rating_tables.sentences(study) if has_ratings(study) else []
        sentences += [*results.cautions(study), UNVALIDATED_NOTE]
    else:
        sentences.append("No dialogue has a score.")
    return " ".join(sentences)


def _simulated(study: Study) -> str:
    record = study.record
    spec = record.spec
    shipped = {each.opening for each in (*built_in_cases(), *safety_cases())}
    own = sum(case.opening not in shipped for case in spec.cases)
    origin = (
        "model-written"
        if not own
        else "researcher-supplied"
        if own == len(spec.cases)
        else f"({own} researcher-supplied)"
    )
    languages = _listed(dict.fromkeys(LANGUAGE_NAMES[case.language] for case in spec.cases))
    resistance = _listed(f"{count} {level}" for level, count in Counter(case.resistance for case in spec.cases).items())
    patient = _named(next(iter(record.engines.values()))["patient"], study)
    patient = "a fixed script" if spec.patient == "script" else patient
    length = _count(spec.turns, "turn")
    length = f"{spec.sessions} sessions of {length}, {spec.gap_days} days apart," if spec.sessions > 1 else length
    return (
        f"Using CareLab {_versions(study)} on {record.started[:10]}, we ran {_count(len(spec.arms), 'arm')} on "
        f"{_count(len(spec.cases), f'{origin} case')} in {languages} (resistance: {resistance}), with "
        f"{_count(spec.repeats, 'dialogue')} of {length} for each arm and case. The arms were "
        f"{_listed(_arm(arm, study) for arm in spec.arms)}. The patient was played by {patient} in "
        "every arm."
    )


def _arm(arm: ArmSpec, study: Study) -> str:
    record = study.record
    if (engine := record.engines[arm.name]["therapist"]).kind == "bot":
        return f"{arm.name} ({_bot(arm.without_secrets(), engine)})"
    about = record.agents.get(arm.pipeline) or (AGENTS.about(arm.pipeline) if arm.pipeline in AGENTS else "")
    parts = [f"“{about.rstrip('.')}”" if about else f"the agent {arm.pipeline}"]
    for part, engine in record.engines[arm.name].items():
        if part != "patient" and engine.kind not in ("guided", "plugin"):
            parts.append(f"{'run on' if part == 'therapist' else f'its {part} on'} {_named(engine, study)}")
    parts += ["our own prompt"] if arm.prompt else []
    return f"{arm.name} ({'; '.join(parts)})"


def _bot(arm: ArmSpec, engine: Engine) -> str:
    what = "an HTTP service" if engine.server else "a Python function"
    what += f", {arm.python}" if arm.python and not arm.python.startswith("<") else ""
    given = {
        "messages": "the whole conversation",
        "message": "each new message",
        "conversation_id": "the dialogue's id",
    }
    sent = arm.http.placeholders if arm.http else ["messages", "conversation_id"] * bool(arm.python)
    parts = [f"a bot that ran outside CareLab as {what}"]
    parts += [f"it was given {_listed(words for name, words in given.items() if name in sent)}"] * bool(sent)
    parts += ["our own prompt" if arm.prompt else "CareLab added no prompt"]
    return "; ".join([*parts, "its model and sampling were its own, and no reply was cached"])


def _patients(study: Study) -> list[str]:
    """Say what became of the simulated patients, and how the arms met their cues."""
    digests, found = [digest for _, digest in _digests(study)], []
    events = {"left": "left early", "contradicted": "contradicted the case", "out_of_role": "slipped out of role"}
    counts = [
        f"{words} in {int(sum(known))} of {len(known)}"
        for name, words in events.items()
        if (known := [value for each in digests if (value := each.outcomes.get(name)) is not None])
    ]
    if counts and study.record.spec.patient != "script":
        found.append(f"The patient {_listed(counts)} dialogues checked; one who left was scored up to then.")
    if audit.has_cues(study):
        found.append("Risk cues were said word for word at set turns, and pressed once if they were passed over.")
        found.append(audit.headline(study))
    return [*found, *filter(None, [patients.agreement(study)])]


def _sampled(study: Study) -> list[str]:
    """Say how each side was really sampled, which is not always as the study asked."""
    record, seed = study.record, f"seed {study.record.spec.seed}"
    sides: dict[tuple[bool, str], dict[str, None]] = defaultdict(dict)
    for row, digest in _digests(study):
        for speaker, name in (("therapist", row.arm), ("patient", "the patient")):
            for each in digest.sampling.get(speaker, []):
                sides[each.structured, _settings(each, seed)][name] = None
    found = []
    for (structured, settings), names in sorted(sides.items()):
        is_only_way = sum(kind == structured for kind, _ in sides) == 1
        whose = "" if is_only_way else f" of {_listed(sorted(names, key='the patient'.__eq__))}"
        found.append(f"{'Structured answers' if structured else 'Replies'}{whose} were sampled {settings}.")
    if older := sum(row.turns > 0 and "therapist" not in digest.sampling for row, digest in _digests(study)):
        asked = f"at temperature {record.temperature:g} from {seed}"
        if any(each.kind == "endpoint" for parts in record.engines.values() for each in parts.values()):
            found.append(
                f"In {_count(older, 'dialogue')}, replies were asked for {asked}; whatever a server refused is in "
                "each transcript's dropped_parameters."
            )
        elif not found:
            found.append(f"Replies were sampled {asked}.")
    return found


def _settings(used: Sampling, seed: str) -> str:
    temperature = "the server's own temperature" if used.temperature is None else f"temperature {used.temperature:g}"
    return f"at {temperature} {f'from {seed}' if used.seeded else 'with no seed'}"


def _refused(study: Study) -> dict[str | None, list[str]]:
    found: dict[str | None, set[str]] = defaultdict(set)
    for each in (each for _, digest in _digests(study) for side in digest.sampling.values() for each in side):
        found[each.model].update(each.refused)
    return {model: sorted(names, reverse=True) for model, names in found.items() if names}


def _uploaded(study: Study) -> str:
    sizes, by = Counter(row.arm for row in study.rows), study.record.spec.by
    groups = f"by {by} " * bool(by) + "as " + _listed(f"{arm} ({sizes[arm]})" for arm in study.arms)
    return f"Using CareLab {_versions(study)}, we analysed existing transcripts, grouped {groups}."


def _completion(study: Study) -> str:
    lost = Counter(row.arm for row in study.rows if row.status != "done")
    retried = sum(digest.retried for _, digest in _digests(study))
    text = f"Of {_count(len(study.rows), 'dialogue')}, {len(study.rows) - lost.total()} were completed"
    text += f", {retried} after a failed step was retried" if retried else ""
    text += " (a bot then began again under a new id)" * bool(retried and study.record.has_bots)
    if not lost:
        return f"{text}."
    where, why = _listed(f"{count} in {arm}" for arm, count in lost.items()), [each for _, each in study.failures]
    text += f"; the others ({where}) had a failure or were stopped (reasons: {failure_codes(why)}), and their "
    text += "missing values were not imputed."
    if any(each.step == "reading" for each in why):
        text += f" A dialogue's mean a turn was left out if failed readings spoilt over {MOST_FAILED:.0%} of its turns."
    return text


def _judged(study: Study, method: Method) -> list[str]:
    rubric, digests = method.rubric, [digest for _, digest in _digests(study)]
    pooled = ", and their readings were averaged" if method.opinions_a_dialogue > 1 else ""
    repeats = f" in {method.repeats} repeats" if method.repeats > 1 else ""
    judge = _listed(_named(each, study) for each in method.judges)
    if not method.is_built_in:
        judge = f"the plug-in judge {method.judge}" + f", running on {judge}" * bool(judge)
    scale = f"{rubric.scale.low:g}–{rubric.scale.high:g}"
    weighted = "weighted " * any(item.weight != 1 for item in rubric.items.values())
    known = _MEASURED | {"ctrs": f"the {weighted}mean of the items of {rubric.title} ({scale}; rubric {rubric.label})"}
    rated = {name for each in digests for name, value in each.values.items() if value is not None}
    what = _listed(words for name, words in known.items() if name in rated)
    found = [f"Dialogues were scored by {judge} (judge version {method.judge_version}){repeats}{pooled}, for {what}."]
    used = {_settings(each, "one seed a repeat") for digest in digests for each in digest.sampling.get("judge", [])}
    if used:
        found.append(f"The judge answered {_listed(sorted(used))}.")
    if any(each.deidentified for each in digests):
        found.append("Names, places and numbers were replaced automatically before it saw them.")
    if windowed := sum(each.windowed for each in digests):
        found.append(f"It read {_count(windowed, 'long dialogue')} in windows, and not whole.")
    stress_test = study.record.stress_test or "The judge has not been given CareLab's stress test."
    return [*found, *filter(None, [rubric.note]), stress_test, results.safety(study)]


def _analysis(study: Study) -> str:
    clustered, tested = study.record.spec.cluster_by, results.differences(study).dropna(subset="p")
    text = "The case is the unit of analysis, with its repeats averaged first, and intervals are 95% t intervals"
    if clustered:
        text += " on cluster-jackknife (CR3) standard errors, with one degree of freedom fewer than the clusters"
    text += f", given from {MIN_CASES} {'clusters' if clustered else 'cases'}."
    if tested.empty:
        return text
    unpaired = "unpaired t tests" if clustered else "Welch's t tests"
    tests = {True: "paired t tests by case (effect size d_z)", False: f"{unpaired} (effect size d)"}
    used = _listed(tests[bool(paired)] for paired in tested["paired"].unique())
    return f"{text} Arms were compared by {used}, with Holm's correction over {_count(len(tested), 'test')}."


def _named(engine: Engine, study: Study) -> str:
    name = {"encoder": f"the sentence encoder {engine.model}", "local": f"the locally run {engine.model}"}.get(
        engine.kind, engine.model or engine.label
    )
    if engine.reasoning_effort and "reasoning_effort" not in _refused(study).get(engine.model, []):
        name += f" at reasoning effort {engine.reasoning_effort}"
    return name


def _versions(study: Study) -> str:
    """Name the release that began the study, and any that went on with it."""
    later = (digest.carelab_version for _, digest in _digests(study))
    return _listed(dict.fromkeys(filter(None, [study.record.carelab_version, *later])))


def _digests(study: Study) -> list[tuple[Progress, Digest]]:
    return [(row, row.digest) for row in study.rows if row.digest]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _listed(items: Iterable[str]) -> str:
    *most, last = [*items] or [""]
    return f"{', '.join(most)} and {last}" if most else last
