"""Retrieval's settings. .env.example lists them."""

import ssl
from dataclasses import replace
from pathlib import Path

from pydantic import SecretStr

from pipelines.base.errors import BadInput, validating
from pipelines.base.settings import SettingsGroup, named
from pipelines.dialogue.text import LANGUAGE_NAMES, Language
from pipelines.models.profiles import Profile
from pipelines.retrieval.connection import Address, Options

_HTTP = ("http", "https")


class RetrievalSettings(SettingsGroup):
    use_chroma: bool = True
    base_url: str | None = named(None, "EMBEDDING_BASE_URL")
    model: str | None = named(None, "EMBEDDING_MODEL")
    api_key: SecretStr | None = named(None, "EMBEDDING_API_KEY")
    reranker: str | None = named(None, "CARELAB_RERANKER")
    listed_languages: str = named("en", "CARELAB_RERANKER_LANGUAGES", pattern=r"^(en|zh)([, ]+(en|zh))?$")

    chroma_url: SecretStr | None = None
    chroma_key: SecretStr | None = named(None, "CHROMA_API_KEY")
    chroma_tenant: str = "default_tenant"
    chroma_database: str = "default_database"
    milvus_uri: SecretStr | None = None
    milvus_token: SecretStr | None = None
    es_url: SecretStr | None = None
    es_user: str | None = None
    es_password: SecretStr | None = None
    es_key: SecretStr | None = named(None, "ES_API_KEY")
    # No _ in it, so that one installation's prefix cannot begin another's.
    prefix: str = named("carelab", "CARELAB_SEARCH_PREFIX", pattern=r"^[a-z][a-z0-9]{0,29}$")
    timeout: float = named(5, "CARELAB_SEARCH_TIMEOUT", gt=0, le=600)
    ca_file: Path | None = named(None, "CARELAB_SEARCH_CA_FILE")

    evaluate: bool = named(False, "RAG_EVAL_ENABLED")
    evaluate_only: bool = named(False, "RAG_EVAL_EXIT_AFTER_RUN")
    evaluation_set: Path | None = named(None, "RAG_EVAL_DATASET")
    evaluation_report: Path | None = named(None, "RAG_EVAL_OUTPUT")

    @property
    def use_vectors(self) -> bool:
        return self.use_chroma or self.milvus_uri is not None

    def chroma(self) -> Address | None:
        if self.chroma_url and self.use_chroma and self.milvus_uri:
            raise BadInput("CHROMA_URL and MILVUS_URI are both set. Remove one, or choose Milvus by USE_CHROMA=false.")
        return address("CHROMA_URL", self.chroma_url if self.use_chroma else None, _HTTP, token=self.chroma_key)

    def milvus(self) -> Address | None:
        return address("MILVUS_URI", self.milvus_uri, (*_HTTP, "tcp"), token=self.milvus_token)

    def elastic(self) -> Address | None:
        if self.es_url and bool(self.es_user) != bool(self.es_password):
            raise BadInput("Set both ES_USER and ES_PASSWORD, or neither.")
        return address("ES_URL", self.es_url, _HTTP, self.es_user, self.es_password, self.es_key)

    def options(self) -> Options:
        ca_file = self.ca_file and self.ca_file.expanduser()
        try:
            if ca_file:
                ssl.create_default_context(cafile=ca_file)
        except OSError:
            raise BadInput("CARELAB_SEARCH_CA_FILE must name a readable file of PEM certificates.") from None
        return Options(self.prefix, self.timeout, ca_file)

    @property
    def reranker_languages(self) -> list[Language]:
        return [language for language in LANGUAGE_NAMES if language in self.listed_languages]

    def profile(self) -> Profile | None:
        """Give the embeddings server, if set. LLM_* is no fallback, since most chat servers have no embeddings."""
        if not (self.base_url or self.model):
            return None
        if not (self.base_url and self.model):
            raise BadInput("Set both EMBEDDING_BASE_URL and EMBEDDING_MODEL, or neither.")
        with validating("The EMBEDDING_* settings cannot be used:"):
            return Profile(model=self.model, base_url=self.base_url, api_key=self.api_key, key_hint="EMBEDDING_API_KEY")


def address(
    setting: str,
    url: SecretStr | None,
    schemes: tuple[str, ...],
    user: str | None = None,
    password: SecretStr | None = None,
    token: SecretStr | None = None,
) -> Address | None:
    """Parse a server's address. A token wins over a password, and either over what the address itself holds."""
    if url is None:
        return None
    found = Address.parse(setting, url.get_secret_value(), schemes)
    if token:
        if not ((secret := token.get_secret_value()).isascii() and secret.isprintable()):
            raise BadInput(f"The key or token for {setting} has a character that cannot be sent. Copy it again.")
        return replace(found, user="", secret=secret)
    return replace(found, user=user or found.user, secret=password.get_secret_value() if password else found.secret)
