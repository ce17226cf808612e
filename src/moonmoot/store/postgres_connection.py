"""Connecting to PostgreSQL, and turning its errors into the store's, in words that quote no secret."""

import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

import asyncpg

from moonmoot.store.interface import Conflict, StoreError
from moonmoot.store.postgres_url import read_url

PostgresConnection: TypeAlias = "asyncpg.Connection[Any] | asyncpg.pool.PoolConnectionProxy[Any]"

FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)


@contextmanager
def as_store_errors() -> Iterator[None]:
    """Keeps only an error's headline, because its details quote the query's values and would be logged."""
    try:
        yield
    except FAILURES as error:
        headline = getattr(error, "message", None) or getattr(error, "strerror", None) or type(error).__name__
        kind = Conflict if isinstance(error, asyncpg.UniqueViolationError) else StoreError
        raise kind(headline) from error


def connection_settings(url: str, command_seconds: float | None) -> dict[str, Any]:
    """Statements aren't kept, because a pooler may run each transaction on a different connection."""
    read = read_url(url)
    return {
        "dsn": read.dsn,
        "ssl": read.tls,
        "timeout": read.timeout,
        "command_timeout": command_seconds,
        "statement_cache_size": 0,
    }


async def connect(url: str, command_seconds: float | None = None) -> "asyncpg.Connection[Any]":
    with as_store_errors():
        try:
            db: asyncpg.Connection[Any] = await asyncpg.connect(**connection_settings(url, command_seconds))
        except ssl.SSLCertVerificationError as error:
            cause = error.verify_message.rstrip(".")
            raise StoreError(
                f"its certificate isn't trusted ({cause}). Add sslrootcert=FILE, with its provider's root"
                " certificate, to the URL"
            ) from None
        except asyncpg.ClientConfigurationError as error:
            raise StoreError(str(error).partition("\n")[0]) from None
        except (ValueError, IndexError, OverflowError):  # its message could quote the password
            raise StoreError("its URL is malformed") from None
        except TimeoutError:
            raise StoreError("it didn't answer in time") from None
        except FileNotFoundError:
            raise StoreError("a certificate or a socket that its URL names doesn't exist") from None
        except OSError as error:
            raise StoreError(error.strerror or str(error)) from None
    return db


async def is_pooled(db: "asyncpg.Connection[Any]") -> bool:
    """A pooler makes up the process id that it gives to each client."""
    return bool(await db.fetchval("SELECT pg_backend_pid()") != db.get_server_pid())


async def check_pooler(db: PostgresConnection) -> None:
    try:
        await db.execute("BEGIN")
        await db.execute("COMMIT")
    except FAILURES:
        raise StoreError(
            "its pooler refused a transaction, and must be in session or transaction mode"
        ) from None
