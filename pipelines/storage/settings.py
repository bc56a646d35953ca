"""Which servers keep what. .env.example lists them."""

import hashlib
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from pydantic import SecretStr, field_validator

from pipelines.base.settings import Settings, SettingsGroup, named
from pipelines.storage.backends import server_url


class StoreSettings(SettingsGroup):
    database_url: SecretStr | None = None
    postgres_uri: SecretStr | None = None
    jdbc_url: SecretStr | None = named(None, "SPRING_DATASOURCE_URL")
    jdbc_username: str | None = named(None, "SPRING_DATASOURCE_USERNAME")
    jdbc_password: SecretStr | None = named(None, "SPRING_DATASOURCE_PASSWORD")
    connections: int = named(8, "CARELAB_DATABASE_CONNECTIONS", ge=1, le=100)
    home_is_bucket: bool | None = named(None, "CARELAB_HOME_IS_BUCKET")
    redis_url: SecretStr | None = named(None, "REDIS_URL", "REDIS_URI")
    memory_seconds: int = named(86_400, "SHORT_TERM_MEMORY_TTL", ge=1, le=10 * 365 * 86_400)
    memory_messages: int = named(40, "SHORT_TERM_MEMORY_MAX_MESSAGES", ge=2, le=10_000)

    @property
    def database_address(self) -> str | None:
        """Give the database's address with its password, or None for SQLite."""
        if url_given := self.database_url or self.postgres_uri:
            return url_given.get_secret_value()
        if self.jdbc_url is None:
            return None
        password = self.jdbc_password.get_secret_value() if self.jdbc_password else None
        url = server_url(self.jdbc_url.get_secret_value()).set(username=self.jdbc_username, password=password)
        return url.render_as_string(hide_password=False)

    @field_validator("database_url", "postgres_uri", "jdbc_url")
    @classmethod
    def _a_database_address(cls, url: SecretStr) -> SecretStr:
        server_url(url.get_secret_value())
        return url

    @field_validator("postgres_uri")
    @classmethod
    def _postgres(cls, url: SecretStr) -> SecretStr:
        if server_url(url.get_secret_value()).drivername != "postgresql":
            raise ValueError("it must start with postgresql://; for MySQL, set DATABASE_URL")
        return url

    @field_validator("redis_url")
    @classmethod
    def _a_redis_address(cls, url: SecretStr) -> SecretStr:
        try:
            parts = urlsplit(url.get_secret_value())
            # An unescaped / ? or # ends the host early, and a part of the password would be taken for it.
            cut_short = "@" in parts.path + parts.query + parts.fragment
            on_network = parts.scheme in ("redis", "rediss") and parts.hostname and parts.port != 0
            database = parts.path.strip("/") or "0"
            if not cut_short and (parts.scheme == "unix" or (on_network and database.isdecimal())):
                return url
        except ValueError:
            pass
        raise ValueError("it must look like redis://:password@host:6379/0, with the password percent-encoded")


def working_folder(settings: Settings) -> Path:
    """Give the folder for files that are changed in place. It is CARELAB_HOME, unless that is a mounted bucket."""
    declared = StoreSettings.of(settings).home_is_bucket
    if not (settings.space_id is not None if declared is None else declared):
        return settings.home
    folder = Path(tempfile.gettempdir(), f"carelab-{hashlib.sha256(bytes(settings.home)).hexdigest()[:16]}")
    folder.mkdir(0o700, exist_ok=True)
    folder.chmod(0o700)  # which fails if it is another user's
    return folder
