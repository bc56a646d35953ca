"""Adding an HTTP bot from a page. The operator's is saved as a profile, and a visitor's stays on their keyring."""

from pipelines.base.errors import BadInput, validating
from pipelines.experiments.spec import HttpSpec
from pipelines.experiments.study_models import http_profile
from pipelines.hosting import model_choices, own_keys
from pipelines.hosting.model_choices import TimedReply
from pipelines.models.profiles import Profile
from pipelines.models.visitors import Keyring, name_of


async def try_bot(ring: Keyring, name: str, fields: dict[str, str], keep: bool) -> tuple[str, TimedReply]:
    """Say hello to a bot and, if it answers and `keep` is set, add it. Give the name under which it is then listed."""
    who, name = ring.owner, name.strip()
    if not name:
        raise BadInput("Give the bot a name.")
    with validating("The bot cannot be used:"):
        spec = HttpSpec.model_validate(fields | {"headers": headers_in(fields.get("headers", "").splitlines())})
    profile = http_profile(name, spec, from_environment=who.is_operator)
    if not who.is_operator:
        return name_of(profile), await own_keys.add_bot(ring, profile, keep)
    hello = await model_choices.try_profile(who, profile)
    if keep:
        await model_choices.save_profile(
            who, name, **{field: getattr(profile, field) for field in Profile.model_fields}
        )
    return name, hello


def headers_in(lines: list[str]) -> dict[str, str]:
    pairs = [line.partition(":") for line in lines if line.strip()]
    if not all(colon for _, colon, _ in pairs):
        raise BadInput("Write each header as Name: value.")
    return {name.strip(): value.strip() for name, _, value in pairs}
