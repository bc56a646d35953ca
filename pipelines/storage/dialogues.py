"""The simulated dialogues of a job."""

from typing import Literal

from pydantic import BaseModel
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from pipelines.dialogue.transcript import Transcript
from pipelines.runtime.identity import Principal
from pipelines.storage.ownership import delete_scope, owned
from pipelines.storage.tables.core import DialogueRow, JobRow, Json

Status = Literal["waiting", "talking", "scoring", "done", "failed"]


class Progress(BaseModel, from_attributes=True):
    id: str
    position: int
    status: Status = "waiting"
    turns: int = 0
    error: str | None = None


class Dialogue(Progress):
    transcript: Transcript
    report: Json | None = None


def add(session: Session, job_id: str, dialogues: list[Dialogue]) -> None:
    owner = session.get_one(JobRow, job_id).owner
    session.add_all(DialogueRow(owner=owner, job_id=job_id, **each.model_dump(mode="json")) for each in dialogues)


def save(session: Session, dialogue: Dialogue) -> None:
    """Does nothing if the dialogue has been deleted meanwhile."""
    session.execute(update(DialogueRow).filter_by(id=dialogue.id).values(dialogue.model_dump(mode="json")))


def get(session: Session, who: Principal, id_: str) -> Dialogue:
    return Dialogue.model_validate(owned(session, DialogueRow, who, id_, "dialogue"))


def progress(session: Session, who: Principal, job_id: str) -> list[Progress]:
    columns = [getattr(DialogueRow, name) for name in Progress.model_fields]
    query = select(*columns).filter_by(owner=who.id, job_id=job_id).order_by(DialogueRow.position)
    return [Progress.model_validate(row) for row in session.execute(query)]


def reports(session: Session, who: Principal, job_id: str) -> list[Json]:
    query = select(DialogueRow.report).filter_by(owner=who.id, job_id=job_id).order_by(DialogueRow.position)
    return [report for report in session.scalars(query) if report]


def delete_job(session: Session, who: Principal, job_id: str) -> None:
    job = owned(session, JobRow, who, job_id, "run")
    for each in progress(session, who, job_id):
        delete_scope(session, each.id)
    session.delete(job)
