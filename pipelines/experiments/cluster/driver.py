"""What the driver does for workers: describing the study without its keys, and all that needs the store or a key."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, assert_never

from pipelines.base.calls import Reply
from pipelines.base.trace import recording
from pipelines.experiments.cluster import rows
from pipelines.experiments.cluster.messages import (
    Admit,
    Count,
    FindCall,
    Generate,
    KeepCall,
    Save,
    Setup,
    WorkerRequest,
)
from pipelines.experiments.execution import RunningStudy
from pipelines.experiments.study_models import StudyModels
from pipelines.models.errors import BadReply
from pipelines.models.profiles import Assignment, Profile, public_address
from pipelines.safety.settings import guard_settings
from pipelines.storage import calls
from pipelines.storage.scope import Scope


def worker_setup(work: RunningStudy) -> tuple[Setup, dict[str, Profile]]:
    """Describe the study without its keys. Also give the real profiles, by the names in the setup's `key_hint`s."""
    settings, models, record = work.lab.settings, work.models, work.record
    names = {profile: str(number) for number, profile in enumerate(models.profiles)}

    def keyless(part: Assignment) -> Assignment:
        if part.profile is None:
            return part
        # The rest of the address stays, because the cache's keys hold it on every executor.
        changes: dict[str, Any] = {"api_key": None, "headers": {}, "key_hint": names[part.profile]}
        changes["base_url"] = public_address(part.profile.base_url)
        return replace(part, profile=part.profile.model_copy(update=changes))

    variables = {
        "CARELAB_ENCODER": settings.encoder,
        "CARELAB_NAME_MODEL": settings.name_model,
        "CARELAB_KV_CACHE_MB": str(settings.kv_cache_mb),
        "CARELAB_LOAD_TIMEOUT": str(settings.load_timeout),
        "CARELAB_MAX_TOKENS": str(settings.max_tokens),
        "CARELAB_TEMPERATURE": str(settings.temperature),
        "CARELAB_RETRIES": "0",  # the driver retries
    }
    files = [settings.encoder, *(profile.model for profile in names if profile.is_local)]
    if record.spec.screen:
        guard = guard_settings(settings)
        variables["CARELAB_GUARD_ENCODER"] = str(guard.encoder)
        if guard.head:
            variables["CARELAB_GUARD_HEAD"] = str(guard.head.resolve())
            files.append(variables["CARELAB_GUARD_HEAD"])
    setup = Setup(
        owner=work.who.id,
        record=record.without_secrets(),
        models=StudyModels(
            {arm: {name: keyless(part) for name, part in parts.items()} for arm, parts in models.arms.items()},
            models.panel and replace(models.panel, members=[*map(keyless, models.panel.members)]),
        ),
        variables=variables,
        paths=[name for name in files if Path(name).expanduser().exists()],
        folder=str(Path.cwd()),
    )
    return setup, {name: profile for profile, name in names.items()}


@dataclass(eq=False)
class RequestHandler:
    work: RunningStudy
    scope: Scope
    profiles: Mapping[str, Profile]
    """With their keys, by the name that workers know them by."""
    _asked: dict[str, asyncio.Future[Reply]] = field(default_factory=dict)
    """The calls since the last save."""
    _unclaimed: dict[str, asyncio.Future[Reply]] = field(default_factory=dict)

    async def run(self, wanted: WorkerRequest) -> Any:
        match wanted:
            case FindCall():
                return await self.work.lab.database.run(calls.find, wanted.key)
            case KeepCall():
                return await self.work.lab.database.run(calls.save, self.scope, wanted.key, wanted.reply)
            case Generate():
                key = wanted.model_dump_json()
                paid_for = self._unclaimed.pop(key, None)
                self._asked[key] = paid_for or asyncio.ensure_future(self._generate(wanted))
                return await self._asked[key]
            case Admit():
                return self.work.meter.admit()
            case Count():
                return self.work.meter.count(wanted.model, wanted.usage)
            case Save():
                # One transaction, so a turn that a dying worker left half done leaves no trace to be doubled.
                await self.work.save(wanted.dialogue, partial(rows.put, scope=self.scope, rows=wanted.rows))
                return self._asked.clear()
        assert_never(wanted)

    def worker_lost(self) -> None:
        """Keep the replies that have been paid for, since the next worker will ask the same again."""
        self._unclaimed |= self._asked

    async def _generate(self, wanted: Generate) -> Reply:
        model = self.work.lab.models.model(self.profiles[wanted.profile], replace(self.scope, cache=False))
        with recording() as made:
            try:
                return await model.ask(wanted.request, lambda reply: reply)
            except BadReply:
                if made and made[-1].reply:
                    return made[-1].reply  # the worker refuses it in its turn, and its trace shows why
                raise
