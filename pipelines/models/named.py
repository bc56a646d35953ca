"""The operator's profiles as anyone's work may use them: by name."""

from collections.abc import Mapping

from pipelines.models import manage
from pipelines.models.profiles import Assignment, Profile
from pipelines.runtime.errors import BadInput
from pipelines.runtime.identity import OPERATOR


async def saved_profiles() -> dict[str, Profile]:
    """They hold keys, so only their names and engines may be shown."""
    return await manage.profiles(OPERATOR)


async def named_model(name: str, own: Mapping[str, Profile] | None = None) -> Assignment:
    """A profile of the Models page, or one of `own`."""
    known = {**await saved_profiles(), **(own or {})}
    if name not in known:
        raise BadInput(f"There is no model profile named {name}. The profiles are: {', '.join(known) or 'none yet'}.")
    return Assignment(known[name].engine, f"profile {name}", known[name])
