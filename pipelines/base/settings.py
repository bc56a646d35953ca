"""Settings, from the environment first and CareLab's own `.env` second. `.env.example` describes each one."""

import io
import logging
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from dotenv import dotenv_values
from platformdirs import user_config_path, user_data_path
from pydantic import (
    AfterValidator,
    AliasChoices,
    BaseModel,
    BeforeValidator,
    Field,
    HttpUrl,
    PrivateAttr,
    SecretStr,
    ValidationError,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from pipelines.base.disk import read_text
from pipelines.base.errors import BadInput, describe_invalid
from pipelines.base.paths import IN_CHECKOUT, PROJECT, ROOT

M = TypeVar("M", bound=BaseModel)
T = TypeVar("T")

AnyCase = Annotated[T, BeforeValidator(str.lower)]
Listed = Annotated[tuple[T, ...], BeforeValidator(lambda text: list(dict.fromkeys(re.findall(r"[^\s,;，；]+", text))))]
FullPath = Annotated[Path, AfterValidator(lambda path: path.expanduser().resolve())]

Provider = Literal["auto", "local", "mock", "openai", "ollama", "dashscope", "google"]


def named(default: Any, *names: str, **limits: Any) -> Any:
    """Declare a field that is read from the first of these variables that is set."""
    return Field(default, validation_alias=AliasChoices(*names), **limits)


class SettingsGroup(BaseSettings):
    """The settings of one part. A field is read from the variable named by `env_prefix` and its own name."""

    model_config = SettingsConfigDict(frozen=True, extra="ignore", enable_decoding=False, validate_default=False)

    def __init__(self, /, **variables: Any) -> None:
        super().__init__(given=variables)  # as arguments, HOME and PORT would be taken for fields

    @classmethod
    def of(cls, settings: "Settings") -> Self:
        """Read the group from the variables that `settings` was loaded with. A wrong value raises BadInput."""
        if cls not in settings._groups:
            settings._groups[cls] = read_settings(cls, settings.variables)
        group: Self = settings._groups[cls]
        return group

    @classmethod
    def settings_customise_sources(cls, settings_cls: Any, init_settings: Any, env_settings: Any, **_: Any) -> Any:  # type: ignore[override]
        # Every group reads the same copy of the variables, which on a Ray worker is not its own process's.
        env_settings.env_vars = {name.lower(): value for name, value in init_settings.init_kwargs["given"].items()}
        return (env_settings,)


class Settings(SettingsGroup, env_prefix="CARELAB_"):
    home: FullPath = Field(default_factory=lambda: user_data_path("carelab", appauthor=False))
    host: str = named("127.0.0.1", "CARELAB_HOST", "FLASK_HOST")
    port: int = named(7860, "CARELAB_PORT", "FLASK_PORT", ge=1, le=65535)
    debug: bool = named(False, "CARELAB_DEBUG", "FLASK_DEBUG")
    secret_key: SecretStr | None = named(None, "CARELAB_SECRET_KEY", "FLASK_SECRET_KEY")
    token: SecretStr | None = None
    declared_public: bool | None = named(None, "CARELAB_PUBLIC")
    space_id: str | None = named(None, "SPACE_ID")

    provider: AnyCase[Provider] = named("auto", "AI_PROVIDER")
    generator: str = "ibm-granite/granite-3.3-2b-instruct"
    generator_languages: str | None = None
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    name_model: str = "dslim/bert-base-NER"
    reader_heads: FullPath | None = None
    kv_cache_mb: int = Field(2048, ge=0)
    load_timeout: float = Field(600, gt=0)
    timeout: float = Field(120, gt=0)
    retries: int = Field(2, ge=0, le=10)
    concurrency: int = Field(32, ge=1)
    max_tokens: int = named(4096, "CARELAB_MAX_TOKENS", "OPENAI_MAX_TOKENS", ge=1)
    temperature: float = named(0.7, "CARELAB_TEMPERATURE", "OPENAI_TEMPERATURE", ge=0, le=2)

    declared_registration: bool | None = named(None, "CARELAB_REGISTRATION")
    jwt_secret_key: SecretStr | None = named(None, "JWT_SECRET_KEY")
    access_minutes: int = named(60, "ACCESS_TOKEN_EXPIRE_MINUTES", ge=1, le=525_600)
    refresh_days: int = named(7, "REFRESH_TOKEN_EXPIRE_DAYS", ge=1, le=3650)
    wechat_app_id: str | None = named(None, "WECHAT_APP_ID")
    wechat_app_secret: SecretStr | None = named(None, "WECHAT_APP_SECRET")
    wechat_url: HttpUrl = named(HttpUrl("https://api.weixin.qq.com"), "WECHAT_API_URL")

    region: str | None = None
    helplines: FullPath | None = None

    variables: Mapping[str, str] = named({}, "variables", repr=False, exclude=True)
    """Everything that is set, for the other groups and for the variables whose names depend on a role."""
    in_env_file: frozenset[str] = named(frozenset(), "in_env_file", repr=False, exclude=True)
    """The names that .env sets, as against those that only the environment does."""
    _groups: dict[type, Any] = PrivateAttr(default_factory=dict)

    @property
    def public(self) -> bool:
        """Tell whether strangers can reach the server. Behind a proxy or a tunnel, the operator has to say so."""
        if self.declared_public is not None:
            return self.declared_public
        return self.space_id is not None or not is_loopback(self.host)

    @property
    def registration(self) -> bool:
        """Tell whether people may make accounts. Those never expire, so a public server must be told to allow it."""
        return not self.public if self.declared_registration is None else self.declared_registration


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def load_settings() -> Settings:
    """Read the environment and the .env files. An empty value counts as unset."""
    if names := passed_over():
        _warn_once(not_read(names))
    in_files = {name: value for path in env_files() for name, value in _read_env_file(path).items()}
    shell = _without_blanks(os.environ)
    if (in_files | shell).get("AI_PROVIDER", "").lower() != "openai":  # they may have been set for another program
        shell = {name: value for name, value in shell.items() if not name.upper().startswith("OPENAI_")}
    variables = in_files | shell
    return read_settings(Settings, {**variables, "variables": variables, "in_env_file": set(in_files)})


def read_settings(model: type[M], variables: Mapping[str, object]) -> M:
    """Check variables against a group of settings. The error names the variable, and never its value."""
    try:
        return model.model_validate(variables)
    except ValidationError as error:
        problems = describe_invalid(error)
        for name, field in model.model_fields.items():
            aliases = getattr(field.validation_alias, "choices", None)
            names = aliases or [f"{model.model_config.get('env_prefix', '')}{name}".upper()]
            as_set = next((each for each in names if each in variables), names[0])
            problems = re.sub(rf"(^|; ){aliases[0] if aliases else name}(?=[.:])", rf"\g<1>{as_set}", problems)
        raise BadInput(f"A setting is wrong. {problems}. See .env.example.") from None


def users_env_file() -> Path:
    return user_config_path("carelab", appauthor=False) / ".env"


def env_files() -> list[Path]:
    """List the files to read; a later one wins. CARELAB_ENV_FILE names the only one, or `none`.

    The current folder's .env is not among them, whatever it holds. It may be another project's, or have come with a
    download, and a setting can send text to a server or name code to run.
    """
    if (chosen := os.environ.get("CARELAB_ENV_FILE")) is not None:
        return [] if chosen.lower() in ("", "none") else [Path(chosen).expanduser()]
    return [path for path in [users_env_file(), *[ROOT / ".env"] * IN_CHECKOUT] if path.is_file()]


def passed_over() -> list[str]:
    """List CareLab's settings in the current folder's .env, where it is not read and no choice of file was made."""
    here = Path(".env")
    with suppress(BadInput, OSError):  # most often there is no such file
        if "CARELAB_ENV_FILE" not in os.environ and not any(map(here.samefile, env_files())):
            ours = re.findall(r"(?m)^# (\w+)=", read_text(PROJECT / ".env.example"))
            return [name for name in _read_env_file(here) if name in ours or name.endswith(("_MODEL", "_BASE_URL"))]
    return []


def not_read(names: list[str]) -> str:
    return (
        f"{Path('.env').resolve()} sets {', '.join(names[:3])}{' and more' * (len(names) > 3)}, but is not read, since "
        f"it may be another project's. If it is for CareLab, set CARELAB_ENV_FILE=.env in the environment, or move it "
        f"to {users_env_file()}. If not, CARELAB_ENV_FILE=none says so."
    )


@cache
def _warn_once(message: str) -> None:
    logging.getLogger(__name__).warning(message)


def _read_env_file(path: Path) -> dict[str, str]:
    values = _without_blanks(dotenv_values(stream=io.StringIO(read_text(path))))
    if plugins := values.get("CARELAB_PLUGINS"):  # found beside the file, so that the current folder supplies no code
        names = (name.strip() for name in plugins.split(","))
        beside = (
            str(path.absolute().parent / Path(name).expanduser()) if name.endswith(".py") else name for name in names
        )
        values["CARELAB_PLUGINS"] = ",".join(beside)
    return values


def _without_blanks(variables: Mapping[str, str | None]) -> dict[str, str]:
    return {name: value.strip() for name, value in variables.items() if value and value.strip()}
