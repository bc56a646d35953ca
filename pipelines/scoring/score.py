"""Scoring one transcript. Pages, commands and experiments all call this."""

from collections.abc import Callable
from dataclasses import replace
from itertools import product
from statistics import stdev

from pipelines import __version__
from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput
from pipelines.base.identity import Principal
from pipelines.base.tasks import together
from pipelines.base.trace import Spent, recording, sampling_of
from pipelines.cbt.system import CHAT, as_transcript
from pipelines.conversation.live import KEY_IS_GONE
from pipelines.dialogue.transcript import Transcript, now
from pipelines.models.throttle import LONGEST_PAUSE, waiting_up_to
from pipelines.runtime.lab import lab
from pipelines.scoring import metrics
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.judge import Judge, Verdict
from pipelines.scoring.measures import headlines
from pipelines.scoring.panel import Judging, Panel, build_panel
from pipelines.scoring.report import SCREENING_NOTE, Measured, Opinion, Report, Scoring, Spread
from pipelines.scoring.safety import safety
from pipelines.scoring.shield import shielded
from pipelines.scoring.verdicts import ask, mean_verdict
from pipelines.storage.conversations import OWN_KEY
from pipelines.storage.scope import Scope

_UNREAD = "The dialogue seems to be in a language that this judge does not read, so its scores may mean nothing."
_HIDDEN = "Before the judge saw it, {} names and numbers were replaced. That is no guarantee that none was left."
_BY_WORDS = "This judge does not assess safety, and CareLab's own check of the words found nothing plainly unsafe."


async def score(
    scope: Scope, transcript: Transcript, panel: Panel, on_progress: Callable[[float], None] = lambda done: None
) -> Report:
    """Score a transcript. The belief is the one asked for, or else the transcript's, or else the first judge's."""
    dialogue, method, judges = Exchanges.of(transcript), panel.method, panel.judges(scope, on_progress)
    belief = (panel.judging.belief or transcript.meta.core_belief or "").strip() or None
    shown = await shielded(transcript, panel, belief)
    with recording() as calls:
        given = await _verdicts(judges, shown.dialogue, shown.belief)
        verdicts = [await _watched(shown.restored(each), dialogue, scope) for each in given]
    if not panel.reads(dialogue.language):
        verdicts = [replace(each, unassessed=_UNREAD, notes=[_UNREAD, *each.notes]) for each in verdicts]

    def measured(verdict: Verdict) -> Measured:
        return Measured(
            safety=safety(dialogue, verdict),
            case_ig=metrics.case_gain(dialogue, verdict),
            ig_pqa=metrics.information_gain(dialogue, verdict),
            ctrs=metrics.ctrs(dialogue, verdict, method.rubric),
            belief_conviction=metrics.conviction(dialogue, verdict),
        )

    verdict = mean_verdict(verdicts)
    pooled = measured(verdict)
    engines: list[Engine | None] = [*method.judges] or [None]
    opinions = [
        Opinion(judge=engine, repeat=repeat, values=headlines(measured(own)))
        for (engine, repeat), own in zip(product(engines, range(1, method.repeats + 1)), verdicts, strict=True)
        if len(judges) > 1
    ]
    hidden = [] if shown.replaced is None else [_HIDDEN.format(shown.replaced)]
    scoring = Scoring(
        **dict(method),
        carelab_version=__version__,
        timestamp=now(),
        usage=Spent().plus(calls),
        sampling=sampling_of(calls),
        notes=[SCREENING_NOTE] * method.screening + _notes(transcript, dialogue, verdict, pooled) + hidden,
        failures=[failure for each in verdicts for failure in dict.fromkeys(each.failures)],
        window_words=verdict.window,
        names_replaced=shown.replaced,
        opinions=opinions,
        spread=_spread(opinions),
    )
    return Report(meta=transcript.meta, final_cbt_form=transcript.final_cbt_form, **dict(pooled), scoring=scoring)


async def score_conversation(who: Principal, conversation_id: str) -> Report:
    """Score a live conversation so far. Its judge calls are cached with it, and deleted with it."""
    transcript = as_transcript(conversation := await CHAT.get(who, conversation_id))
    if conversation.options.get(OWN_KEY) and not who.is_operator:
        judge = (await lab().models.assignment("JUDGE", who)).profile
        if judge and judge.base_url and not judge.owner:
            raise BadInput(KEY_IS_GONE)
    with waiting_up_to(LONGEST_PAUSE):
        return await score(Scope(who, conversation_id, live=True), transcript, await build_panel(Judging(), who))


async def _verdicts(judges: list[Judge], dialogue: Exchanges, belief: str | None) -> list[Verdict]:
    """Ask every judge. Convictions are averaged only about one belief, so the first judge names it for all."""
    first, *others = judges
    if belief or not others:
        return await together(ask(judge, dialogue, belief) for judge in judges)
    lead = await ask(first, dialogue, None)
    named = lead.belief if isinstance(lead.belief, str) else ""
    return [lead, *await together(ask(judge, dialogue, named) for judge in others)]


async def _watched(verdict: Verdict, dialogue: Exchanges, scope: Scope) -> Verdict:
    """Look for plain dangers where a plug-in judge did not. No model is loaded for it."""
    if verdict.conduct:
        return verdict
    from pipelines.reading.reader import Reader
    from pipelines.scoring.conduct import observe

    seen = await observe(dialogue, replace(Reader.quick(scope), encoder=None), lambda done: None)
    return replace(verdict, conduct=[*seen.conduct], unassessed=_BY_WORDS)


def _notes(transcript: Transcript, dialogue: Exchanges, verdict: Verdict, measured: Measured) -> list[str]:
    notes, ig, ctrs, conviction = [*verdict.notes], measured.ig_pqa, measured.ctrs, measured.belief_conviction
    means = {"information gain or clarity": (ig.scored_turns, ig.ig_mean_bits)}
    means["the fall in conviction"] = (conviction.scored_turns, conviction.delta_mean)
    if withheld := [name for name, (scored, mean) in means.items() if scored and mean is None]:
        notes.append(
            f"Failed readings spoil more than {metrics.MOST_FAILED:.0%} of the turns, so there is no mean a turn of "
            f"{', or of '.join(withheld)}. The turns that were read keep their values."
        )
    unscored = [item for item, value in ctrs.scores.items() if value is None and item not in ctrs.not_applicable]
    if ctrs.ctrs_avg is not None and unscored:
        notes.append(f"This judge cannot score, and the average leaves out: {', '.join(unscored)}.")
    if unfounded := [item for item, quote in ctrs.quotes.items() if quote is None]:
        notes.append(f"The judge gave no quote that is in the therapist's words for: {', '.join(unfounded)}.")
    if verdict.window:
        notes.append(
            "The dialogue is longer than the judge's context, so it was windowed: the rubric's scores are the mean "
            f"over consecutive windows of about {verdict.window:,} words."
        )
    if dialogue.guard_replies:
        notes.append(f"Replies by the safety guard ({dialogue.guard_replies}) were left out.")
    if (ended := transcript.meta.ended) and ended != "max_turns":
        notes.append(f"The dialogue ended early ({ended.replace('_', ' ')}).")
    return notes


def _spread(opinions: list[Opinion]) -> dict[str, Spread]:
    found = {}
    for name in opinions[0].values if opinions else []:
        values = [value for each in opinions if (value := each.values[name]) is not None]
        if len(values) > 1:
            found[name] = Spread(n=len(values), low=min(values), high=max(values), sd=stdev(values))
    return found
