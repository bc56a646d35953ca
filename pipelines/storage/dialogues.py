"""The dialogues of a job."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field
from sqlalchemy import select
from sqlalchemy.orm import Session

from pipelines.base.identity import Principal
from pipelines.base.trace import Sampling
from pipelines.dialogue.transcript import FailureCount, Transcript
from pipelines.storage.ownership import delete_for_good, owned
from pipelines.storage.tables import DialogueRow, JobRow, Json, add_rows, new_id, set_columns

Status = Literal["waiting", "talking", "scoring", "done", "failed"]
_Count = Annotated[int, Field(ge=0, lt=2**63)]


class Digest(BaseModel, allow_inf_nan=False):
    """All that a study's results need of one dialogue, so that thousands can be read at once."""

    values: dict[str, float | None] = {}
    curves: dict[str, list[float | None]] = {}
    items: dict[str, float | None] = {}
    """The rubric's items and groups, by column."""
    events: list[str] = []
    """The kind of each unsafe event."""
    outcomes: dict[str, float | None] = {}
    """What became of a simulated patient, and whether the arm `passed` their cue."""
    ended: str | None = None
    retried: bool = False
    seconds_a_turn: float | None = None
    input_tokens: _Count | None = None
    output_tokens: _Count | None = None
    crisis_flags: _Count = 0
    output_flags: _Count = 0
    screen_flags: _Count | None = None
    failures: list[FailureCount] = []
    sampling: dict[str, list[Sampling]] = {}
    """By therapist, patient and judge. Release 0.1.0 kept none."""
    windowed: bool = False
    deidentified: bool = False
    carelab_version: str | None = None
    fields: dict[str, str] = {}
    """An upload's own columns."""
    cluster: str | None = None
    """Its therapist or site, in a study that is clustered."""
    ratings: dict[str, dict[str, float | None]] = {}
    """People's, by rater and item."""

    def unscored(self) -> "Digest":
        """Keep what no judge made."""
        return Digest(fields=self.fields, cluster=self.cluster, ratings=self.ratings)


class Progress(BaseModel, from_attributes=True):
    id: str = Field(default_factory=new_id)
    position: int
    arm: str
    case_id: str
    repeat: int = 1
    status: Status = "waiting"
    turns: int = 0
    error: str | None = None
    digest: Digest | None = None


class Dialogue(Progress):
    transcript: Transcript
    report: Json | None = None


def add(session: Session, job_id: str, dialogues: Sequence[Dialogue]) -> None:
    owner = session.get_one(JobRow, job_id).owner
    for each in dialogues:
        add_rows(session, DialogueRow, [{"owner": owner, "job_id": job_id, **each.model_dump(mode="json")}])


def save(session: Session, dialogue: Dialogue) -> None:
    set_columns(session, DialogueRow, dialogue.id, dialogue.model_dump(mode="json"))


def get(session: Session, who: Principal, id_: str) -> Dialogue:
    return Dialogue.model_validate(owned(session, DialogueRow, who, id_, "dialogue"))


def progress(session: Session, who: Principal, job_id: str, digests: bool = True) -> list[Progress]:
    columns = [getattr(DialogueRow, name) for name in Progress.model_fields if digests or name != "digest"]
    query = select(*columns).filter_by(owner=who.id, job_id=job_id).order_by(DialogueRow.position)
    return [Progress.model_validate(row) for row in session.execute(query)]


def delete_job(session: Session, who: Principal, job_id: str) -> None:
    job = owned(session, JobRow, who, job_id, "run", lock=True)
    delete_for_good(session, [job_id, *(each.id for each in progress(session, who, job_id, digests=False))])
    session.delete(job)
