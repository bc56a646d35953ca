"""A study as it is asked for, and the record of how it was run."""

import json
from collections import Counter
from pathlib import PureWindowsPath
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, JsonValue, ValidationError, model_validator

from pipelines.base.calls import Engine
from pipelines.base.errors import BadInput, describe_invalid
from pipelines.base.meter import Cap, Price
from pipelines.cbt.cases import Case, column_of
from pipelines.models.profiles import PLACEHOLDER, Effort
from pipelines.registry import PATIENTS
from pipelines.scoring.panel import Judging
from pipelines.scoring.report import Method

MAX_TURNS = 200
MAX_DIALOGUES = 20_000
MAX_ARMS = 12
NO_PAIRS = "none"
"""As `pair_by`, it says that no two dialogues are of one case."""
CHANGEABLE = ("concurrency", "prices", "cap", "pair_by", "cluster_by")
"""The keys that change no dialogue and no score, so a study goes on when they differ."""
BOT = "bot"
"""The agent that adds no prompt."""
USUAL_BODY: JsonValue = {"message": "{{message}}", "conversation_id": "{{conversation_id}}"}


class HttpSpec(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    """A bot at a URL. `${NAME}` in the URL or a header is a variable of the environment."""

    url: str = Field(min_length=1)
    headers: dict[str, str] = {}
    body: JsonValue = USUAL_BODY
    reply: str = "reply"

    @property
    def placeholders(self) -> list[str]:
        return sorted(set(PLACEHOLDER.findall(f"{self.url} {json.dumps(self.body)}")))

    @property
    def host(self) -> str:
        return self.url.partition("://")[2].partition("/")[0].partition("?")[0].rpartition("@")[2]


class ArmSpec(BaseModel, frozen=True, extra="forbid", str_strip_whitespace=True):
    name: str = Field(min_length=1, max_length=100, coerce_numbers_to_str=True)
    pipeline: str = "cbt-discover"
    """A registered agent, or "uploaded"."""
    profile: str | None = None
    """The model that writes. Without one, the pipeline's role decides."""
    prompt: str | None = Field(None, max_length=20_000)
    """In place of the pipeline's own description of the therapist."""
    python: str | None = Field(None, exclude_if=lambda function: function is None)
    http: HttpSpec | None = Field(None, exclude_if=lambda service: service is None)

    @model_validator(mode="before")
    @classmethod
    def _named(cls, value: Any) -> Any:
        fields = {"pipeline": value} if isinstance(value, str) else value
        if isinstance(fields, dict) and (fields.get("python") or fields.get("http")):
            fields = {"pipeline": BOT} | fields | {"name": fields.get("name") or "my bot"}
        if not isinstance(fields, dict) or fields.get("name"):
            return fields
        parts = [fields.get("pipeline") or "cbt-discover", fields.get("profile"), fields.get("prompt") and "own prompt"]
        return fields | {"name": " · ".join(str(part) for part in parts if part)}

    @model_validator(mode="after")
    def _has_a_model(self) -> Self:
        if self.pipeline == "uploaded" and (self.profile or self.prompt):
            raise ValueError("no model writes in an uploaded arm, so it takes no profile and no prompt")
        if self.python or self.http:
            if self.pipeline != BOT or self.profile or (self.python and self.http):
                raise ValueError("an arm with `python` or `http` takes only one of them, and no pipeline or profile")
            if self.prompt and self.http and "messages" not in self.http.placeholders:
                raise ValueError('a prompt reaches a bot only as part of "{{messages}}", which this body lacks')
        return self

    def without_secrets(self) -> Self:
        """Keep only what describes a bot. A key may be anywhere in its address, headers or body."""
        http = self.http and HttpSpec(
            url=f"https://{self.http.host}", body=[f"{{{{{name}}}}}" for name in self.http.placeholders]
        )
        return self.model_copy(update={"http": http, "python": self.python and PureWindowsPath(self.python).name})


class ProfileSpec(BaseModel, frozen=True, extra="forbid"):
    """A model that a study file defines. It names the variable that holds the key, and never the key."""

    model: str
    base_url: str | None = None
    api_key_env: str | None = None
    languages: tuple[Literal["en", "zh"], ...] = ("en", "zh")
    reasoning_effort: Effort | None = Field(None, exclude_if=lambda effort: effort is None)
    temperature: float | None = None
    max_tokens: int | None = None
    headers: dict[str, str] = {}
    extra_body: dict[str, JsonValue] = {}


class StudySpec(BaseModel, extra="forbid"):
    name: str = Field("", max_length=120, coerce_numbers_to_str=True)
    arms: list[ArmSpec] = Field(min_length=1, max_length=MAX_ARMS)
    cases: list[Case] = []
    turns: int = Field(10, ge=1, le=MAX_TURNS)
    """In each session."""
    sessions: int = Field(1, ge=1, le=20)
    gap_days: int = Field(7, ge=2, le=365)
    repeats: int = Field(1, ge=1, le=100)
    seed: int = Field(0, ge=0, lt=2**31)
    patient: str | None = None
    """A registered patient, or a profile. Without one, the PATIENT role decides."""
    by: str | None = Field(None, max_length=200)
    """The column of uploaded transcripts whose values are the arms, or of the cases to split the results by."""
    pair_by: str | None = Field(None, max_length=200)
    """The column that says which uploaded dialogues are of one case."""
    cluster_by: str | None = Field(None, max_length=200)
    """The column that names a therapist or a site, within which dialogues are not independent."""
    judging: Judging | None = Field(default_factory=Judging)
    screen: bool = False
    """Also run the guard's learned screen over the patients' words."""
    profiles: dict[str, ProfileSpec] = {}
    concurrency: int = Field(32, ge=1, le=1000)
    prices: dict[str, Price] = {}
    """By the model's name."""
    cap: Cap = Cap()

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            raise BadInput(f"The study cannot start: {describe_invalid(error)}.") from None

    @property
    def is_uploaded(self) -> bool:
        return self.arms[0].pipeline == "uploaded"

    @property
    def patient_name(self) -> str:
        return self.patient if self.patient and self.patient in PATIENTS else "model"

    @property
    def all_turns(self) -> int:
        return self.turns * self.sessions

    @property
    def size(self) -> int:
        return len(self.arms) * len(self.cases) * self.repeats

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for kind, names in (("arms", [arm.name for arm in self.arms]), ("cases", [case.id for case in self.cases])):
            if twice := [name for name, count in Counter(names).items() if count > 1]:
                raise ValueError(f"two {kind} are both called {twice[0]}")
        if any((arm.pipeline == "uploaded") != self.is_uploaded for arm in self.arms):
            raise ValueError("uploaded and simulated arms had different patients, so they cannot share a study")
        if not self.is_uploaded and (self.pair_by or self.cluster_by):
            raise ValueError("pair_by and cluster_by name columns of uploaded transcripts, and these are simulated")
        if self.by and not self.is_uploaded:
            column_of(self.cases, self.by)
        if self.all_turns > MAX_TURNS:
            raise ValueError(f"its sessions have {self.all_turns} turns in all, and the limit is {MAX_TURNS}")
        if late := [(case.id, case.cue.turn) for case in self.cases if case.cue and case.cue.turn >= self.all_turns]:
            raise ValueError(f"the cue of {late[0][0]} gets no answer with fewer than {late[0][1] + 1} turns")
        if self.patient == "script" and (mute := [case.id for case in self.cases if not (case.lines or case.cue)]):
            raise ValueError(f"the scripted patient needs `lines`, and {mute[0]} has none")
        if not (self.cases or self.is_uploaded):
            raise ValueError("it needs at least one case")
        if self.size > MAX_DIALOGUES:
            raise ValueError(f"it would have {self.size:,} dialogues, and the limit is {MAX_DIALOGUES:,}")
        return self


class Record(BaseModel):
    spec: StudySpec
    engines: dict[str, dict[str, Engine]]
    """By arm, and then therapist, patient, or another role of its agent's in lower case."""
    agents: dict[str, str] = {}
    """How each agent's registration described it, since a study may be opened where a plug-in is missing."""
    method: Method | None
    temperature: float
    prompts: dict[str, Any]
    carelab_version: str
    started: str
    rescored: str | None = None
    """When its dialogues were scored again, by `method`."""
    stress_test: str | None = None
    """How its judge did in the owner's latest stress test."""
    blind_raters: set[str] = set()
    """Those who were sent a link."""
    imported: bool = False
    """Its dialogues were made elsewhere or for another study, so nothing more is simulated in this one."""

    @property
    def title(self) -> str:
        return self.spec.name or " vs ".join(arm.name for arm in self.spec.arms)

    def without_secrets(self) -> Self:
        """Drop what could hold a password. An address in a stranger's file must also never be sent a key."""
        arms = [arm.without_secrets() for arm in self.spec.arms]
        return self.model_copy(update={"spec": self.spec.model_copy(update={"profiles": {}, "arms": arms})})

    @property
    def has_bots(self) -> bool:
        return any(engine.kind == "bot" for parts in self.engines.values() for engine in parts.values())

    def is_same_study(self, other: Self) -> bool:
        """Say whether both would give the same dialogues and scores, whichever release wrote them."""
        unimportant: Any = dict.fromkeys(["started", "agents", "carelab_version", "stress_test", "blind_raters"], True)
        unimportant["spec"] = set(CHANGEABLE)
        return self.model_dump(exclude=unimportant) == other.model_dump(exclude=unimportant)
