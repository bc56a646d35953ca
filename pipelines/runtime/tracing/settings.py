"""Tracing's settings. .env.example lists them."""

from typing import Self

from pydantic import HttpUrl, SecretStr, model_validator

from pipelines.base.settings import SettingsGroup, named


class TracingSettings(SettingsGroup, env_prefix="LANGSMITH_"):
    on: bool = named(False, "LANGSMITH_TRACING")
    key: SecretStr = named(SecretStr(""), "LANGSMITH_API_KEY")
    project: str = "carelab"
    url: HttpUrl = named(HttpUrl("https://api.smith.langchain.com"), "LANGSMITH_ENDPOINT")
    workspace: str | None = named(None, "LANGSMITH_WORKSPACE_ID")
    redact: bool = named(True, "LANGSMITH_REDACT_MEDICAL_TEXT")
    hash_key: SecretStr | None = named(None, "OBSERVABILITY_HASH_KEY")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.on and not self.key:
            raise ValueError("LANGSMITH_TRACING needs LANGSMITH_API_KEY")
        return self
