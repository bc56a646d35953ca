"""Who may reach the server, and how. .env.example lists them."""

import re
import socket
from collections.abc import Iterable
from functools import cached_property
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network

from pydantic import Field, field_validator

from pipelines.base.settings import Settings, SettingsGroup, named, read_settings
from pipelines.runtime.lab import lab

_NAME = r"[a-z0-9_-]+(\.[a-z0-9_-]+)*"
_ADDRESS = rf"({_NAME}|\[[0-9a-f:.]+\])(:\d{{1,5}})?"
_LOOPBACK = ("127.0.0.0/8", "::1")
# A Space's container is reached only by its platform's router, from addresses such as these.
_INTERNAL = ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7")
_SPACE_PAGE = "https://huggingface.co"


class EdgeSettings(SettingsGroup, env_prefix="CARELAB_"):
    server: Settings = named(..., "server settings")

    space_hosts: tuple[str, ...] = named((), "SPACE_HOST")
    hosts: tuple[str, ...] = named((), "CARELAB_ALLOWED_HOSTS")
    origins: tuple[str, ...] = named((), "CARELAB_ALLOWED_ORIGINS")
    frame_ancestors: tuple[str, ...] = ()
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] | None = None
    max_upload_mb: int | None = Field(None, ge=1, le=10_000)

    @field_validator("space_hosts", "hosts", mode="before")
    @classmethod
    def _names(cls, value: str) -> list[str]:
        bare = [host_name(re.sub(r"^https?://", "", each)) for each in _listed(value)]
        return _matching(bare, rf"\*|(\*\.)?{_NAME}|[0-9a-f:.]+", "lab.example.org or *.example.org")

    @field_validator("origins", mode="before")
    @classmethod
    def _origins(cls, value: str) -> list[str]:
        listed = _matching(_listed(value), rf"https?://{_ADDRESS}", "https://app.example.org")
        return [without_default_port(each) for each in listed]

    @field_validator("frame_ancestors", mode="before")
    @classmethod
    def _ancestors(cls, value: str) -> list[str]:
        return _matching(_listed(value), rf"\*|https?://(\*\.)?{_ADDRESS}", "https://www.example.org")

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _networks(cls, value: str) -> list[IPv4Network | IPv6Network]:
        return [ip_network(each, strict=False) for each in _listed(value) if each != "none"]

    @property
    def on_space(self) -> bool:
        return self.server.space_id is not None

    @property
    def upload_mb(self) -> int:
        return self.max_upload_mb or (20 if self.server.public else 200)

    @property
    def upload_bytes(self) -> int:
        return self.upload_mb * 10**6

    @property
    def framed_by(self) -> tuple[str, ...]:
        return (*self.frame_ancestors, *([_SPACE_PAGE] if self.on_space else []))

    @cached_property
    def proxies(self) -> tuple[IPv4Network | IPv6Network, ...]:
        if self.trusted_proxies is not None:
            return self.trusted_proxies
        return tuple(map(ip_network, _LOOPBACK + _INTERNAL if self.on_space else _LOOPBACK))

    @cached_property
    def _own_names(self) -> tuple[str, ...]:
        machine = socket.gethostname().lower()
        return (*self.hosts, *self.space_hosts, self.server.host.lower(), machine, f"{machine}.local")

    def answers_to(self, name: str) -> bool:
        """Tell whether a Host is allowed. An IP address always is: only a name can be pointed here by a stranger."""
        if is_this_machine(name) or _is_ip(name) or (self.on_space and not self.space_hosts):
            return True
        return any(name == each or (each[:1] == "*" and name.endswith(each[1:])) for each in self._own_names)


def edge_settings() -> EdgeSettings:
    settings = lab().settings
    return read_settings(EdgeSettings, {**settings.variables, "server settings": settings})


def host_name(host: str) -> str:
    """Strip a Host header of its port, its brackets and a last dot."""
    found = re.fullmatch(r"\[([0-9a-f:.]+)\](?::\d*)?|([^:]*?)\.?(?::\d*)?", host.lower())
    return (found[1] or found[2]) if found else host.lower()


def without_default_port(origin: str) -> str:
    return origin.removesuffix(":443" if origin.startswith("https:") else ":80")


def is_this_machine(name: str) -> bool:
    if _is_ip(name):
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    return name == "localhost" or name.endswith(".localhost")


def _is_ip(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True


def _listed(value: str) -> list[str]:
    return [each.rstrip("/") for each in re.split(r"[\s,]+", value.lower()) if each]


def _matching(values: Iterable[str], pattern: str, example: str) -> list[str]:
    values = list(values)
    if wrong := [each for each in values if not re.fullmatch(pattern, each)]:
        raise ValueError(f"{wrong[0]!r} should look like {example}, with commas between")
    return values
