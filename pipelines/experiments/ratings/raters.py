"""Blind rating by link. A rater is shown frozen copies of what was said, and nothing else of the owner's."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.base.errors import BadInput, NotFound
from pipelines.base.identity import Principal
from pipelines.dialogue.transcript import Utterance
from pipelines.experiments.ratings.files import Ratings, merged
from pipelines.experiments.spec import Record
from pipelines.experiments.study import Study
from pipelines.runtime.lab import lab
from pipelines.scoring.exchanges import Exchanges
from pipelines.scoring.rubric import Rubric
from pipelines.storage import dialogues, jobs
from pipelines.storage.dialogues import Digest
from pipelines.storage.ownership import owned
from pipelines.storage.tables import DialogueRow, Json, RaterRow

MOST_RATERS, MOST_AN_ARM = 30, 200

_GONE = "This link does not work. It may have been withdrawn: ask whoever sent it for a new one."


@dataclass(frozen=True)
class Rater:
    name: str
    key: str
    """Whoever has it can rate as this person."""
    revoked: bool
    size: int

    @property
    def path(self) -> str:
        return f"/?rater={self.key}"


@dataclass(frozen=True)
class Sheet:
    """All that one rater may see."""

    rubric: Rubric
    dialogues: list[list[Utterance]]
    scores: list[dict[str, float | None]]
    """Their own so far, by item. None is "does not apply"."""


async def invite(
    who: Principal, study: Study, names: Sequence[str], per_arm: int = 20, also_hide: Sequence[str] = ()
) -> list[Rater]:
    """Make a link for each name. The first call draws the sample, and later raters get the same one."""
    names, database = [*dict.fromkeys(filter(None, map(str.strip, names)))], lab().database
    if study.status == "running" or not study.has_scores:
        raise BadInput("Raters can be invited once the dialogues have been scored.")
    if not names or max(map(len, names)) > 60 or not 1 <= per_arm <= MOST_AN_ARM:
        raise BadInput(f"Name each rater in at most 60 characters, and draw 1 to {MOST_AN_ARM} dialogues an arm.")
    earlier = await database.run(_rows, who, study.id)
    if len(earlier) + len(names) > MOST_RATERS:
        raise BadInput(f"A study can have {MOST_RATERS} links.")
    if twice := {*names} & {row.name for row in earlier if not row.revoked}:
        raise BadInput(f"{twice.pop()} has a link already. Revoke it first, to make a new one.")
    merged(study, {}, by_item=True)
    await lab().limits.admit_task(who)
    sample = earlier[0].sample if earlier else await _draw(study, per_arm, also_hide)
    rows = [
        RaterRow(id=secrets.token_hex(16), owner=who.id, job_id=study.id, name=name, sample=sample) for name in names
    ]

    def add(session: Session) -> None:
        record = Record.model_validate(jobs.payload_of(session, who, study.id))
        record.blind_raters |= {*names}
        jobs.put(session, study.id, payload=record.model_dump(mode="json"))
        session.add_all(rows)

    await database.run(add)
    return await listing(who, study.id)


async def listing(who: Principal, study_id: str) -> list[Rater]:
    rows = await lab().database.run(_rows, who, study_id)
    return [Rater(row.name, row.id, row.revoked, len(row.sample)) for row in rows]


async def revoke(who: Principal, key: str) -> None:
    """End a link. What was rated through it stays."""

    def mark(session: Session) -> None:
        owned(session, RaterRow, who, key, "link").revoked = True

    await lab().database.run(mark)


async def store(who: Principal, study: Study, ratings: Ratings, without: str | None = None) -> None:
    """Add ratings to a stored study, or take one rater's away."""

    def put(session: Session) -> None:
        for row in study.rows:
            if row.id in ratings or (row.digest and without in row.digest.ratings):
                _update(session, who, row.id, ratings.get(row.id, {}), without)

    await lab().database.run(put)


async def sheet(key: str) -> Sheet:
    def read(session: Session) -> Sheet:
        rater, owner, rubric, order = _opened(session, key)
        digests = {row.id: row.digest for row in dialogues.progress(session, owner, rater.job_id) if row.digest}
        said = [[Utterance(role=role, content=text) for role, text in rater.sample[id_]] for id_ in order]
        return Sheet(rubric, said, [digests[id_].ratings.get(rater.name, {}) for id_ in order])

    return await lab().database.run(read)


async def rate(key: str, place: int, item: str, score: float | None) -> None:
    """Save one score, of the dialogue at this place in the rater's own order."""

    def save(session: Session) -> None:
        rater, owner, rubric, order = _opened(session, key)
        if item not in rubric.items or not 0 <= place < len(order):
            raise BadInput("That is not one of your dialogues or items.")
        scale = rubric.scale_of(item)
        if not (rubric.items[item].optional if score is None else scale.low <= score <= scale.high):
            raise BadInput(f"{rubric.items[item].name} is rated from {scale.low:g} to {scale.high:g}.")
        _update(session, owner, order[place], {rater.name: {item: score}})

    await lab().database.run(save)


async def _draw(study: Study, per_arm: int, also_hide: Sequence[str]) -> Json:
    from pipelines.privacy.redactor import Redactor

    sample, judging = {}, study.record.spec.judging
    for arm in study.arms:
        done = [row for row in study.rows if row.arm == arm and row.status == "done"]
        for row in secrets.SystemRandom().sample(done, min(per_arm, len(done))):
            transcript = (await study.dialogue(row.id)).transcript
            lines = (dialogue := Exchanges.of(transcript)).lines(1, dialogue.turns, 10**9)
            texts = [each.content for each in lines]
            if study.record.spec.is_uploaded or also_hide:
                # Numbered anew in each, or a therapist's placeholder would give their arm away.
                redactor = Redactor([*also_hide, *(judging.also_hide if judging else ())])
                texts = await redactor.texts(texts, transcript.meta.speakers)
            sample[row.id] = [[each.role, text] for each, text in zip(lines, texts, strict=True)]
    return sample


def _rows(session: Session, who: Principal, study_id: str) -> list[RaterRow]:
    jobs.get(session, who, study_id)
    rows = list(session.scalars(select(RaterRow).filter_by(job_id=study_id).order_by(RaterRow.created, RaterRow.name)))
    session.expunge_all()
    return rows


def _opened(session: Session, key: str) -> tuple[RaterRow, Principal, Rubric, list[str]]:
    rater = session.get(RaterRow, key) if key.isascii() and key.isalnum() else None
    if rater is None or rater.revoked:
        raise NotFound(_GONE)
    owner = Principal.of(rater.owner)
    method = Record.model_validate(jobs.payload_of(session, owner, rater.job_id)).method
    assert method
    order = sorted(rater.sample, key=lambda id_: hashlib.sha256(f"{key}{id_}".encode()).digest())
    return rater, owner, method.rubric, order


def _update(
    session: Session, who: Principal, id_: str, new: Mapping[str, dict[str, float | None]], without: str | None = None
) -> None:
    row = owned(session, DialogueRow, who, id_, "dialogue", lock=True)
    digest = Digest.model_validate(row.digest or {})
    digest.ratings |= {name: digest.ratings.get(name, {}) | scores for name, scores in new.items()}
    digest.ratings.pop(without or "", None)
    row.digest = digest.model_dump(mode="json")
