"""What the Models page does: show each role's engine, and let the operator add, test and assign profiles."""

import os
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from pydantic import ValidationError

from pipelines.base.calls import Engine, Message, Request
from pipelines.base.errors import BadInput, NotFound, validating
from pipelines.base.identity import Principal
from pipelines.models.client import Model
from pipelines.models.hub import LoadState, on_disk
from pipelines.models.local.turnstile import Wait
from pipelines.models.profiles import GENERATORS, Profile
from pipelines.models.providers import with_unused_key
from pipelines.registry import ROLES
from pipelines.runtime.lab import lab
from pipelines.storage import preferences
from pipelines.storage.scope import Scope


@dataclass(frozen=True)
class RoleView:
    role: str
    engine: Engine | None
    source: str
    """Where the choice comes from or, with no engine, what is wrong with it."""
    chosen_profile: str | None
    warning: str | None = None


@dataclass(frozen=True)
class LocalModel:
    engine: Engine
    state: LoadState
    downloaded: bool


@dataclass(frozen=True)
class TimedReply:
    text: str
    seconds: float


async def roles(who: Principal) -> list[RoleView]:
    here = lab()
    chosen = (await here.database.run(preferences.load))["role"] if who.is_operator else {}
    views = []
    for role in ROLES:
        try:
            assignment = await here.models.assignment(role, who)
        except BadInput as error:
            views.append(RoleView(role, None, str(error), chosen.get(role)))
        else:
            engine = assignment.engine if who.is_operator else assignment.engine.unplaced
            warning = here.models.warnings.get(role) if who.is_operator else None
            views.append(RoleView(role, engine, assignment.source, chosen.get(role), warning))
    return views


async def local_models(who: Principal) -> list[LocalModel]:
    """List the generator, the encoder, and any other local model that has been started. It loads nothing."""
    pool = lab().models
    chosen = pool.generator(await pool.generator_name())
    others = [other for other in pool.generators.values() if other is not chosen and other.state.phase != "idle"]
    pairs = [(model.engine, model.state) for model in (chosen, *others)] + [(pool.encoder.engine, pool.encoder.state)]
    return [LocalModel(engine, state, on_disk(engine.model or "") is not None) for engine, state in pairs]


async def queue(who: Principal) -> Wait | None:
    return lab().models.wait_of(who)


async def start_local_models(who: Principal) -> None:
    """Begin loading the local models that some role uses, as a first message would."""
    for view in await roles(who):
        if view.engine and view.engine.kind == "encoder":
            lab().models.encoder.start()
        elif view.engine and view.engine.kind == "local" and view.engine.model:
            lab().models.generator(view.engine.model).start()


def generator_presets() -> dict[str, str]:
    return {lab().settings.generator: "from CARELAB_GENERATOR"} | GENERATORS


async def choose_generator(who: Principal, name: str) -> None:
    who.require_operator("change the local model")
    if name not in generator_presets():
        raise BadInput(f"{name} is not a preset. Set CARELAB_GENERATOR to it, or add it as a local profile.")
    here = lab()
    previous = await here.models.generator_name()
    await here.database.run(
        preferences.put, who, "model", "generator", None if name == here.settings.generator else name
    )
    if previous != name:
        await here.models.generator(previous).close()
    here.models.generator(name).start()


async def profiles(who: Principal) -> dict[str, Profile]:
    who.require_operator("see model profiles")
    database = lab().database
    saved = sorted((await database.run(preferences.load))["profile"].items())
    return {name: Profile.model_validate(database.cipher.decrypt(fields)) for name, fields in saved}


async def save_profile(who: Principal, name: str, **fields: Any) -> None:
    who.require_operator("add a model profile")
    name = name.strip()
    if not 0 < len(name) <= 60:
        raise BadInput("A profile needs a name of at most 60 characters.")
    if name in await profiles(who):
        raise BadInput(f"There is already a profile named {name}. Edit that one, or choose another name.")
    await _store(who, name, fields)


async def edit_profile(who: Principal, name: str, **changes: Any) -> None:
    """Change a profile, which keeps its roles. Its key and headers never follow it to another server."""
    if (old := (await profiles(who)).get(name)) is None:
        raise NotFound(f"There is no profile named {name}.")
    kept, url = dict(old), changes.get("base_url", old.base_url)
    if urlsplit(url or "")[:2] != urlsplit(old.base_url or "")[:2]:
        if url and old.api_key and "api_key" not in changes:
            raise BadInput("The saved key is not sent to another server. Type the key for the new one.")
        kept |= {"api_key": None, "headers": {}}
    await _store(who, name, kept | changes)
    await _forget_troubles(who, name, old)


async def remove_profile(who: Principal, name: str) -> None:
    """Remove a profile. Its roles go back to the environment's choice."""
    old, seated = (await profiles(who)).get(name), (await lab().database.run(preferences.load))["arena"].get("arms", [])
    if name in [arm.get("profile") for arm in seated]:
        raise BadInput(f"{name} is in the blind arena. Choose other arms for the arena on the Compare page first.")
    for role in await roles_of(who, name):
        await assign_profile(who, role, None)
    await share_profile(who, name, False)
    await lab().database.run(preferences.put, who, "profile", name, None)
    if old:
        await _forget_troubles(who, name, old)


async def roles_of(who: Principal, name: str) -> list[str]:
    return [view.role for view in await roles(who) if view.chosen_profile == name]


def new_profile(fields: dict[str, Any]) -> Profile:
    with validating("The profile was not saved:"):
        profile = Profile.model_validate(fields)
    if profile.bot and profile.bot.python:
        raise BadInput("Code is loaded only from the command line, or in Python.")
    if profile.api_key and profile.is_local:
        raise BadInput("A key needs the Base URL of the service that it is for. A local model takes neither.")
    return profile


async def _store(who: Principal, name: str, fields: dict[str, Any]) -> None:
    profile = new_profile(fields)
    key = profile.api_key.get_secret_value() if profile.api_key else None
    headers = {header: value.get_secret_value() for header, value in profile.headers.items()}
    stored = profile.model_dump(mode="json", exclude={"key_hint"}) | {"api_key": key, "headers": headers}
    await lab().database.run(preferences.put, who, "profile", name, lab().database.cipher.encrypt(stored))


async def _forget_troubles(who: Principal, name: str, old: Profile) -> None:
    """Drop the warnings that were about a profile as it used to be."""
    pool = lab().models
    for role in await roles_of(who, name):
        pool.warnings.pop(role, None)
    if old.is_local and old.model in pool.generators and pool.generators[old.model].state.phase == "failed":
        await pool.generators.pop(old.model).close()


async def shared_profiles(who: Principal) -> set[str]:
    who.require_operator("see model profiles")
    return set((await lab().database.run(preferences.load))["shared"])


async def share_profile(who: Principal, name: str, shared: bool) -> None:
    """Let the visitors of a public server choose this profile, or stop them."""
    who.require_operator("share a model profile")
    await lab().database.run(preferences.put, who, "shared", name, shared or None)


async def assign_profile(who: Principal, role: str, name: str | None) -> None:
    """Give a role a profile or, with no name, the environment's choice again."""
    who.require_operator("choose a role's model")
    if name is not None and name not in await profiles(who):
        raise NotFound(f"There is no profile named {name}.")
    if name is not None and (await profiles(who))[name].bot:
        raise BadInput(f"{name} is a bot, which can be an arm but cannot serve a role.")
    await lab().database.run(preferences.put, who, "role", role, name)
    lab().models.warnings.pop(role, None)


async def assign_everywhere(who: Principal, name: str) -> None:
    """Give the profile to every role but the guard's, whose model is only ever chosen by name."""
    for role in ROLES:
        if role != "GUARD":
            await assign_profile(who, role, name)


async def found_keys(who: Principal) -> dict[str, Profile]:
    """Make a profile for each provider's key that lies unused in the shell, named as it would be saved."""
    saved, found = await profiles(who), {}
    for name, provider in with_unused_key(lab().settings).items():
        url = provider.address(os.environ)
        model = os.environ.get(f"{provider.prefix}_MODEL") or provider.default_model(url, large=False)
        fields = {"model": model, "base_url": url, "api_key": os.environ[provider.implied_by].strip()}
        with suppress(ValidationError):  # another program's settings are not ours to complain of
            found[name] = Profile.model_validate(fields | {"key_hint": provider.implied_by})
    return {name: profile for name, profile in found.items() if name not in saved}


async def use_found_key(who: Principal, name: str) -> None:
    if (profile := (await found_keys(who)).get(name)) is None:
        raise NotFound(f"There is no unused key for {name}.")
    await save_profile(who, name, **profile.model_dump())
    await assign_everywhere(who, name)


async def try_profile(who: Principal, profile: Profile) -> TimedReply:
    who.require_operator("test a model")
    return await say_hello(lab().models.model(profile, Scope(who, "test", live=True, cache=False)))


async def say_hello(model: Model) -> TimedReply:
    hello = Message(role="user", content="Say hello in one short sentence.")
    request = Request(messages=(hello,), conversation=str(uuid4()) if model.profile.bot else None)
    started = time.perf_counter()
    text = await model.ask(request, lambda reply: reply.text)
    return TimedReply(text, time.perf_counter() - started)


async def try_role(who: Principal, role: str) -> TimedReply:
    profile = (await lab().models.assignment(role, who)).profile
    if profile is None:
        raise BadInput(f"The {role} role uses no model that writes, so there is nothing to test.")
    return await try_profile(who, profile)
