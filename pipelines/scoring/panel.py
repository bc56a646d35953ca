"""Who judges, how often and by which rubric: as a researcher asks for it, and as it is then set up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, field_validator

from pipelines.base.errors import BadInput, validating
from pipelines.base.identity import Principal
from pipelines.base.settings import is_loopback
from pipelines.dialogue.text import Language
from pipelines.models.client import Model
from pipelines.models.profiles import Assignment, Profile
from pipelines.registry import JUDGES
from pipelines.runtime.lab import lab
from pipelines.scoring.exchanges import SMALLEST_WINDOW
from pipelines.scoring.judge import Judge
from pipelines.scoring.report import ENCODER_JUDGE, LOCAL_JUDGE, MODEL_JUDGE, Method
from pipelines.scoring.rubric import Rubric, default_rubric, find_rubric
from pipelines.storage.scope import Scope

if TYPE_CHECKING:  # its NumPy is slow to import
    from pipelines.reading.reader import Reader

MAX_REPEATS = 20

_ON_THIS_MACHINE = ("encoder", "local")


class Judging(BaseModel, frozen=True, extra="forbid"):
    judges: tuple[str, ...] = Field((), max_length=10)
    """Each names a registered judge, or a profile for the `llm` judge. With none, the JUDGE role decides."""
    repeats: int = Field(1, ge=1, le=MAX_REPEATS)
    rubric: Rubric = Field(default_factory=default_rubric)
    context_words: int = Field(6000, ge=SMALLEST_WINDOW)
    belief: str | None = Field(None, max_length=300)
    deidentify: bool | None = None
    """Whether an upload's names are replaced before it is judged. None does so for a judge on another machine."""
    also_hide: tuple[str, ...] = Field((), max_length=500)

    @classmethod
    def of(cls, **fields: Any) -> Self:
        with validating("The judging cannot be set up:"):
            return cls.model_validate(fields)

    @field_validator("rubric", mode="before")
    @classmethod
    def _by_name(cls, value: Any) -> Any:
        return find_rubric(value) if isinstance(value, str) else value


@dataclass(frozen=True)
class Panel:
    """One registered judge, with each of the models that it runs on."""

    judging: Judging
    judge: str
    members: list[Assignment]
    """Empty for a judge that uses none of CareLab's engines."""

    @property
    def method(self) -> Method:
        kind = JUDGES[self.judge]
        return Method(
            judge=self.judge,
            judges=[member.engine for member in self.members],
            repeats=1 if kind.uses in _ON_THIS_MACHINE else self.judging.repeats,  # they would say the same again
            rubric=self.judging.rubric,
            judge_version=str(kind.version),
            screening=kind.screening,
        )

    @property
    def at_once(self) -> int:
        """Say how many dialogues are worth scoring side by side. This machine's models read one at a time."""
        return 1 if JUDGES[self.judge].uses in _ON_THIS_MACHINE else 8

    @property
    def hides_names(self) -> bool:
        hosts = (
            urlsplit(each.profile.base_url).hostname for each in self.members if each.profile and each.profile.base_url
        )
        is_remote = any(not is_loopback(host or "") for host in hosts)
        return is_remote or bool(self.judging.also_hide) if self.judging.deidentify is None else self.judging.deidentify

    def reads(self, language: Language | None) -> bool:
        """Tell whether the judge is known to read a language. None is any but English and Chinese."""
        if language is None:
            return JUDGES[self.judge].uses not in _ON_THIS_MACHINE and all(
                each.profile and each.profile.base_url for each in self.members
            )
        return all(language in each.profile.languages for each in self.members if each.profile)

    def judges(self, scope: Scope, on_progress: Callable[[float], None] = lambda done: None) -> list[Judge]:
        """Make a judge for each member and repeat."""
        kind, pool, repeats = JUDGES[self.judge], lab().models, self.method.repeats
        models: list[Model | None] = [pool.model(member.profile, scope) for member in self.members if member.profile]
        encoder, reader = (pool.encoder, self._reader(scope)) if kind.uses in _ON_THIS_MACHINE else (None, None)
        rubric, words = self.judging.rubric, self.judging.context_words
        return [
            kind(rubric, model, encoder, words, repeat if repeats > 1 else None, reader, on_progress)
            for model in models or [None]
            for repeat in range(repeats)
        ]

    def reader(self, scope: Scope) -> "Reader":
        """Give a reader on the judge's endpoint, or else one that goes by the words alone."""
        from pipelines.reading.reader import Reader

        models = (
            lab().models.model(each.profile, scope) for each in self.members if each.profile and each.profile.base_url
        )
        return replace(Reader.quick(scope), encoder=None, endpoint=next(models, None))

    def _reader(self, scope: Scope) -> "Reader":
        from pipelines.reading.reader import Reader

        # A live reader would let the encoder stand in for a model that is still downloading.
        waiting, engine = replace(scope, live=False), self.members[0].engine
        return Reader.local(waiting, str(engine.model)) if engine.kind == "local" else Reader.quick(waiting)


async def judge_choices(who: Principal) -> dict[str, str]:
    """List what `Judging.judges` may hold, each with a few words for a menu, and the default first."""
    role = await lab().models.assignment("JUDGE", who)
    choices, unfit = {await _default(who): ""}, await _why_not_local(who)
    for name in JUDGES:
        if JUDGES[name].uses == "local" and unfit:
            continue
        if JUDGES[name].uses != "model":
            choices[name] = JUDGES.about(name)
        elif role.profile:
            choices[name] = role.profile.model
    return choices | {
        name: each.model
        for name, each in (await lab().models.profiles(who)).items()
        if name not in JUDGES and not each.bot
    }


async def build_panel(judging: Judging, who: Principal, own_profiles: Mapping[str, Profile] | None = None) -> Panel:
    """Find the judge and the models that `judging` names, and refuse what cannot be done as asked."""
    pool = lab().models
    names = judging.judges or [await _default(who)]
    members = []
    for name in names:
        if name not in JUDGES:
            try:
                members.append(await pool.named(name, who, own_profiles))
            except BadInput as error:
                raise BadInput(f"{error} The judges that need no profile are: {', '.join(JUDGES)}.") from None
        elif JUDGES[name].uses == "encoder":
            members.append(Assignment(pool.encoder.engine, "asked for"))
        elif JUDGES[name].uses == "local":
            if unfit := await _why_not_local(who):
                raise BadInput(f"The {name} judge cannot be used. {unfit} Use the encoder judge, or an endpoint.")
            members.append(Assignment(pool.generator(await pool.generator_name()).engine, "asked for"))
        elif JUDGES[name].uses == "model":
            members.append(await pool.assignment("JUDGE", who))
            if members[-1].profile is None:
                raise BadInput(
                    f"The {name} judge has no model. Set JUDGE_BASE_URL, JUDGE_MODEL and JUDGE_API_KEY, "
                    "or use the local judge."
                )
    if bots := [each.profile.model for each in members if each.profile and each.profile.bot]:
        raise BadInput(f"{bots[0]} is a bot, which can be an arm but not a judge.")
    judge, *others = dict.fromkeys(name if name in JUDGES else MODEL_JUDGE for name in names)
    if others:
        raise BadInput(f"Scores by {judge} and by {others[0]} are not pooled. Score with each apart.")
    if not JUDGES[judge].can_score(judging.rubric):
        raise BadInput(f"The {judge} judge can score no item of {judging.rubric.id}. Use a model as the judge.")
    return Panel(judging, judge, list({each.engine: each for each in members}.values()))


async def _default(who: Principal) -> str:
    """Choose by the settings alone, and never by what has been downloaded."""
    if (await lab().models.assignment("JUDGE", who)).profile:
        return MODEL_JUDGE
    return ENCODER_JUDGE if await _why_not_local(who) else LOCAL_JUDGE


async def _why_not_local(who: Principal) -> str | None:
    from pipelines.reading.reader import Reader

    return Reader.local(Scope(who, "judge"), await lab().models.generator_name()).note
