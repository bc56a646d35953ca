"""The profiles that a person's work may use, by name: their own, and those of the operator's that they are allowed."""

from collections.abc import Mapping

from pipelines.models.own import name_of
from pipelines.models.profiles import Assignment, Profile, Role
from pipelines.runtime.errors import BadInput
from pipelines.runtime.identity import Principal
from pipelines.runtime.lab import lab
from pipelines.storage import preferences


async def saved_profiles(who: Principal) -> dict[str, Profile]:
    """They hold keys, so only their names and engines may be shown."""
    saved = await lab().database.run(preferences.load)
    shared = {*saved["shared"], *(arm.get("profile") for arm in saved["arena"].get("arms", []))}
    return {
        name: Profile.model_validate(fields)
        for name, fields in sorted(saved["profile"].items())
        if name in shared or not lab().limits.bind(who)
    } | {name_of(profile): profile for ring in lab().models.keyrings_of(who) for profile in ring.endpoints}


async def named_model(name: str, who: Principal, own: Mapping[str, Profile] | None = None) -> Assignment:
    """A profile of the Models page, or one of `own`."""
    known = {**await saved_profiles(who), **(own or {})}
    if name not in known:
        if name.endswith(" (your key)"):
            raise BadInput(f"{name} was forgotten when its page closed. Add it again on the Models page.")
        raise BadInput(f"There is no model profile named {name}. The profiles are: {', '.join(known) or 'none yet'}.")
    return Assignment(lab().models.engine_for(who, known[name]), f"profile {name}", known[name])


async def named_or_assigned(
    name: str | None, role: Role, who: Principal, own: Mapping[str, Profile] | None = None
) -> Assignment:
    """Without a name, the role's model."""
    return await (named_model(name, who, own) if name else lab().models.assignment(role, who))
