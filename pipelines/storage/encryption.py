"""Encrypting the keys of model profiles, so that a copy of the database does not give them away."""

import base64
import hashlib
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from pydantic import SecretStr

from pipelines.base.disk import stored_secret
from pipelines.base.errors import StorageError
from pipelines.storage.tables import Json

if TYPE_CHECKING:
    from cryptography.fernet import Fernet

_FILE = "encryption-key"
_UNREADABLE = (
    "the key of this profile, which cannot be decrypted here. Give CareLab the CARELAB_SECRET_KEY or the file "
    f"{_FILE} that it was saved with, or remove the profile and add it again"
)


class ProfileCipher:
    """Encrypts with CARELAB_SECRET_KEY, or without one with a file in CARELAB_HOME. It decrypts with either.

    The secret that signs cookies would not do, since a database server holds it too.
    """

    def __init__(self, home: Path, secret_key: SecretStr | None = None) -> None:
        self._file, self._secret_key = home / _FILE, secret_key

    def encrypt(self, profile: Json) -> Json:
        """Give a profile's fields as they are stored. Its headers and its URL's password or query are encrypted too."""
        key, url, headers = profile.get("api_key"), profile.get("base_url"), profile.get("headers")
        parts = urlsplit(url or "")
        if not (key or headers or parts.query or "@" in parts.netloc):
            return profile
        bare = url and parts._replace(netloc=parts.netloc.rpartition("@")[2], query="").geturl()
        secret = {"api_key": key, "base_url": url} | ({"headers": headers} if headers else {})
        token = self._keys[0].encrypt(json.dumps(secret).encode())
        plain = {name: value for name, value in profile.items() if name != "headers"}
        return plain | {"api_key": None, "base_url": bare, "encrypted": token.decode()}

    def decrypt(self, stored: Json) -> Json:
        """Give a stored profile's fields. One that cannot be decrypted has no key, and its `key_hint` says why."""
        fields = {name: value for name, value in stored.items() if name != "encrypted"}
        if "encrypted" not in stored:
            return fields
        return fields | (_opened(stored, self._keys) or {"key_hint": _UNREADABLE})

    def renew(self, stored: Json) -> Json:
        """Encrypt a profile that was stored plain, or with the file before CARELAB_SECRET_KEY was set."""
        if "encrypted" in stored and not _opened(stored, self._keys[1:]):
            return stored
        return self.encrypt(self.decrypt(stored))

    @cached_property
    def _keys(self) -> list["Fernet"]:
        from cryptography.fernet import Fernet

        keys = []
        if self._secret_key:  # a person chose it, so guessing it is made slow
            chosen = self._secret_key.get_secret_value().encode(errors="replace")
            keys.append(hashlib.scrypt(chosen, salt=b"CareLab profile keys", n=2**14, r=8, p=1, dklen=32))
        try:
            if self._file.exists() or not keys:
                keys.append(hashlib.sha256(stored_secret(self._file).strip().encode()).digest())
        except OSError as error:
            raise StorageError(f"The file {_FILE} in CARELAB_HOME cannot be used: {error.strerror}.") from None
        return [Fernet(base64.urlsafe_b64encode(key)) for key in keys]


def _opened(stored: Json, keys: list["Fernet"]) -> Json:
    from cryptography.fernet import InvalidToken

    for key in keys:
        with suppress(InvalidToken):
            return dict(json.loads(key.decrypt(stored["encrypted"])))
    return {}
