"""What the driver and its workers say to each other, as JSON. None of it holds a key."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter

from pipelines.base.calls import Request, Usage
from pipelines.base.errors import CareLabError
from pipelines.base.meter import CapReached
from pipelines.experiments.cluster.rows import Row
from pipelines.experiments.spec import Record
from pipelines.experiments.study_models import StudyModels
from pipelines.models.errors import ModelError
from pipelines.storage.dialogues import Dialogue


class Setup(BaseModel):
    """All that a worker knows of the study."""

    owner: str
    record: Record
    models: StudyModels
    variables: dict[str, str]
    paths: list[str]
    """Models and heads that are files on the driver's machine, and must be on the worker's too."""
    folder: str
    """The one that `paths` start from."""


class WorkerError(BaseModel):
    name: str
    message: str

    @classmethod
    def of(cls, error: CareLabError) -> Self:
        return cls(name=type(error).__name__, message=str(error))

    def error(self) -> CareLabError:
        """Rebuild the error. A model's failure or a cap keeps its class, which decides what a dialogue does."""
        kinds: list[type[CareLabError]] = [ModelError, CapReached]
        for kind in kinds:
            if kind.__name__ == self.name:
                return kind(self.message)
            kinds += kind.__subclasses__()
        return CareLabError(self.message)


class Assign(BaseModel):
    kind: Literal["assign"] = "assign"
    dialogue: Dialogue


class Answer(BaseModel):
    kind: Literal["answer"] = "answer"
    id: int
    value: Any = None
    problem: WorkerError | None = None


class FindCall(BaseModel):
    kind: Literal["find"] = "find"
    key: str


class KeepCall(BaseModel):
    kind: Literal["keep"] = "keep"
    key: str
    reply: dict[str, Any]


class Generate(BaseModel):
    """A call to an endpoint."""

    kind: Literal["generate"] = "generate"
    profile: str
    request: Request


class Admit(BaseModel):
    """Before a call to the worker's own generator."""

    kind: Literal["admit"] = "admit"


class Count(BaseModel):
    """After one."""

    kind: Literal["count"] = "count"
    model: str
    usage: Usage


class Save(BaseModel):
    """The dialogue, with the traces and checkpoints made since it was last saved."""

    kind: Literal["save"] = "save"
    dialogue: Dialogue
    rows: list[Row]


WorkerRequest = FindCall | KeepCall | Generate | Admit | Count | Save


class Ask(BaseModel):
    kind: Literal["ask"] = "ask"
    id: int
    dialogue_id: str
    wanted: WorkerRequest = Field(discriminator="kind")


class Ended(BaseModel):
    kind: Literal["ended"] = "ended"
    dialogue_id: str
    problem: WorkerError | None = None


class Notice(BaseModel):
    """The gateway's own word on a worker. After `lost`, nothing more comes from it; `failed` ends the run."""

    kind: Literal["starting", "ready", "lost", "failed"]
    text: str


ToWorker = Assign | Answer
ToDriver = Ask | Ended | Notice

TO_WORKER: TypeAdapter[ToWorker] = TypeAdapter(Annotated[ToWorker, Field(discriminator="kind")])
TO_DRIVER: TypeAdapter[ToDriver] = TypeAdapter(Annotated[ToDriver, Field(discriminator="kind")])
