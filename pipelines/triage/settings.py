"""Triage's settings. .env.example lists them."""

from pathlib import Path

from pydantic import HttpUrl, SecretStr

from pipelines.base.paths import DATA
from pipelines.base.settings import SettingsGroup, named
from pipelines.runtime.lab import lab


class TriageSettings(SettingsGroup, env_prefix="CARELAB_"):
    hospital: Path = DATA / "triage" / "hospital.yaml"
    patients: Path = DATA / "triage" / "patients.yaml"
    mcp_url: HttpUrl | None = named(None, "TRIAGE_MCP_URL")
    mcp_token: SecretStr | None = named(None, "TRIAGE_MCP_TOKEN")


def triage_settings() -> TriageSettings:
    return TriageSettings.of(lab().settings)
