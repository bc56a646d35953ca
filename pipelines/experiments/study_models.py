"""From a study's names to its engines. An experiment never swaps one, so what cannot be done as asked is refused."""

import asyncio
import os
import re
from dataclasses import dataclass

from pipelines import __version__
from pipelines.base.calls import GUIDED, Engine
from pipelines.base.errors import BadInput, validating
from pipelines.base.identity import Principal
from pipelines.base.paths import content
from pipelines.conversation.system import check_arm
from pipelines.conversation.turn import plugin_engine
from pipelines.dialogue.text import LANGUAGE_NAMES
from pipelines.dialogue.transcript import now
from pipelines.experiments.spec import BOT, ArmSpec, HttpSpec, ProfileSpec, Record, StudySpec
from pipelines.models.profiles import Assignment, Bot, Profile
from pipelines.registry import AGENTS, PATIENTS
from pipelines.runtime.lab import lab
from pipelines.scoring.panel import Panel, build_panel

ArmModels = dict[str, Assignment]
"""An arm's therapist, its agent's other roles in lower case, and its patient."""


@dataclass(frozen=True)
class StudyModels:
    arms: dict[str, ArmModels]
    panel: Panel | None

    @property
    def engines(self) -> dict[str, dict[str, Engine]]:
        return {arm: {part: each.engine for part, each in parts.items()} for arm, parts in self.arms.items()}

    @property
    def profiles(self) -> list[Profile]:
        everyone = [each for parts in self.arms.values() for each in parts.values()]
        everyone += self.panel.members if self.panel else []
        return list(dict.fromkeys(each.profile for each in everyone if each.profile))


async def assign_models(who: Principal, spec: StudySpec, simulates: bool = True) -> StudyModels:
    if spec.profiles:
        who.require_operator("define models in a study")
    if simulates and any(arm.python or arm.http for arm in spec.arms):
        who.require_operator("define bots in a study")
    own = {name: _profile(name, entry) for name, entry in spec.profiles.items()}
    arms = {arm.name: await _parts(who, arm, spec, own) for arm in spec.arms if simulates and not spec.is_uploaded}
    models = StudyModels(arms, await build_panel(spec.judging, who, own) if spec.judging else None)
    unpriced = [
        each.model for each in models.profiles if each.engine.kind == "endpoint" and each.model not in spec.prices
    ]
    if spec.cap.cost and unpriced:
        raise BadInput(f"A cap on cost needs a price for every model, and there is none for {', '.join(unpriced)}.")
    return models


def record_of(spec: StudySpec, models: StudyModels) -> Record:
    return Record(
        spec=spec,
        engines=models.engines,
        agents={arm.pipeline: AGENTS.about(arm.pipeline) for arm in spec.arms if arm.name in models.arms},
        method=models.panel.method if models.panel else None,
        temperature=lab().settings.temperature,
        prompts=({} if spec.is_uploaded else content("cbt/prompts.yaml")) | {"judge": content("scoring/prompts.yaml")},
        carelab_version=__version__,
        started=now(),
    )


def check_unchanged(record: Record, models: StudyModels) -> None:
    """Refuse to go on with a study whose engines or settings are not those that it began with."""
    masked = lab().models.masked  # one that a visitor began is the operator's once they open the operator's link
    for arm, parts in models.engines.items():
        for part, engine in parts.items():
            if (first := record.engines[arm][part]) not in (engine, masked(engine)):
                raise BadInput(
                    f"The study began with {first.model} as {part}, which has changed since. Start a new one."
                )
    if (began := record.method) and models.panel:
        method = models.panel.method
        if began not in (method, method.model_copy(update={"judges": [masked(each) for each in method.judges]})):
            raise BadInput(f"The study began with the judge {began.label}, which has changed since. Rescore it.")
    if models.arms and record.temperature != lab().settings.temperature:
        raise BadInput(f"The study began at the temperature {record.temperature:g}, which has changed since.")


async def _parts(who: Principal, arm: ArmSpec, spec: StudySpec, own: dict[str, Profile]) -> ArmModels:
    check_arm(arm.pipeline, arm.profile, arm.prompt)
    agent, models = AGENTS[arm.pipeline], lab().models
    if bot := await _bot(arm):
        by_role = await agent.assignments(models, who, arm.name, {arm.name: bot})
    else:
        by_role = await agent.assignments(models, who, arm.profile, own)
    parts = {role.lower() if place else "therapist": each for place, (role, each) in enumerate(by_role.items())}
    parts.setdefault("therapist", Assignment(plugin_engine(arm.pipeline), "the arm"))
    if agent.roles and parts["therapist"].engine == GUIDED:
        raise BadInput(f"AI_PROVIDER=mock leaves the {arm.name} arm without a model. Unset it, or use the guided arm.")
    if role := PATIENTS[name := spec.patient_name].role:
        parts["patient"] = await models.assignment(role, who, None if spec.patient == name else spec.patient, own)
    else:
        parts["patient"] = Assignment(plugin_engine(name), "the study")
    for part, each in parts.items():
        if each.engine.kind == "bot" and (arm.pipeline, part) != (BOT, "therapist"):
            raise BadInput(
                f"{each.engine.model} is a bot, so it can only be the profile of an arm whose pipeline is bot."
            )
    for language in {case.language for case in spec.cases}:
        for part, each in parts.items():
            if each.profile and language not in each.profile.languages:
                raise BadInput(
                    f"{each.profile.model}, the {part}'s model, does not speak {LANGUAGE_NAMES[language]}. Either "
                    "go back to the default local model (on the Models page, or by unsetting CARELAB_GENERATOR), "
                    "or set an endpoint (LLM_BASE_URL, LLM_MODEL and LLM_API_KEY in .env)."
                )
    return parts


async def _bot(arm: ArmSpec) -> Profile | None:
    if arm.python:
        from pipelines.models.bots import load_function

        await asyncio.to_thread(load_function, arm.python)
        return Profile(model=arm.name, bot=Bot(python=arm.python))
    return http_profile(arm.name, arm.http) if arm.http else None


def http_profile(name: str, http: HttpSpec, from_environment: bool = True) -> Profile:
    """Make a bot's profile. Only the operator's may name variables, or a visitor could have any of them sent out."""
    fill = _with_variables if from_environment else str
    with validating(f"The bot {name} cannot be used:"):
        headers = {header: fill(value) for header, value in http.headers.items()}
        bot = {"body": http.body, "reply": http.reply}
        return Profile.model_validate({"model": name, "base_url": fill(http.url), "headers": headers, "bot": bot})


def _profile(name: str, entry: ProfileSpec) -> Profile:
    key = _variable(entry.api_key_env) if entry.api_key_env else None
    if entry.api_key_env and key is None:
        raise BadInput(f"The variable that api_key_env names for the profile {name} is not set, here or in .env.")
    fields = entry.model_dump(exclude={"api_key_env"})
    fields["headers"] = {header: _with_variables(value) for header, value in entry.headers.items()}
    with validating(f"The profile {name} cannot be used:"):
        return Profile.model_validate(fields | {"api_key": key, "key_hint": entry.api_key_env or "its api_key_env"})


def _variable(name: str) -> str | None:
    """Read a variable that the operator named. To name the shell's OPENAI_API_KEY is to choose it."""
    return lab().settings.variables.get(name) or os.environ.get(name, "").strip() or None


def _with_variables(text: str) -> str:
    def value(match: re.Match[str]) -> str:
        if (found := _variable(match[1])) is None:
            raise BadInput(f"The variable {match[1]} is not set, here or in .env.")
        return found

    return re.sub(r"\$\{(\w+)\}", value, text)
