"""Bringing one's own key to one of the endpoints that the operator allows."""

import re
from urllib.parse import urlsplit

from pipelines.base.errors import BadInput, Forbidden, validating
from pipelines.hosting.model_choices import TimedReply, say_hello
from pipelines.models.client import Model
from pipelines.models.profiles import Profile
from pipelines.models.throttle import Throttle
from pipelines.models.visitors import KEY_HINT, Keyring, name_of
from pipelines.runtime.lab import lab
from pipelines.storage.scope import Scope

_MOST_MODELS = 8
_USUAL_ENDPOINTS = (
    "https://api.openai.com/v1",
    "https://api.deepseek.com/v1",
    "https://dashscope.aliyuncs.com/compatible-mode/v1",
    "https://generativelanguage.googleapis.com/v1beta/openai",
)


def allowed_endpoints() -> dict[str, str]:
    """List the base URLs, by the name that a visitor is shown."""
    listed = lab().settings.variables.get("CARELAB_VISITOR_ENDPOINTS")
    urls = _USUAL_ENDPOINTS if listed is None else [] if listed.lower() == "none" else listed.replace(",", " ").split()
    with validating("CARELAB_VISITOR_ENDPOINTS cannot be used:"):
        servers = {url.rstrip("/"): Profile(model="any", base_url=url).engine.server or "" for url in urls}
    shared = len(set(servers.values())) < len(servers)
    return {server + urlsplit(url).path * shared: url for url, server in servers.items()}


async def add(ring: Keyring, endpoint: str, model: str, key: str, usual: bool) -> Profile:
    """Put a model on the keyring if it answers. With no key, it takes the one already given for that endpoint."""
    if (url := allowed_endpoints().get(endpoint)) is None:
        raise Forbidden(f"Choose one of this server's endpoints: {', '.join(allowed_endpoints()) or 'it has none'}.")
    known = next(
        (each.api_key for profile, each in ring.keyed.items() if profile.base_url == url and each.api_key), None
    )
    if not (key.strip() or known):
        raise BadInput("Paste your API key.")
    if key.strip() and key.strip() in model:
        raise BadInput("The model's name holds your key, and names are stored. Put the key in its own box only.")
    with validating("The model was not added:"):
        fields = {"model": model, "base_url": url, "key_hint": KEY_HINT, "owner": ring.owner.id}
        profile, keyed = (Profile.model_validate(fields | more) for more in ({}, {"api_key": key.strip() or known}))
    await _hold(ring, profile, keyed)
    ring.usual = profile if usual else ring.usual
    return profile


def check_allowed(url: str) -> None:
    """Refuse a visitor's bot unless it is at, or under, an address that their key could go to."""
    parts = urlsplit(url)
    bare, is_plain = f"{url.partition('?')[0]}/", not re.search(r"\.\.|%2e|%2f|%5c|[\\;#]", url.partition("?")[0], re.I)
    if not (is_plain and parts.hostname and any(bare.startswith(f"{each}/") for each in allowed_endpoints().values())):
        listed = ", ".join(allowed_endpoints()) or "it has none"
        raise Forbidden(
            f"A visitor's bot must be under one of this server's endpoints: {listed}. To test any other, run CareLab "
            "yourself, or ask its operator to add the address to CARELAB_VISITOR_ENDPOINTS."
        )


async def add_bot(ring: Keyring, keyed: Profile, keep: bool) -> TimedReply:
    """Try a visitor's bot and, if asked, put it on the keyring. Its headers and its URL's query stay there."""
    check_allowed(url := keyed.base_url or "")
    profile = keyed.model_copy(update={"headers": {}, "base_url": url.partition("?")[0], "owner": ring.owner.id})
    return await _hold(ring, profile, keyed, keep)


async def _hold(ring: Keyring, profile: Profile, keyed: Profile, keep: bool = True) -> TimedReply:
    from pipelines.models.bots import BotBackend
    from pipelines.models.endpoint import Endpoint

    if len(profile.model) > 70:
        raise BadInput("A model's name has at most 70 characters.")
    if len(ring.endpoints) >= _MOST_MODELS:
        raise BadInput(f"You have {_MOST_MODELS} models already. Remove one first.")
    here = lab()
    await here.limits.admit_task(ring.owner)
    throttle = Throttle(keyed.where, ring.in_flight, here.settings.retries)
    server = (BotBackend if keyed.bot else Endpoint)(keyed, here.settings, throttle)
    try:
        scope = Scope(ring.owner, "test", True, False)
        hello = await say_hello(Model(profile, server, scope, here.settings, here.database))
        if ring.closed:
            raise BadInput("The page was closed.")
    except BaseException:
        await server.close()
        raise
    if not keep:
        await server.close()
        return hello
    for old in [each for each in ring.endpoints if name_of(each) == name_of(profile)]:
        await ring.drop(old)
    ring.keyed[profile], ring.endpoints[profile] = keyed, server
    if ring not in (held := here.models.keyrings):
        held.append(ring)
    return hello


async def forget(ring: Keyring) -> None:
    ring.closed = True
    if ring in (held := lab().models.keyrings):
        held.remove(ring)
    for profile in list(ring.endpoints):
        await ring.drop(profile)
