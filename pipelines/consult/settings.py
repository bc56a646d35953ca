"""The consult team's settings. .env.example lists them."""

from pathlib import Path
from typing import Literal, Self

from pydantic import Field, HttpUrl, SecretStr, field_validator, model_validator

from pipelines.base.settings import AnyCase, Listed, SettingsGroup, named
from pipelines.runtime.lab import lab


class ConsultSettings(SettingsGroup, env_prefix="CONSULT_", allow_inf_nan=False):
    most_tasks: int = named(5, "CONSULT_MAX_TASKS", ge=1, le=20)
    most_iterations: int = named(5, "CONSULT_MAX_ITERATIONS", ge=1, le=20)
    seconds: float = named(120, "CONSULT_TIMEOUT", gt=0)
    worker_seconds: float = named(60, "CONSULT_WORKER_TIMEOUT", gt=0)
    extensions: Path | None = None


def consult_settings() -> ConsultSettings:
    return ConsultSettings.of(lab().settings)


class ResearchSettings(SettingsGroup):
    seconds: float = named(10, "RESEARCH_TIMEOUT", gt=0, le=100)

    pubmed: bool = named(False, "RESEARCH_PUBMED")
    ncbi_email: str | None = Field(None, pattern=r"^[^@\s]+@[^@\s]+$")
    ncbi_key: SecretStr | None = named(None, "NCBI_API_KEY")
    ncbi_url: HttpUrl = named(HttpUrl("https://eutils.ncbi.nlm.nih.gov/entrez/eutils"), "NCBI_EUTILS_URL")

    web: AnyCase[Literal["off", "searxng", "tavily"]] = named("off", "RESEARCH_WEB")
    domains: Listed[str] = named((), "RESEARCH_WEB_DOMAINS")
    searxng_url: HttpUrl | None = None
    tavily_key: SecretStr | None = named(None, "TAVILY_API_KEY")
    tavily_url: HttpUrl = named(HttpUrl("https://api.tavily.com"), "TAVILY_API_URL")

    @field_validator("domains")
    @classmethod
    def _bare(cls, domains: tuple[str, ...]) -> tuple[str, ...]:
        if any("/" in each or ":" in each for each in domains):
            raise ValueError("give domains alone, such as nhs.uk, who.int")
        return tuple(each.lower().lstrip("*.") for each in domains)

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.pubmed and not self.ncbi_email:
            raise ValueError("RESEARCH_PUBMED needs NCBI_EMAIL, where NCBI can write before it blocks a caller")
        if self.web == "searxng" and not self.searxng_url:
            raise ValueError("RESEARCH_WEB=searxng needs SEARXNG_URL")
        if self.web == "tavily" and not self.tavily_key:
            raise ValueError("RESEARCH_WEB=tavily needs TAVILY_API_KEY")
        return self


class LongTermSettings(SettingsGroup):
    store: AnyCase[Literal["off", "chroma", "mem0"]] = named("off", "LONG_TERM_MEMORY")
    mem0_key: SecretStr | None = named(None, "MEM0_API_KEY")
    mem0_url: HttpUrl = named(HttpUrl("https://api.mem0.ai"), "MEM0_API_URL")

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.store == "mem0" and not self.mem0_key:
            raise ValueError("LONG_TERM_MEMORY=mem0 needs MEM0_API_KEY")
        return self
