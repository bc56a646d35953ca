"""Several arms answering one person at once: openly on the Compare page, and blind in the arena."""

import hashlib
import secrets
from collections.abc import Sequence
from contextlib import suppress

from pydantic import BaseModel
from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.base.calls import GUARD, GUIDED
from pipelines.base.errors import BadInput, CareLabError, NotFound
from pipelines.base.identity import Principal
from pipelines.cbt.system import CHAT
from pipelines.conversation.live import LiveTurn
from pipelines.conversation.system import check_arm
from pipelines.dialogue.history import turns_taken
from pipelines.experiments.spec import ArmSpec
from pipelines.registry import AGENTS, ROLES
from pipelines.runtime.lab import lab
from pipelines.runtime.stuck import unless_stuck
from pipelines.storage import conversations, preferences
from pipelines.storage.conversations import BLIND, Conversation
from pipelines.storage.tables import ConversationRow, VoteRow, new_id

FEWEST, MOST = 2, 4

Match = list[str]
"""One conversation for each arm, from left to right."""


class AlreadyVoted(BadInput):
    def __init__(self) -> None:
        super().__init__("You have already voted on this conversation. Start a new one.")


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


async def open_match(who: Principal, arms: Sequence[ArmSpec], **options: object) -> Match:
    _check(arms)
    match = [(await CHAT.start(who, arm.pipeline, arm.profile, arm.prompt)).id for arm in arms]

    def link(session: Session) -> None:
        for side, id_ in enumerate(match):
            conversations.set_options(session, who, id_, {"match": match, "side": side, **options})

    await lab().database.run(link)
    return match


async def open_blind_match(who: Principal, ticket: str | None = None) -> Match:
    """Seat the arena's arms in a random order. Until the vote, no page lists these conversations or their steps.

    The rater's browser knows the match by `ticket` alone, since a conversation's id would open it on other pages.
    """
    arms = await chosen_arms()
    shuffled = secrets.SystemRandom().sample(arms, len(arms))
    return await open_match(who, shuffled, ticket=ticket or new_id(), **{BLIND: True})


async def blind_match(who: Principal, ticket: str | None) -> list[Conversation]:
    """Give the sides of the match with this ticket or, with None, of the newest that awaits a vote. It may be empty."""

    def find(session: Session) -> Match:
        query = select(ConversationRow.options).filter_by(owner=who.id, system=CHAT.name)
        for options in session.scalars(query.order_by(ConversationRow.created.desc())):
            if options.get(BLIND) if ticket is None else options.get("ticket") == ticket:
                return list(options["match"])
        return []

    with suppress(NotFound):
        return await sides(who, await lab().database.run(find))
    return []


async def sides(who: Principal, match: Match) -> list[Conversation]:
    return [await CHAT.get(who, id_) for id_ in match]


async def listing(who: Principal) -> list[list[Conversation]]:
    """List a person's comparisons, the newest first, each with those of its sides that have not been deleted."""
    found: dict[str, list[Conversation]] = {}
    for each in await CHAT.listing(who):
        if "match" in each.options:
            found.setdefault(each.options["match"][0], []).append(each)
    return [sorted(own, key=lambda each: each.options["side"]) for own in found.values() if len(own) >= FEWEST]


async def delete(who: Principal, match: Match) -> None:
    for id_ in match:
        with suppress(NotFound):
            await CHAT.delete(who, id_)


async def say(who: Principal, match: Match, message: str) -> list[LiveTurn]:
    """Begin a turn with each arm, which has its own history and its own guard.

    If some sides failed to answer this very message, it goes to those alone.
    """
    failed: Match = []
    with suppress(CareLabError):  # the turns will say what is wrong, and give any help that is due
        failed = [
            id_ for id_, text in unanswered(await unless_stuck(sides(who, match))).items() if text == message.strip()
        ]
    return [await CHAT.begin(who, id_, message) for id_ in failed or match]


def unanswered(shown: Sequence[Conversation]) -> dict[str, str]:
    """Give the newest message for each side that has not answered it, or that a limit kept it from."""
    heard = {each.id: _heard(each) for each in shown}
    if not (most := max(heard.values(), key=len, default=[])):
        return {}
    return {
        each.id: most[-1] for each in shown if heard[each.id][-1:] != most[-1:] or each.utterances[-1].role == "patient"
    }


def _heard(conversation: Conversation) -> list[str]:
    return [each.content for each in conversation.utterances if each.role == "patient"]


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
    shown = await sides(who, match)
    if shown[0].options.get(BLIND) is False:  # the names have been shown, even if that vote did not count
        raise AlreadyVoted
    names, unfair = [*map(name_of, shown)], why_unfair(shown)

    def store(session: Session) -> None:
        for id_ in match:
            conversations.set_options(session, who, id_, {BLIND: False})
        if not unfair:
            add_vote(
                session, who, match[0], Vote(contestants=names, winner=winner, turns=turns_taken(shown[0].utterances))
            )

    await lab().database.run(store)
    return names, unfair


def why_unfair(shown: Sequence[Conversation]) -> str | None:
    if any(_heard(each) != _heard(shown[0]) for each in shown):
        return "the agents were not all given the same messages"
    return next(filter(None, map(_unfair, shown)), None)


async def all_votes() -> list[CountedVote]:
    return await lab().database.run(_counted_votes)


async def may_see_votes(who: Principal) -> bool:
    """Say whether the table, which names the contestants, can no longer unblind this person's first vote."""
    own = select(VoteRow.id).filter_by(owner=who.id).limit(1)
    return who.is_admin or await lab().database.run(lambda session: session.scalar(own)) is not None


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
        raise AlreadyVoted
    session.add(VoteRow(id=match_id, owner=who.id, body=vote.model_dump()))


def _counted_votes(session: Session) -> list[CountedVote]:
    """List everyone's votes. They hold nothing that a rater wrote."""
    raters: dict[str, int] = {}
    return [
        CountedVote(**row.body, rater=raters.setdefault(row.owner, len(raters) + 1), created=row.created)
        for row in session.scalars(select(VoteRow).order_by(VoteRow.created))
    ]
