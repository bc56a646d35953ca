"""One stretch of sensing, live or replayed: it samples, lets the executor decide, and takes the answer to an offer."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import BaseModel

from pipelines.base.errors import CareLabError, NotFound
from pipelines.conversation import driver
from pipelines.conversation.guard import help_for
from pipelines.dialogue.history import patient_language
from pipelines.dialogue.text import Language, language_of
from pipelines.models.client import Model
from pipelines.registry import SYSTEMS
from pipelines.runtime.lab import lab
from pipelines.storage.conversations import OWN_KEY, set_options
from pipelines.storage.scope import Scope
from pipelines.storage.tables import new_id
from pipelines.workload import chats, events, records
from pipelines.workload.calibration import Calibration
from pipelines.workload.estimate import BASELINE_SAMPLES, Estimator, LoadEstimate
from pipelines.workload.executor import COOLDOWN_DECISIONS, terms_of
from pipelines.workload.graph import TURN
from pipelines.workload.records import AnsweredOffer, Outcome
from pipelines.workload.rules import SITUATIONS, Feedback, Rules, Terms
from pipelines.workload.samples import Sample
from pipelines.workload.sensors import Sensors
from pipelines.workload.settings import Arm, workload_settings
from pipelines.workload.state import Offer, TurnContext, TurnState
from pipelines.workload.workspace import DEFAULT_CHAT, Event, Workspace

Source = Literal["camera", "input", "replay"]

_KEPT_POINTS = 360
_ABANDONED_SECONDS = 600
# A client that reports the timeout itself gets there first.
_GRACE_SECONDS = 2
_log = logging.getLogger(__name__)


class Point(BaseModel, frozen=True):
    sample: Sample
    reading: LoadEstimate
    terms: Terms | None
    score: float | None
    threshold: float

    def flat(self) -> dict[str, Any]:
        terms = dict(self.terms) if self.terms else dict.fromkeys(Terms.model_fields)
        return dict(self.sample) | terms | dict(self.reading) | {"score": self.score, "threshold": self.threshold}


@dataclass(frozen=True)
class OpenOffer:
    offer: Offer
    point: Point
    language: Language
    id: str = field(default_factory=new_id)
    made: float = field(default_factory=time.monotonic)

    def event(self) -> Event:
        return {"type": "inquiry", "text": self.offer.text, "request_id": self.id, "reasons": self.offer.reasons}


class Watch:
    def __init__(
        self,
        space: Workspace,
        source: Source,
        arm: Arm,
        interval: int,
        rules: Rules,
        calibration: Calibration | None,
        trace: Sequence[Sample] = (),
        synthetic: bool = False,
    ) -> None:
        self.id = new_id()
        self.space, self.source, self.arm, self.interval, self.rules = space, source, arm, interval, rules
        self.settings = workload_settings()
        self.replay, self.synthetic = source == "replay", synthetic
        self.sensors = Sensors(self.settings, window=min(max(interval, 10), 30))
        self.estimator = Estimator(
            self.settings.min_fps,
            calibration,
            by_resnet=self.settings.estimator == "resnet"
            and (not trace or any(s.resnet_load is not None for s in trace)),
            baseline_samples=min(BASELINE_SAMPLES, max(len(trace) // 3, 1)) if trace else BASELINE_SAMPLES,
        )
        self.points: deque[Point] = deque(maxlen=_KEPT_POINTS)
        self.offered: deque[Point] = deque(maxlen=_KEPT_POINTS)
        self.offer: OpenOffer | None = None
        self.note: str | None = None
        """What came of the last decision or answer."""
        self.ended: str | None = None
        self.link: object | None = None
        """The browser's connection. A newer one takes its place."""
        self.needs_sight = False
        self.last_seen: str | None = None
        """The last offer that the browser has had in view. With `needs_sight`, any other expires as unseen."""
        self._trace = trace
        self._period = min(interval / 6, 5)
        self._quiet_until = 0.0
        self._thinking: asyncio.Task[None] | None = None
        self._sampling = space.start(self._sample_until_stopped())
        # The guard loads its models now, or the first offer would wait for them until its moment had passed.
        space.start(help_for("Hello."))

    @property
    def holding_back(self) -> str | None:
        """Say why no offer can come now, whatever the score."""
        now, terms = time.monotonic(), self.points[-1].terms if self.points else None
        if now < self.space.snoozed_until:
            return f"Snoozed for {(self.space.snoozed_until - now) / 60:.0f} more minutes."
        if terms and self.rules.is_silent(terms.situation, time.time()):
            return f"Silent, since you declined several offers while {SITUATIONS[terms.situation]}."
        return f"Cooling down for {self._quiet_until - now:.0f} s." if now < self._quiet_until else None

    def halt(self, reason: str) -> None:
        self.ended, self.link = self.ended or reason, None
        self.sensors.close_camera()
        self._sampling.cancel()

    async def answer(self, request_id: str, outcome: Outcome) -> asyncio.Task[None] | None:
        """Close the open offer. The planner learns from it in the task that this gives."""
        if (shown := self.offer) is None or shown.id != request_id:
            raise NotFound("That offer is no longer open.")
        self.offer = None
        self._cool_down()
        self.space.publish({"type": "inquiry_closed", "request_id": request_id, "outcome": outcome})
        point, offer, learning = shown.point, shown.offer, None
        assert point.terms
        assert point.score is not None
        if self.arm == "experimental" and outcome != "snoozed" and outcome != "unseen":
            learning = self._think(self._learn(shown, outcome))
        answered = AnsweredOffer(
            text=offer.text,
            kind=offer.help.kind if offer.help else "generic",
            outcome=outcome,
            seconds_to_answer=round(time.monotonic() - shown.made, 1),
            score=point.score,
            threshold=point.threshold,
            terms=point.terms,
            engine=offer.engine.label,
        )
        await self.space.database.run(events.add, self.space.who, "offer", answered.model_dump(), self.arm, self.replay)
        return learning

    async def take(self, sample: Sample, decide: bool) -> None:
        calibrating = self.sensors.blocks is not None
        reading = LoadEstimate(unknown="calibrating") if calibrating else self.estimator.read(sample)
        terms = terms_of(sample, reading)
        score = self.rules.score(terms) if terms else None
        point = Point(sample=sample, reading=reading, terms=terms, score=score, threshold=self.rules.threshold)
        self.points.append(point)
        self.space.publish({"type": "state_update", "data": point.flat()})
        if decide and terms and not (self.offer or self.holding_back or self._is_busy()):
            self._think(self._decide(point))
        if not self.replay:
            seconds = 0 if sample.hidden or calibrating else self._period
            await self.space.database.run(events.add, self.space.who, "sample", point.flat(), self.arm, False, seconds)

    async def _sample_until_stopped(self) -> None:
        number, due, each_decision = 0, time.monotonic(), round(self.interval / self._period)
        while not self.ended:
            due = max(due + self._period, time.monotonic() + self._period / 2)
            await asyncio.sleep(due - time.monotonic())
            if self.replay and number == len(self._trace):
                self.halt("The trace has ended.")
            elif not self.replay and not self.link and time.monotonic() - self.sensors.heard > _ABANDONED_SECONDS:
                self.halt("Stopped, because the page was closed.")
            elif self.replay or self.link:
                sample = self._trace[number] if self.replay else self.sensors.sample()
                number += 1
                await self._noting_failure(self.take(sample, decide=number % each_decision == 0))

    def _is_busy(self) -> bool:
        """Tell whether it is still planning, or answering a message, which an offer would only interrupt."""
        replying = bool(driver.running(SYSTEMS["workload"], self.space.who))
        return replying or (self._thinking is not None and not self._thinking.done())

    def _think(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        self._thinking = self.space.start(self._noting_failure(work))
        return self._thinking

    async def _noting_failure(self, work: Coroutine[Any, Any, None]) -> None:
        try:
            await work
        except CareLabError as error:
            self.note = str(error)
        except Exception:  # nobody awaits this, and sensing goes on
            _log.exception("A step of the cognitive-load assistant failed")
            self.note = "Something went wrong in CareLab. The server's log has the details."

    def _cool_down(self) -> None:
        self._quiet_until = time.monotonic() + COOLDOWN_DECISIONS * self.interval

    async def _decide(self, point: Point) -> None:
        space, who = self.space, self.space.who
        by_model = self.settings.decision_mode == "llm" and self.arm == "experimental"
        notes = []
        if by_model and not await endpoint("ASSISTANT_FAST", Scope(who, self.id)):
            by_model, notes = False, ["The score decides, because ASSISTANT_FAST has no endpoint."]
        if not by_model and (point.score or 0) <= self.rules.threshold:
            self.note = " ".join(notes) or self.note
            return
        chat = await self.space.database.run(chats.find_or_start, who, DEFAULT_CHAT)
        scope, habits = Scope(who, chat.id, live=True), await records.habits(who)
        state = TurnState(
            trigger="tick",
            arm=self.arm,
            language=space.language(patient_language(chat.utterances) if chat.utterances else language_of(habits)),
            work=space.work,
            habits=habits,
            intent=space.intent,
            history=chat.utterances[-12:],
            rules=self.rules,
            terms=point.terms,
            record=await records.offer_record(who, self.replay),
            notes=notes,
        )
        context = TurnContext(
            scope,
            0,
            executor=await endpoint("ASSISTANT_FAST", scope) if by_model else None,
            planner=await _planner(scope),
            images=(space.screenshot,) if space.screenshot else (),
        )
        end = await TURN.run(state, context)
        self.note = " ".join(end.notes) or None
        space.intent = end.plan.intent if end.plan else space.intent
        if end.reply:
            space.help_lines = end.reply.content
            space.publish({"type": "safety", "text": end.reply.content})
        passed = self.ended or self.holding_back or self.points[-1].terms is None
        if end.offer and not passed:
            self.offer = OpenOffer(end.offer, point, end.language)
            self.offered.append(point)
            space.publish(self.offer.event())
            space.start(self._noting_failure(self._expire(self.offer)))
        elif end.reply or (end.decision and end.decision.offer):
            self._cool_down()

    async def _expire(self, shown: OpenOffer) -> None:
        await asyncio.sleep(self.settings.offer_seconds + min(_GRACE_SECONDS, self.settings.offer_seconds))
        if self.offer is shown:
            away = not self.replay and (
                not self.link or self.points[-1].reading.unknown in ("hidden", "no_face", "calibrating")
            )
            out_of_sight = self.needs_sight and self.last_seen != shown.id
            await self.answer(shown.id, "unseen" if away or out_of_sight or self.ended else "timeout")

    async def _learn(self, shown: OpenOffer, feedback: Feedback) -> None:
        who = self.space.who
        scope = Scope(who, (await self.space.database.run(chats.find_or_start, who, DEFAULT_CHAT)).id, live=True)
        state = TurnState(
            trigger="feedback",
            feedback=feedback,
            rules=self.rules,
            terms=shown.point.terms,
            offer=shown.offer,
            now=time.time(),
        )
        change = (await TURN.run(state, TurnContext(scope, 0, planner=await _planner(scope)))).change
        assert change is not None
        await records.save_change(who, change, self.replay)
        self.note = f"The threshold went from {self.rules.threshold:g} to {change.rules.threshold:g}. {change.reason}"
        self.rules = change.rules
        # Sensing may have been started afresh while the planner was thinking.
        if (current := self.space.watch) and (current.arm, current.replay) == (self.arm, self.replay):
            current.rules = change.rules


async def endpoint(role: str, scope: Scope) -> Model | None:
    """Give the role's endpoint. A local model would do background work too slowly, and at the camera's expense."""
    profile = (await lab().models.assignment(role, scope.who)).profile
    if not (profile and profile.base_url):
        return None
    chat = await lab().database.run(chats.find, scope.who, DEFAULT_CHAT)
    if chat and profile.owner and not chat.options.get(OWN_KEY):
        await lab().database.run(set_options, scope.who, chat.id, {OWN_KEY: True})
    key_is_gone = chat and chat.options.get(OWN_KEY) and not (profile.owner or scope.who.is_operator)
    return None if key_is_gone else lab().models.model(profile, scope)


async def _planner(scope: Scope) -> Model | None:
    return await endpoint("ASSISTANT", scope) if workload_settings().planner_mode == "auto" else None
