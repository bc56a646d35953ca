"""The process's engines, made once and shared: connections, generator processes and the encoder."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING

from pipelines.models.client import Model
from pipelines.models.encoder import Encoder
from pipelines.models.local.generator import Generator
from pipelines.models.profiles import Assignment, Profile, Role, assign, generator_profile
from pipelines.models.types import Backend
from pipelines.runtime.scope import Scope
from pipelines.runtime.settings import Settings
from pipelines.storage import preferences
from pipelines.storage.database import Database

if TYPE_CHECKING:
    from pipelines.models.endpoint import Endpoint


class ModelPool:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.encoder = Encoder(settings.encoder)
        self.generators: dict[str, Generator] = {}
        self.before_closing: list[Callable[[], Awaitable[None]]] = []
        """Each stops some background work that uses these engines."""
        self._settings = settings
        self._database = database
        self._endpoints: dict[Profile, Endpoint] = {}
        self._slots: dict[str | None, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(settings.concurrency))

    async def assignment(self, role: Role) -> Assignment:
        """A profile chosen on the Models page comes before the environment."""
        saved = await self._database.run(preferences.load)
        name = saved["role"].get(role)
        if name in saved["profile"]:
            profile = Profile.model_validate(saved["profile"][name])
            return Assignment(profile.engine, f"profile {name}", profile)
        return assign(role, self._settings, generator_profile(self._settings, saved["model"].get("generator")))

    def model(self, profile: Profile, scope: Scope) -> Model:
        backend = self.generator(profile.model) if profile.base_url is None else self.endpoint(profile)
        return Model(profile, backend, scope, self._settings, self._database)

    def generator(self, name: str) -> Generator:
        if name not in self.generators:
            self.generators[name] = Generator(name, self._settings)
        return self.generators[name]

    async def close(self) -> None:
        await asyncio.gather(*(stop() for stop in self.before_closing))
        backends: list[Backend] = [*self.generators.values(), *self._endpoints.values()]
        await asyncio.gather(*(backend.close() for backend in backends))

    def endpoint(self, profile: Profile) -> "Endpoint":
        from pipelines.models.endpoint import Endpoint

        if profile not in self._endpoints:
            self._endpoints[profile] = Endpoint(profile, self._settings.timeout, self._slots[profile.engine.server])
        return self._endpoints[profile]
