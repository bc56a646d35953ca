"""The process's engines, made once and shared: connections, generator processes and the encoder."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pipelines.base.calls import Backend, Engine
from pipelines.base.errors import BadInput
from pipelines.base.identity import Principal
from pipelines.base.settings import Settings
from pipelines.models.client import Model
from pipelines.models.encoder import Encoder
from pipelines.models.local.generator import Generator, InLine
from pipelines.models.local.turnstile import Wait
from pipelines.models.profiles import Assignment, Profile, assign, generator_profile, served_bots
from pipelines.models.throttle import InFlight, Throttle
from pipelines.models.visitors import Keyring, OwnKeyEndpoint, RationedEndpoint, RedactedEndpoint, name_of
from pipelines.registry import ROLES
from pipelines.storage import preferences
from pipelines.storage.database import Database
from pipelines.storage.limits import Limits
from pipelines.storage.scope import Scope

if TYPE_CHECKING:
    from pipelines.models.bots import BotBackend
    from pipelines.models.endpoint import Endpoint


class ModelPool:
    def __init__(self, settings: Settings, database: Database, limits: Limits) -> None:
        self.encoder = Encoder(settings.encoder)
        self.generators: dict[str, Generator] = {}
        self.keyrings: list[Keyring] = []
        self.before_closing: list[Callable[[], Awaitable[None]]] = []
        """Each stops some background work that uses these engines."""
        self.warnings: dict[str, str] = {}
        """By role, what the operator should know of its model."""
        self._settings = settings
        self._database = database
        self._limits = limits
        self._endpoints: dict[Profile, Endpoint] = {}
        self._bots: dict[Profile, BotBackend] = {}
        self._throttles: dict[tuple[object, ...], Throttle] = {}
        self._in_flight: dict[str | None, InFlight] = defaultdict(lambda: InFlight(settings.concurrency))

    async def profiles(self, who: Principal) -> dict[str, Profile]:
        """List the profiles that this person may use. They hold keys, so only their names and engines may be shown."""
        saved = await self._database.run(preferences.load)
        serving = (name for role, name in saved["role"].items() if role in ROLES and not ROLES[role].operator_only)
        shared = {*saved["shared"], *serving}
        operators = served_bots(self._settings) | {
            name: Profile.model_validate(self._database.cipher.decrypt(fields))
            for name, fields in sorted(saved["profile"].items())
        }
        allowed = {name: each for name, each in operators.items() if name in shared or not self._limits.bind(who)}
        return allowed | {name_of(profile): profile for ring in self.keyrings_of(who) for profile in ring.endpoints}

    async def named(self, name: str, who: Principal, extra: Mapping[str, Profile] | None = None) -> Assignment:
        """Find a profile of the Models page, or one of `extra`."""
        known = {**await self.profiles(who), **(extra or {})}
        if name not in known:
            if name.endswith(" (your key)"):
                raise BadInput(f"{name} was forgotten when its page closed. Add it again on the Models page.")
            listed = ", ".join(known) or "none yet"
            raise BadInput(f"There is no model profile named {name}. The profiles are: {listed}.")
        return Assignment(self.engine_for(who, known[name]), f"profile {name}", known[name])

    async def assignment(
        self, role: str, who: Principal, name: str | None = None, extra: Mapping[str, Profile] | None = None
    ) -> Assignment:
        """Choose a role's model: the named profile, the person's own, the Models page's, or the environment's."""
        if name:
            return await self.named(name, who, extra)
        if (own := self.own_profile(who)) and not ROLES[role].operator_only:
            return Assignment(own.engine, "your key", own)
        saved = await self._database.run_small(preferences.load)
        name = saved["role"].get(role)
        if name in saved["profile"]:
            profile = Profile.model_validate(self._database.cipher.decrypt(saved["profile"][name]))
            return Assignment(self.engine_for(who, profile), f"profile {name}", profile)
        found = assign(role, self._settings, generator_profile(self._settings, saved["model"].get("generator")))
        return replace(found, engine=self.engine_for(who, found.profile)) if found.profile else found

    def engine_for(self, who: Principal, profile: Profile) -> Engine:
        """Give the engine as it goes into that person's records."""
        return profile.engine if who.is_operator or profile.owner else self.masked(profile.engine)

    def masked(self, engine: Engine) -> Engine:
        """Replace its host with a keyed digest, which still tells two models of one name apart."""
        if engine.server is None:
            return engine
        digest = self._limits.signer.derive(f"the server {engine.server}")
        return engine.model_copy(update={"server": f"server-{digest[:8]}"})

    def model(self, profile: Profile, scope: Scope) -> Model:
        backend: Backend
        if profile.is_local:
            backend = InLine(profile.engine, self.generator(profile.model), scope.who.id)
        elif profile.owner:
            backend = OwnKeyEndpoint(profile.engine, profile, self.keyrings)
        elif scope.who.is_operator:
            backend = self._server(profile)
        else:
            engine = profile.engine.unplaced if scope.live else self.masked(profile.engine)
            backend = RedactedEndpoint(engine, self._server(profile))
            if self._limits.bind(scope.who):
                backend = RationedEndpoint(backend.engine, backend, self._limits, scope.who)
        return Model(profile, backend, scope, self._settings, self._database)

    def warn(self, role: str, problem: str) -> None:
        """Tell the operator of a role's trouble: once in the log, and beside the role on the Models page."""
        if self.warnings.get(role) != problem:
            logging.getLogger(__name__).warning("%s: %s", role, problem)
        self.warnings[role] = problem

    def own_profile(self, who: Principal) -> Profile | None:
        """Give the model that this person has chosen for every role, with their own key."""
        return next((ring.usual for ring in reversed(self.keyrings_of(who)) if ring.usual), None)

    def keyrings_of(self, who: Principal) -> list[Keyring]:
        return [ring for ring in self.keyrings if ring.owner.id == who.id]

    def wait_of(self, who: Principal) -> Wait | None:
        return next(filter(None, (each.turnstile.wait_of(who.id) for each in self.generators.values())), None)

    async def generator_name(self) -> str:
        """Name the local model that the Models page or the environment chooses."""
        saved = await self._database.run_small(preferences.load)
        return generator_profile(self._settings, saved["model"].get("generator")).model

    def generator(self, name: str) -> Generator:
        if name not in self.generators:
            self.generators[name] = Generator(name, self._settings)
        return self.generators[name]

    async def close(self) -> None:
        await asyncio.gather(*(stop() for stop in self.before_closing))
        backends: list[Generator | Endpoint | BotBackend] = [*self.generators.values(), *self._endpoints.values()]
        backends += self._bots.values()
        backends += [endpoint for ring in self.keyrings for endpoint in ring.endpoints.values()]
        await asyncio.gather(*(backend.close() for backend in backends))

    def endpoint(self, profile: Profile) -> "Endpoint":
        from pipelines.models.endpoint import Endpoint

        if profile not in self._endpoints:
            self._endpoints[profile] = Endpoint(profile, self._settings, self._throttle(profile))
        return self._endpoints[profile]

    def _server(self, profile: Profile) -> Backend:
        if profile.bot is None:
            return self.endpoint(profile)
        from pipelines.models.bots import BotBackend

        if profile not in self._bots:
            self._bots[profile] = BotBackend(profile, self._settings, self._throttle(profile))
        return self._bots[profile]

    def _throttle(self, profile: Profile) -> Throttle:
        # Providers limit each model of an account apart, whichever roles and profiles use it.
        return self._throttles.setdefault(
            (profile.base_url, profile.model, profile.api_key),
            Throttle(profile.where, self._in_flight[profile.engine.server], self._settings.retries),
        )
