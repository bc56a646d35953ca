"""Retrieval's settings. docs/retrieval.md describes them."""

from pydantic import BaseModel, Field, SecretStr, ValidationError

from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.models.profiles import Profile
from pipelines.runtime.errors import BadInput, describe_invalid
from pipelines.runtime.settings import Settings, read_settings


class RetrievalSettings(BaseModel, frozen=True):
    use_vectors: bool = Field(True, alias="USE_CHROMA")
    base_url: str | None = Field(None, alias="EMBEDDING_BASE_URL")
    model: str | None = Field(None, alias="EMBEDDING_MODEL")
    api_key: SecretStr | None = Field(None, alias="EMBEDDING_API_KEY")
    reranker: str | None = Field(None, alias="CARELAB_RERANKER")
    listed_languages: str = Field("en", alias="CARELAB_RERANKER_LANGUAGES", pattern=r"^(en|zh)([, ]+(en|zh))?$")

    @classmethod
    def of(cls, settings: Settings) -> "RetrievalSettings":
        return read_settings(cls, settings.variables)

    @property
    def reranker_languages(self) -> list[Language]:
        return [language for language in LANGUAGE_NAMES if language in self.listed_languages]

    def profile(self) -> Profile | None:
        """It never falls back to LLM_*: most chat servers have no embeddings."""
        if not (self.base_url or self.model):
            return None
        if not (self.base_url and self.model):
            raise BadInput("Set both EMBEDDING_BASE_URL and EMBEDDING_MODEL, or neither.")
        try:
            return Profile(model=self.model, base_url=self.base_url, api_key=self.api_key, key_hint="EMBEDDING_API_KEY")
        except ValidationError as error:
            raise BadInput(f"The EMBEDDING_* settings cannot be used: {describe_invalid(error)}.") from None
