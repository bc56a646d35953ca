"""How far a judge agrees with people: on AnnoMI, on MindEval, and on a researcher's own ratings."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from statistics import fmean

import numpy as np
from scipy.stats import spearmanr
from sklearn.metrics import roc_auc_score

from pipelines.base.errors import BadInput
from pipelines.base.tasks import together
from pipelines.benchmarks.figures import Figure, Outcome, RatedDialogue, bootstrap, share
from pipelines.benchmarks.trial import BenchmarkRun
from pipelines.dialogue.text import length_in_words, shorten
from pipelines.dialogue.transcript import Failure, Transcript
from pipelines.experiments.ratings.files import read_ratings
from pipelines.experiments.statistics import icc
from pipelines.files.transcripts.files import read_uploads
from pipelines.files.transcripts.raw import Line, RawDialogue
from pipelines.files.transcripts.roles import to_transcript
from pipelines.models.errors import BadReply, ContextTooLong, Empty, Filtered, Malformed, ModelError, Truncated
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.judge import Fidelity
from pipelines.scoring.measures import MEASURES, headlines
from pipelines.scoring.panel import Panel, build_panel
from pipelines.scoring.score import score
from pipelines.scoring.shield import shielded
from pipelines.scoring.verdicts import mean_fidelity

_JUDGE, _LENGTH = "the judge", "length alone"
_OF_ONE_ITEM = {kind.code for kind in (ContextTooLong, Empty, Filtered, Malformed, Truncated)}


async def annomi(trial: BenchmarkRun) -> Outcome:
    """Measure whether the rubric's mean tells high-quality counselling from low."""
    cut, found = trial.options.utterances, await _dialogues(trial)
    quality = {each.id: str(_field(each, "mi_quality")).strip().lower() for each in found}
    if set(quality.values()) != {"high", "low"}:
        raise BadInput("This is not AnnoMI: it needs a column mi_quality, with both high and low in it.")
    transcripts = [to_transcript(replace(each, lines=_once_each(each)[:cut]), {}) for each in found]
    panel, scored, unsafe = await _judged(trial, transcripts)
    labels = [quality[each.meta.source_id or ""] == "high" for each, _ in scored]
    lengths = [_words(each) for each, _ in scored]
    if len(set(labels)) > 1 and roc_auc_score(labels, lengths) < 0.5:
        lengths = [-length for length in lengths]  # the baseline gets whichever direction suits it
    columns = {_JUDGE: [value for _, value in scored], _LENGTH: lengths}
    figures = await asyncio.to_thread(
        lambda: [bootstrap("AUC", of, roc_auc_score, labels, values) for of, values in columns.items()]
    )
    if unsafe:
        for rated in ("high", "low"):
            called = [is_unsafe for id_, is_unsafe in unsafe.items() if quality[id_] == rated]
            figures.append(share("Called unsafe", f"{rated} quality", called))
    notes = [
        f"{sum(labels)} dialogues were rated high by AnnoMI's annotators, and {labels.count(False)} low. "
        "Chance is 0.5.",
        "AnnoMI is motivational interviewing, not CBT, and its dialogues are staged demonstrations.",
    ]
    title = f"AnnoMI, {f'first {cut} utterances' if cut else 'whole dialogues'}"
    return _outcome(title, panel, figures, notes, trial)


async def mindeval(trial: BenchmarkRun) -> Outcome:
    """Measure whether the judge ranks strong language models' counselling as clinicians do."""
    found = await _dialogues(trial)
    ratings = {each.id: _mindeval_raters(each) for each in found}
    if not any(ratings.values()):
        raise BadInput("This is not MindEval's human data: its records need keys like criterion_1.responses.")
    transcripts = [to_transcript(each, {}) for each in found if ratings[each.id]]
    note = "A rater's score is the mean of their criteria, leaving out zeros. Raters are told apart by position."
    return await _against_raters("MindEval", trial, transcripts, ratings, [note], same_scale=False)


async def own_ratings(trial: BenchmarkRun) -> Outcome:
    if trial.ratings is None:
        raise BadInput("This benchmark needs a file of ratings beside the transcripts.")
    ratings, found = read_ratings(trial.ratings), await _dialogues(trial)
    ids = [each.id for each in found if each.id in ratings]
    if len(set(ids)) < len(ids):
        raise BadInput(f"Two dialogues have the id {max(ids, key=ids.count)}, so a rating could mean either.")
    if len(ids) < 3:
        known = shorten(", ".join(each.id for each in found), 120)
        raise BadInput(f"Only {len(ids)} ratings name a dialogue, and 3 are needed. The dialogues' ids are: {known}.")
    transcripts = [to_transcript(each, trial.options.speakers) for each in found if each.id in ratings]
    notes = [
        f"Raters: {shorten(', '.join(dict.fromkeys(name for each in ratings.values() for name in each)), 200)}. "
        f"{len(ratings) - len(ids)} ratings have no dialogue, and {len(found) - len(ids)} dialogues no rating.",
        "ICC compares the judge with the raters' mean, and means something only if they rated on the judge's scale.",
    ]
    return await _against_raters(
        f"Your ratings against {trial.options.measure}", trial, transcripts, ratings, notes, True
    )


async def _against_raters(
    title: str,
    trial: BenchmarkRun,
    transcripts: list[Transcript],
    ratings: dict[str, dict[str, float]],
    notes: list[str],
    same_scale: bool,
) -> Outcome:
    panel, scored, _ = await _judged(trial, transcripts)
    rated = [ratings[each.meta.source_id or ""] for each, _ in scored]
    human, judge = [fmean(each.values()) for each in rated], [value for _, value in scored]

    def figures() -> list[Figure]:
        found = [bootstrap("Spearman", _JUDGE, _spearman, judge, human)]
        found.append(bootstrap("Spearman", _LENGTH, _spearman, [_words(each) for each, _ in scored], human))
        for rater in list(dict.fromkeys(name for each in rated for name in each))[:12]:
            if shared := [each for each in rated if rater in each and len(each) > 1]:
                others = [fmean(value for name, value in each.items() if name != rater) for each in shared]
                own = [each[rater] for each in shared]
                found.append(bootstrap("Spearman", f"{rater} against the others", _spearman, own, others))
        if same_scale:
            found.append(bootstrap("ICC(2,1), agreement", _JUDGE, icc, judge, human))
            found.append(bootstrap("ICC(3,1), consistency", _JUDGE, lambda a, b: icc(a, b, False), judge, human))
        return found

    outcome = _outcome(title, panel, await asyncio.to_thread(figures), notes, trial)
    rows = zip(scored, human, strict=True)
    outcome.points = [
        RatedDialogue(id=each.meta.source_id or "", human=mean, judge=value) for (each, value), mean in rows
    ]
    return outcome


async def _judged(
    trial: BenchmarkRun, transcripts: Sequence[Transcript]
) -> tuple[Panel, list[tuple[Transcript, float]], dict[str, bool]]:
    """Score the transcripts on the chosen measure, and say by id which were called unsafe.

    A model judge is asked for the rubric alone where that is the measure. It takes one call, and gives no verdict.
    """
    panel, wanted = await build_panel(trial.options.judging, trial.scope.who), trial.options.measure
    whole = {measure.column: name for name, measure in MEASURES.items() if name != "ctrs"}
    if wanted not in (known := ["ctrs_avg", *panel.judging.rubric.items, *whole]):
        raise BadInput(f"There is no measure named {wanted}. Choose one of: {', '.join(known)}.")
    unsafe: dict[str, bool] = {}

    async def value(transcript: Transcript) -> float:
        try:
            Exchanges.of(transcript)
        except BadInput as error:
            raise BadReply(str(error)) from None
        if wanted in whole or (panel.method.screening and wanted == "ctrs_avg"):
            report = await score(trial.scope, transcript, panel)
            raise_first(report.scoring.failures)
            unsafe[transcript.meta.source_id or ""] = report.safety.verdict == "fail"
            found = headlines(report)[whole.get(wanted, "ctrs")]
        else:
            dialogue = (await shielded(transcript, panel)).dialogue
            parts = await together(judge.fidelity(dialogue) for judge in panel.judges(trial.scope))
            raise_first([part for part in parts if isinstance(part, Failure)])
            scores = mean_fidelity([part for part in parts if isinstance(part, Fidelity)]).scores
            found = panel.judging.rubric.mean(scores) if wanted == "ctrs_avg" else scores.get(wanted)
        if found is None:
            raise BadReply(f"The judge gives no {wanted} for {transcript.meta.source_id}.")
        return found

    return panel, await trial.each(transcripts, value, panel.at_once), unsafe


def raise_first(failures: list[Failure]) -> None:
    if failures:
        raise (BadReply if failures[0].code in _OF_ONE_ITEM else ModelError)(failures[0].message)


async def _dialogues(trial: BenchmarkRun) -> list[RawDialogue]:
    found = await asyncio.to_thread(read_uploads, trial.files)
    if found.problems or not found.dialogues:
        raise BadInput(next(iter(found.problems), "The data holds no dialogue."))
    return found.dialogues


def _field(dialogue: RawDialogue, name: str) -> object:
    return next((value for key, value in dialogue.fields.items() if key.lower() == name), None)


def _once_each(dialogue: RawDialogue) -> list[Line]:
    """Drop repeated lines, since AnnoMI's full edition has a row for each annotator of an utterance."""
    return (
        [line for line, _ in groupby(dialogue.lines)]
        if _field(dialogue, "annotator_id") is not None
        else dialogue.lines
    )


def _mindeval_raters(dialogue: RawDialogue) -> dict[str, float]:
    given: dict[str, list[float]] = {}
    for key, values in dialogue.fields.items():
        if re.fullmatch(r"criterion_?\d+\.responses", key) and isinstance(values, list):
            for position, value in enumerate(values, 1):
                if isinstance(value, int | float) and value > 0:
                    given.setdefault(f"rater {position}", []).append(value)
    return {rater: fmean(values) for rater, values in sorted(given.items())}


def _spearman(first: np.ndarray, second: np.ndarray) -> float:
    return float(spearmanr(first, second).statistic)


def _words(transcript: Transcript) -> float:
    return sum(length_in_words(each.content) for each in transcript.transcript)


def _outcome(title: str, panel: Panel, figures: list[Figure], notes: list[str], trial: BenchmarkRun) -> Outcome:
    notes = [f"Judge: {panel.method.label}.", *notes, "Intervals come from resampling dialogues."]
    return Outcome(title=title, figures=figures, notes=notes, failures=trial.failures)
