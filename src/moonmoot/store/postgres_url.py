"""Reads a PostgreSQL URL as hosting services give it out, and puts it in the terms that asyncpg knows.

No message from here quotes the URL, because it may hold a password.
"""

import os
import re
import shlex
import ssl
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, urlencode

from moonmoot.store.interface import StoreError

CONNECT_SECONDS = 10

# A dashboard offers the URL as a psql command, or as a line of a .env file.
_WRAPPED = re.compile(r"""(?:psql\s+|(?:export\s+)?[A-Z_]+\s*=\s*)?(['"`]?)\s*(.*?)\s*\1""", re.DOTALL)
_URL = re.compile(r"(?:jdbc:)?postgres(?:ql)?(?:\+\w+)?://(.*?)(?:\?([\w.]+=.*)?)?", re.IGNORECASE)
# A password may hold an unescaped @ or /, so the host is found from the right.
_PLACES = (re.compile(r"(?:(.*)@)?([^@/]*/[^/]*)"), re.compile(r"(?:(.*)@)?([^@/]*)"))
_KEYWORDS = re.compile(r"(?:host|port|dbname|user|password|sslmode)=")

_SYNONYMS = {
    ("ssl", "true"): "require",
    ("ssl", "1"): "require",
    ("ssl", "false"): "disable",
    ("ssl", "0"): "disable",
    ("ssl", "no-verify"): "require",
    ("requiressl", "1"): "require",
    ("sslaccept", "strict"): "verify-full",
    ("sslaccept", "accept_invalid_certs"): "require",
    ("sslmode", "no-verify"): "require",
}
_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
"""From the weakest to the strongest."""
_UNUSED = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "load_balance_hosts"),
    *("connection_limit", "pool_timeout", "socket_timeout", "statement_cache_size", "client_encoding"),
    *("sslcompression", "sslsni", "uselibpqcompat", "supa", "workaround", "pool_mode", "prepareThreshold"),
)
"""Settings of other drivers, none of which protects the connection."""
_NEED_A_ROOT_FILE = ("sslcert", "sslcrl", "ssl_min_protocol_version", "ssl_max_protocol_version")


class PostgresUrl(NamedTuple):
    dsn: str
    timeout: float
    tls: ssl.SSLContext | None
    """Set if the certificate is to be checked against the system's authorities, which `dsn` can't say."""
    pooled: bool
    notices: list[str]
    """What Moonmoot does otherwise than the URL asks."""

    def __repr__(self) -> str:
        return "PostgresUrl(...)"


@cache
def read_url(pasted: str) -> PostgresUrl:
    """A setting that isn't known here goes to the database, which refuses it by name if it is unknown."""
    base, settings = _split(pasted)
    notices = []
    if unused := [name for name in _UNUSED if settings.pop(name, None)]:
        notices.append(f"Moonmoot ignores these settings in the database's URL: {', '.join(unused)}.")
    if settings.pop("gssencmode", "") == "require":
        raise StoreError("Moonmoot can't encrypt with GSSAPI, so use sslmode in place of gssencmode")
    if name := settings.pop("fallback_application_name", ""):
        settings.setdefault("application_name", name)
    for schema in (settings.pop("schema", ""), settings.pop("currentSchema", "")):
        if schema not in ("", "public"):
            settings.setdefault("search_path", schema)
    if not (seconds := settings.pop("connect_timeout", "0")).isdecimal():
        raise StoreError("connect_timeout must be a whole number of seconds")
    pooled = settings.pop("pgbouncer", "") in ("true", "1")
    tls = _settle_encryption(settings, notices)
    dsn = f"postgresql://{base}?{urlencode(settings, errors='replace')}".removesuffix("?")
    return PostgresUrl(dsn, float(seconds) or CONNECT_SECONDS, tls, pooled, notices)


def _split(pasted: str) -> tuple[str, dict[str, str]]:
    """Returns what stands between the scheme and the query, and the query's settings."""
    wrapped = _WRAPPED.fullmatch(pasted.strip())
    text = wrapped[2] if wrapped else ""
    try:
        if _KEYWORDS.match(text):
            return "", dict(word.split("=", 1) for word in shlex.split(text))
        if not (url := _URL.fullmatch(text)):
            raise StoreError("give a URL that begins with postgresql://, or leave it out to use SQLite")
        settings = dict(parse_qsl((url[2] or "").rstrip("&"), strict_parsing=True))
        for pattern in _PLACES:
            if place := pattern.fullmatch(url[1]):
                return f"{quote(place[1], safe='%:')}@{place[2]}" if place[1] else place[2], settings
    except ValueError:
        pass
    raise StoreError("its URL is malformed")


def _settle_encryption(settings: dict[str, str], notices: list[str]) -> ssl.SSLContext | None:
    """Leaves one `sslmode`, which is the strongest that any setting asks for."""
    given = [(name, settings.pop(name, "").lower()) for name in ("sslmode", "ssl", "requiressl", "sslaccept")]
    modes = [_SYNONYMS.get(pair, pair[1]) for pair in given if pair[1] and pair != ("requiressl", "0")]
    modes = [mode.replace("_", "-") for mode in modes]
    if not set(modes) <= set(_MODES):
        raise StoreError(f"sslmode must be one of {', '.join(_MODES)}")
    binding = settings.pop("channel_binding", "prefer")
    if binding not in ("disable", "prefer", "require"):
        raise StoreError("channel_binding must be disable, prefer or require")
    if binding == "require":
        modes.append("verify-full")
        notices.append(
            "Moonmoot can't do channel_binding, so it checks the database's certificate and name instead."
        )
    root = settings.get("sslrootcert") or os.environ.get("PGSSLROOTCERT")
    if root == "system":
        modes.append("verify-full")
    if modes:
        settings["sslmode"] = max(modes, key=_MODES.index)
    has_own_root = root != "system" if root else _has_usual_root()
    if has_own_root or settings.get("sslmode") != "verify-full":
        return None
    if clash := next((name for name in _NEED_A_ROOT_FILE if name in settings), None):
        raise StoreError(f"with {clash}, sslrootcert must name a file")
    return ssl.create_default_context()


def _has_usual_root() -> bool:
    try:
        return (Path.home() / ".postgresql/root.crt").exists()
    except (RuntimeError, OSError):  # a container's user may have no home
        return False
