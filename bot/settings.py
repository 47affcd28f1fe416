"""Settings, from the environment or `.env`."""

import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from dotenv import dotenv_values
from platformdirs import user_data_path
from tzlocal import get_localzone_name

from language.places import read_zone
from storage import schema
from study.learner import TERMINAL_LEARNER, Role
from study.zones import zone_named

Value = TypeVar("Value")
ENV_FILE = Path(".env")


class CannotStart(Exception):
    """Ends the program with one line that says why."""


@dataclass(frozen=True)
class ModelSettings:
    url: str = field(repr=False)
    name: str
    key: str = field(repr=False)
    timeout: float
    allowance: int


@dataclass(frozen=True)
class Address:
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


@dataclass(frozen=True)
class Settings:
    token: str = field(repr=False)
    api_url: str
    proxy: str | None = field(repr=False)
    data_dir: Path
    open_access: bool
    allowed_users: frozenset[int]
    zone: str
    send_rate: float
    model: ModelSettings | None
    web_url: str  # with none, the app is not served
    web_listen: Address

    @property
    def database(self) -> Path:
        return self.data_dir / schema.NAME

    @property
    def voice_dir(self) -> Path:
        return self.data_dir / "voice"

    @property
    def secrets(self) -> list[str]:
        return [self.token.partition(":")[2], self.proxy or "", self.model.key if self.model else ""]

    def admits(self, user_id: int, role: Role | None) -> bool:
        if role in (Role.OWNER, Role.GUEST) or user_id == TERMINAL_LEARNER:
            return True
        return role is not Role.REVOKED and (self.open_access or user_id in self.allowed_users)


def environment(env_file: Path = ENV_FILE) -> dict[str, str]:
    """The process's variables, over those of the file. An empty one counts as not set."""
    not_utf_8 = CannotStart(f"{env_file} is not in UTF-8. Save it again, with the encoding UTF-8.")
    try:
        stored = dotenv_values(env_file, encoding="utf-8-sig", interpolate=False)
    except UnicodeDecodeError as error:
        raise not_utf_8 from error
    except OSError as error:
        raise CannotStart(f"Cannot read {env_file} ({error.strerror}).") from error
    if any("\0" in name for name in stored):  # UTF-16 in Latin letters decodes without an error
        raise not_utf_8
    pairs = [*((name.upper(), value) for name, value in stored.items()), *os.environ.items()]
    return {name: value.strip() for name, value in pairs if value and value.strip()}


def read_settings(variables: Mapping[str, str]) -> Settings:
    def setting(name: str, read: Callable[[str], Value], default: Value, expected: str) -> Value:
        try:
            return read(variables[name]) if name in variables else default
        except (ValueError, KeyError, RuntimeError) as error:
            raise CannotStart(f"{name} must be {expected}.") from error

    model = ModelSettings(
        url=setting("LESENKA_LLM_URL", _url("http", "https"), "", "an http(s) URL, like http://localhost:11434/v1"),
        name=variables.get("LESENKA_LLM_MODEL", ""),
        key=setting("LESENKA_LLM_KEY", _key, "", "the key alone, in Latin letters and with no spaces"),
        timeout=setting("LESENKA_LLM_TIMEOUT", _seconds, 30.0, "a number of seconds above 0"),
        allowance=setting("LESENKA_LLM_ALLOWANCE", _count, 200, "a whole number of requests a day"),
    )
    if model.url and not model.name:
        raise CannotStart("LESENKA_LLM_MODEL must name the model, since LESENKA_LLM_URL is set.")
    return Settings(
        model=model if model.url else None,
        token=setting("TELEGRAM_BOT_TOKEN", _token, "", "the token from @BotFather, like 123456:ABC-def"),
        api_url=setting("TELEGRAM_API_URL", _url("http", "https"), "https://api.telegram.org", "an http(s) URL"),
        proxy=setting(
            "TELEGRAM_PROXY", _url("http", "https", "socks5", "socks5h"), None, "an http:// or socks5:// URL"
        ),
        data_dir=setting("LESENKA_DATA_DIR", _folder, user_data_path("lesenka", appauthor=False), "a folder"),
        open_access=setting(
            "LESENKA_ACCESS", lambda text: {"private": False, "open": True}[text.lower()], False, "private or open"
        ),
        allowed_users=setting("LESENKA_ALLOWED_USERS", _ids, frozenset(), "numeric user ids, separated by commas"),
        zone=setting("LESENKA_TIMEZONE", _zone, "", "a time zone, like Europe/Moscow or UTC+3") or _host_zone(),
        send_rate=setting("LESENKA_SEND_RATE", _rate, 25.0, "a number of messages a second, or 0"),
        web_url=setting("LESENKA_WEB_URL", _page_url, "", "a public https:// address, like https://study.example.org"),
        web_listen=setting(
            "LESENKA_WEB_LISTEN", _address, Address("127.0.0.1", 8080), "a host and a port, like 127.0.0.1:8080"
        ),
    )


def _token(text: str) -> str:
    if not re.fullmatch(r"\d+:[\w-]+", text, re.ASCII):
        raise ValueError
    return text


def _url(*schemes: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        parts = urlsplit(text)
        if parts.scheme not in schemes or not parts.hostname or parts.port == 0 or " " in text:
            raise ValueError
        return text.rstrip("/")

    return read


def _page_url(text: str) -> str:
    """The page's own addresses are relative, so it needs the final slash."""
    if re.search("[?#@]", text):
        raise ValueError
    return _url("https")(text) + "/"


def _address(text: str) -> Address:
    parts = urlsplit(f"//{text}")
    if not parts.hostname or not parts.port or parts.netloc != text or re.search(r"[\s@]", text):
        raise ValueError
    return Address(parts.hostname, parts.port)


def _folder(text: str) -> Path:
    path = Path(text).expanduser()
    if path.is_file():
        raise ValueError
    return path


def _ids(text: str) -> frozenset[int]:
    ids = frozenset(map(int, re.findall(r"[^\s,;]+", text)))
    if min(ids) < 1:
        raise ValueError
    return ids


def _zone(text: str) -> str:
    zone = read_zone(text)
    if zone is None:
        raise ValueError
    return zone


def _host_zone() -> str:
    try:
        name = get_localzone_name() or "UTC"
        zone_named(name)
    except (KeyError, ValueError, OSError):
        return "UTC"
    return name.removeprefix("Etc/") if name == "Etc/UTC" else name


def _rate(text: str) -> float:
    rate = float(text.replace(",", "."))
    if not 0 <= rate < math.inf:
        raise ValueError
    return rate


def _seconds(text: str) -> float:
    if not (seconds := _rate(text)):
        raise ValueError
    return seconds


def _count(text: str) -> int:
    if int(text) < 0:
        raise ValueError
    return int(text)


def _key(text: str) -> str:
    if not re.fullmatch(r"[!-~]+", text):
        raise ValueError
    return text
