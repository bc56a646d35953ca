"""A study's participants: who has which code and arm, and moving a code from one browser to another."""

import random
import re
from collections import Counter
from dataclasses import dataclass

from pydantic import BaseModel
from sqlalchemy.orm import Session

from pipelines.base.errors import BadInput, NotFound, Taken
from pipelines.base.identity import Principal
from pipelines.runtime.lab import lab
from pipelines.storage.locks import hold
from pipelines.storage.tables import new_id
from pipelines.workload import events
from pipelines.workload.settings import ARMS, Arm, workload_settings

_NOBODY = "participant-"
"""Begins the owner of records that no browser holds."""


class Enrolment(BaseModel, frozen=True):
    participant: str
    arm: Arm
    reopened: bool = False
    """The next browser to give this code takes its records over."""


@dataclass(frozen=True)
class Entry:
    code: str
    arm: Arm
    state: str
    owner: Principal | None = None
    """None for a code that is on the study's list and has not been used."""
    minutes: float = 0
    offers: int = 0
    reports: int = 0


def as_code(typed: str) -> str:
    return typed.strip().upper()


async def enrolment(who: Principal) -> Enrolment | None:
    found = await lab().database.run(events.latest, who, "enrolment")
    return Enrolment.model_validate(found.body) if found else None


async def enrol(who: Principal, typed: str) -> Arm:
    return await lab().database.run(_enrol, who, as_code(typed), workload_settings().assignments)


async def listing(who: Principal) -> list[Entry]:
    who.require_admin("see the study's participants")
    database, entries = lab().database, []
    counts, seconds = await database.run(events.counts), await database.run(events.seconds_sensed, None)
    for owner, each in (await database.run(_everyone)).items():
        state = "Reopened" if each.reopened else "Finished" if owner.startswith(_NOBODY) else "Enrolled"
        done = seconds.get((owner, each.arm), 0) / 60, counts.get((owner, "offer"), 0), counts.get((owner, "tlx"), 0)
        entries.append(Entry(each.participant, each.arm, state, Principal.of(owner), *done))
    used = {each.code for each in entries}
    entries += [
        Entry(code, arm, "Not used yet") for code, arm in workload_settings().assignments.items() if code not in used
    ]
    return sorted(entries, key=lambda each: each.code)


async def holder(who: Principal, entry: Entry) -> Principal:
    """Give the owner of an entry that an admin chose. On a shared computer, that may be the next person by now."""
    who.require_admin("change the study's roster")
    if not (entry.owner and (found := await enrolment(entry.owner)) and found.participant == entry.code):
        raise NotFound(f"The entry of {entry.code} has changed since the roster was drawn. Choose it again.")
    return entry.owner


def set_apart(session: Session, who: Principal, reopened: bool) -> None:
    """Take a participant's numbers from their browser, and keep them in the study. What they wrote is deleted."""
    hold(session, "enrolment")
    if (found := events.latest(session, who, "enrolment")) is None:
        raise NotFound("That participant is no longer enrolled here.")
    events.erase_words(session, who)
    events.hand_over(session, who, nobody := Principal(f"{_NOBODY}{new_id()}"))
    events.replace(session, nobody, "enrolment", found.body | {"reopened": reopened})


def _everyone(session: Session) -> dict[str, Enrolment]:
    return {each.owner: Enrolment.model_validate(each.body) for each in events.of_kind(session, None, "enrolment")}


def _enrol(session: Session, who: Principal, code: str, assignments: dict[str, Arm]) -> Arm:
    """Put a new code in the smaller arm, or draw lots if they are level. It takes a lock, so two cannot race."""
    hold(session, "enrolment")
    everyone = _everyone(session)
    if own := everyone.get(who.id):
        if code not in ("", own.participant):
            raise BadInput(f"This browser is enrolled as {own.participant}. Press Next participant on the page first.")
        return own.arm
    if not re.fullmatch(r"\w[\w-]{0,31}", code):
        raise BadInput("This server runs a study. Give your participant code: up to 32 letters, digits or dashes.")
    if assignments and code not in assignments:
        raise BadInput("That participant code is not on the study's list. Check it with the researcher.")
    holders = {owner: each for owner, each in everyone.items() if each.participant == code}
    if holders and not any(each.reopened for each in holders.values()):
        raise Taken(f"The code {code} is already in use. If it is yours, ask the researcher to reopen it.")
    for owner, each in holders.items():
        if each.reopened:
            events.hand_over(session, Principal.of(owner), who)
            events.replace(session, who, "enrolment", each.model_dump() | {"reopened": False})
            return each.arm
    sizes = Counter({each.participant: each.arm for each in everyone.values()}.values())
    arm = assignments.get(code) or min(ARMS, key=lambda each: (sizes[each], random.random()))
    events.add(session, who, "enrolment", Enrolment(participant=code, arm=arm).model_dump(), arm)
    return arm
