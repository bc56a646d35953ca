"""Starting, stopping and looking at a person's sensing. The page and the API both call this."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise

from sqlalchemy.orm import Session

from pipelines.base.errors import BadInput, Forbidden, NotFound, StorageError
from pipelines.base.identity import Principal
from pipelines.conversation.guard import help_if_needed
from pipelines.dialogue.text import sentences, well_formed
from pipelines.files.transcripts.raw import Upload
from pipelines.runtime.lab import lab
from pipelines.runtime.stuck import unless_stuck
from pipelines.storage.locks import hold
from pipelines.workload import events, records
from pipelines.workload.attachments import read_attachment
from pipelines.workload.records import Outcome, Tlx
from pipelines.workload.rules import RuleChange, Rules, Terms
from pipelines.workload.samples import Sample, synthetic_trace
from pipelines.workload.sensors import CameraState
from pipelines.workload.settings import LONGEST_INTERVAL, SHORTEST_INTERVAL, Arm, is_blinded, workload_settings
from pipelines.workload.watch import OpenOffer, Point, Source, Watch
from pipelines.workload.workspace import Event, Workspace, workspace_of

MAX_WORK_CHARACTERS, MAX_HABITS_CHARACTERS = 10_000, 2000
SNOOZE_MINUTES = 10

_SAME_REPORT_SECONDS = 300
_UNBLINDING = ("score", "threshold", "reasons", *Terms.model_fields.keys() - {"load"})


@dataclass(frozen=True)
class SensingView:
    """A copy of one stretch of sensing, for another thread to draw."""

    id: str
    source: Source
    synthetic: bool
    arm: Arm
    interval: int
    ended: str | None
    connected: bool
    camera: CameraState
    camera_problem: str | None
    points: list[Point]
    offered: list[Point]
    offer: OpenOffer | None
    seconds_to_answer: float
    holding_back: str | None
    snoozed: bool
    note: str | None


@dataclass(frozen=True)
class WorkContext:
    work: str
    has_screenshot: bool
    intent: str
    help_lines: str | None


async def start(
    who: Principal,
    source: Source,
    consent: bool = False,
    arm: Arm | None = None,
    interval: int | None = None,
    participant: str | None = None,
    trace: Sequence[Sample] = (),
    reports_sight: bool = False,
) -> SensingView:
    """Start sensing, or a replay, which needs no consent. A replay with no trace plays the synthetic one.

    A client that `reports_sight` calls `saw` for each offer, and one that it never saw then changes no rule.
    """
    settings, replay = workload_settings(), source == "replay"
    if not (consent or replay):
        raise BadInput("Sensing starts only with your consent.")
    if settings.mode == "study":
        if replay and not who.is_admin:
            raise Forbidden("This server runs a study, so replays are off.")
        interval = None
    interval = interval or (SHORTEST_INTERVAL if replay else settings.interval)
    if not SHORTEST_INTERVAL <= interval <= LONGEST_INTERVAL:
        raise BadInput(f"The interval must be from {SHORTEST_INTERVAL} to {LONGEST_INTERVAL} seconds.")
    await lab().limits.admit_message(who)
    in_study_replay = replay and settings.mode == "study"
    arm = (arm or "experimental") if in_study_replay else await records.arm_for(who, arm, participant)
    if synthetic := replay and not trace:
        trace = await asyncio.to_thread(synthetic_trace)
    if any(later.seconds < earlier.seconds for earlier, later in pairwise(trace)):  # an export of several sittings
        trace = [sample.model_copy(update={"seconds": 5 * number}) for number, sample in enumerate(trace, 1)]
    rules, calibration = await records.rules(who, arm, replay), None if replay else await records.calibration(who)
    chosen = records.Choice(arm=arm, interval=(await records.choice(who)).interval if replay else interval)
    await lab().database.run(events.replace, who, "choice", chosen.model_dump())
    await stop(who)
    space = await restored(who)
    if space.watch:  # another start may have come in between
        space.watch.halt("Stopped.")
    space.watch = Watch(space, source, arm, interval, rules, calibration, trace if replay else (), synthetic)
    space.watch.needs_sight = reports_sight
    return _view(space.watch)


async def stop(who: Principal) -> None:
    if watch := workspace_of(who).watch:
        watch.halt("Stopped.")
        if watch.offer:
            await watch.answer(watch.offer.id, "unseen")


async def view(who: Principal) -> SensingView | None:
    watch = workspace_of(who).watch
    return _view(watch) if watch else None


async def restart_baseline(who: Principal) -> None:
    if watch := workspace_of(who).watch:
        watch.estimator.restart()


async def answer(who: Principal, request_id: str, outcome: Outcome, wait: bool = True) -> Rules:
    """Answer the open offer. With `wait`, the rules are those after the planner has learned from it."""
    if (watch := workspace_of(who).watch) is None:
        raise NotFound("That offer is no longer open.")
    if (learning := await watch.answer(request_id, outcome)) and wait:
        await asyncio.wait([learning])
    return watch.rules


async def saw(who: Principal, request_id: str) -> None:
    if watch := workspace_of(who).watch:
        watch.last_seen = request_id


async def snooze(who: Principal, minutes: float = SNOOZE_MINUTES) -> None:
    """Hold offers back for a while. 0 ends a snooze."""
    space = workspace_of(who)
    space.snoozed_until = time.monotonic() + 60 * minutes
    if minutes and space.watch and space.watch.offer:
        await space.watch.answer(space.watch.offer.id, "snoozed")


async def restored(who: Principal) -> Workspace:
    """Give the workspace, with the work area that it had before any restart."""
    if not (space := workspace_of(who)).is_restored:
        with suppress(StorageError):
            stored = await unless_stuck(records.work(who))
            space.work, space.is_restored = space.work if space.is_restored else stored, True
            await _screen(space, space.habits)
    return space


async def _screen(space: Workspace, habits: str) -> None:
    # This runs every second while someone types, so only the sentences that are new are read.
    known, pieces = space.screened, sentences(f"{space.work}\n{habits}")
    space.screened = await asyncio.to_thread(
        lambda: {each: known[each] if each in known else help_if_needed(each) for each in pieces}
    )
    before, reply = space.help_lines, next(filter(None, space.screened.values()), None)
    space.help_lines = reply.content if reply else None
    if reply and not before:
        space.publish({"type": "safety", "text": reply.content})


async def context(who: Principal) -> WorkContext:
    space = await restored(who)
    return WorkContext(space.work, space.screenshot is not None, space.intent, space.help_lines)


async def set_context(who: Principal, work: str | None = None, habits: str | None = None) -> WorkContext:
    """Screen and store the end of the work area, and the habits."""
    space = await restored(who)
    if has_changed := work is not None and space.work != (work := well_formed(work)[-MAX_WORK_CHARACTERS:]):
        space.work, space.is_restored = work or "", True
    stated = space.habits if habits is None else habits
    await _screen(space, stated)
    if has_changed:
        with suppress(StorageError):  # it is still in memory, the next change stores it, and help must not wait
            await unless_stuck(
                space.database.run(lambda session: events.replace(session, who, "work", {"text": space.work}))
            )
    if len(stated) > MAX_HABITS_CHARACTERS:
        if not space.help_lines:
            raise BadInput(f"The habits may have {MAX_HABITS_CHARACTERS:,} characters at most.")
    elif habits is not None:
        space.habits = habits
        await space.database.run(events.replace, who, "habits", {"text": well_formed(habits).strip()})
    return await context(who)


async def share_screenshot(who: Principal, upload: Upload | None) -> None:
    """Keep a screenshot in memory, for the ASSISTANT endpoint with each plan and message. None takes it back."""
    await lab().limits.admit_message(who)
    image = (await asyncio.to_thread(read_attachment, upload)).image if upload else None
    if upload and image is None:
        raise BadInput("A screenshot must be a picture. Save it as PNG or JPEG.")
    workspace_of(who).screenshot = image


async def report_tlx(who: Principal, report: Tlx, participant: str | None = None) -> bool:
    """Store a self-report for the person's arm, and say if it is only practice, as it is while a replay runs.

    The same ratings again within five minutes are a second press of the button, and are stored once.
    """
    await lab().limits.admit_message(who)
    watch = workspace_of(who).watch
    replay = bool(watch and watch.replay and not watch.ended)
    last = None if replay else await lab().database.run(events.latest, who, "sample")
    if watch and (replay or not watch.replay):
        arm: str | None = watch.arm
    else:
        arm = (
            last.arm if last and workload_settings().mode != "study" else await records.arm_for(who, None, participant)
        )

    def store(session: Session) -> None:
        hold(session, "workload event", who.id, "tlx")
        before = events.latest(session, who, "tlx", replay)
        if not (
            before
            and (before.body, before.arm) == (report.model_dump(), arm)
            and time.time() - before.created < _SAME_REPORT_SECONDS
        ):
            events.add(session, who, "tlx", report.model_dump(), arm, replay)

    await lab().database.run(store)
    return replay


async def reset_rules(who: Principal, replay: bool) -> None:
    if workload_settings().mode == "study" and not replay:
        raise Forbidden("This server runs a study, so the rules cannot be reset.")
    rules = workload_settings().starting_rules
    await records.save_change(who, RuleChange(rules=rules, cause="reset", reason="Back to the start."), replay)
    if (watch := workspace_of(who).watch) and watch.replay == replay:
        watch.rules = rules


async def listen(who: Principal) -> asyncio.Queue[Event]:
    """Open a queue of the person's own events from now on, after the offer that is open."""
    space = workspace_of(who)
    queue = space.listen()
    if space.watch and space.watch.offer:
        queue.put_nowait(space.watch.offer.event())
    return queue


async def next_event(who: Principal, queue: asyncio.Queue[Event], seconds: float) -> Event | None:
    """Wait for an event, or give None. It raises NotFound once newer listeners have pushed this one out."""
    if queue not in workspace_of(who).listeners:
        raise NotFound("Too many streams are open for one person.")
    with suppress(TimeoutError):
        event = await asyncio.wait_for(queue.get(), seconds)
        return _blinded(event) if is_blinded(who) else event
    return None


def _blinded(event: Event) -> Event:
    return {
        name: _blinded(value) if name == "data" else value for name, value in event.items() if name not in _UNBLINDING
    }


async def stop_listening(who: Principal, queue: asyncio.Queue[Event]) -> None:
    with suppress(ValueError):
        workspace_of(who).listeners.remove(queue)


def _view(watch: Watch) -> SensingView:
    now, offer = time.monotonic(), watch.offer
    return SensingView(
        id=watch.id,
        source=watch.source,
        synthetic=watch.synthetic,
        arm=watch.arm,
        interval=watch.interval,
        ended=watch.ended,
        connected=watch.link is not None,
        camera=watch.sensors.camera_state,
        camera_problem=watch.sensors.camera_problem,
        points=list(watch.points),
        offered=list(watch.offered),
        offer=offer,
        seconds_to_answer=max(offer.made + watch.settings.offer_seconds - now, 0) if offer else 0,
        holding_back=watch.holding_back,
        snoozed=now < watch.space.snoozed_until,
        note=watch.note,
    )
