"""Several arms answering one person at once: openly on the Compare page, and blind in the arena."""

import hashlib
import secrets
from collections.abc import Sequence

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.base.calls import GUARD, GUIDED
from pipelines.base.errors import BadInput
from pipelines.base.identity import Principal
from pipelines.cbt.system import CHAT
from pipelines.conversation.live import LiveTurn
from pipelines.conversation.system import check_arm
from pipelines.dialogue.history import turns_taken
from pipelines.experiments.spec import ArmSpec
from pipelines.registry import AGENTS, ROLES
from pipelines.runtime.lab import lab
from pipelines.storage import preferences
from pipelines.storage.conversations import Conversation
from pipelines.storage.tables import VoteRow

FEWEST, MOST = 2, 4

Match = list[str]
"""One conversation for each arm, from left to right."""


class Vote(BaseModel):
    contestants: list[str]
    """As they were shown, from left to right."""
    winner: int | None
    """Its position, or None for a tie."""
    turns: int


class CountedVote(Vote):
    rater: int
    """Raters are numbered, so that nobody's id leaves the store."""
    created: float


async def open_match(who: Principal, arms: Sequence[ArmSpec]) -> Match:
    _check(arms)
    return [(await CHAT.start(who, arm.pipeline, arm.profile, arm.prompt)).id for arm in arms]


async def open_blind_match(who: Principal) -> Match:
    arms = await chosen_arms()
    return await open_match(who, secrets.SystemRandom().sample(arms, len(arms)))


async def say(who: Principal, match: Match, message: str) -> list[LiveTurn]:
    """Begin a turn with each arm, which has its own history and its own guard."""
    return [await CHAT.begin(who, conversation_id, message) for conversation_id in match]


def name_of(conversation: Conversation) -> str:
    """Name an arm by the models that really wrote, so that votes for two models never mix under one name."""
    engines = [each.engine for each in conversation.utterances if each.engine]
    models = dict.fromkeys(engine.model for engine in engines if engine.model)
    prompt = conversation.options.get("prompt")
    parts = [conversation.options["arm"], *(models or [conversation.options.get("profile")])]
    return " · ".join(filter(None, [*parts, prompt and f"prompt {hashlib.sha256(prompt.encode()).hexdigest()[:4]}"]))


async def vote(who: Principal, match: Match, winner: int | None) -> tuple[list[str], str | None]:
    """Store a vote. Give the names, and why the vote does not count if it does not."""
    if not match or not (winner is None or 0 <= winner < len(match)):
        raise BadInput("Write a message first, and then vote for one of the agents.")
    if any([await CHAT.in_progress(who, conversation_id) for conversation_id in match]):
        raise BadInput("Wait until every agent has answered.")
    conversations = [await CHAT.get(who, conversation_id) for conversation_id in match]
    names = [*map(name_of, conversations)]
    if unfair := next(filter(None, map(_unfair, conversations)), None):
        return names, unfair
    given = Vote(contestants=names, winner=winner, turns=turns_taken(conversations[0].utterances))
    await lab().database.run(add_vote, who, match[0], given)
    return names, None


async def all_votes() -> list[CountedVote]:
    return await lab().database.run(_counted_votes)


async def chosen_arms() -> list[ArmSpec]:
    saved = (await lab().database.run(preferences.load))["arena"].get("arms")
    return [*map(ArmSpec.model_validate, saved or ["cbt-discover", "baseline"])]


async def choose_arms(who: Principal, arms: Sequence[ArmSpec]) -> None:
    who.require_operator("choose the arena's agents")
    _check(arms)
    await lab().database.run(preferences.put, who, "arena", "arms", [arm.model_dump() for arm in arms])


def _check(arms: Sequence[ArmSpec]) -> None:
    if not FEWEST <= len(arms) <= MOST:
        raise BadInput(f"Choose {FEWEST} to {MOST} arms.")
    for arm in arms:
        if arm.python or arm.http:
            raise BadInput("A bot in a live comparison is named as a profile. docs/bots.md says how to add one.")
        check_arm(arm.pipeline, arm.profile, arm.prompt)


def _unfair(conversation: Conversation) -> str | None:
    said = conversation.utterances
    engines = [each.engine for each in said if each.role == "therapist"]
    if 2 * len(engines) != len(said):
        return "an agent failed to answer"
    writers = [role for role in AGENTS[conversation.options["arm"]].roles[:1] if not ROLES[role].reads]
    if writers and any(each.engine == GUIDED and each.note for each in said):
        return "the guided protocol answered in place of a model"
    return None if any(engine != GUARD for engine in engines) else "only the safety guard has answered"


def add_vote(session: Session, who: Principal, match_id: str, vote: Vote) -> None:
    if session.get(VoteRow, match_id):
        raise BadInput("You have already voted on this conversation. Start a new one.")
    session.add(VoteRow(id=match_id, owner=who.id, body=vote.model_dump()))


def _counted_votes(session: Session) -> list[CountedVote]:
    """List everyone's votes. They hold nothing that a rater wrote."""
    raters: dict[str, int] = {}
    return [
        CountedVote(**row.body, rater=raters.setdefault(row.owner, len(raters) + 1), created=row.created)
        for row in session.scalars(select(VoteRow).order_by(VoteRow.created))
    ]
