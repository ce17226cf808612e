"""The store in PostgreSQL, which several nodes can share."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple, TypeAlias

import asyncpg

from moonmoot.store.group_commit import GroupCommit
from moonmoot.store.interface import Conflict, StaleWrite, Statement, StoreError, UnconfirmedCommit
from moonmoot.store.schema import FORMAT, SCHEMA, check_format

PostgresConnection: TypeAlias = "asyncpg.Connection[Any] | asyncpg.pool.PoolConnectionProxy[Any]"

TIMEOUT_SECONDS = 10

_SCHEMA = f"""
{SCHEMA.replace("BLOB", "BYTEA")}
CREATE TABLE nodes (
    id TEXT PRIMARY KEY, address TEXT NOT NULL, secret TEXT NOT NULL, expires TIMESTAMPTZ NOT NULL
);
CREATE TABLE leases (name TEXT PRIMARY KEY, node TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE);
CREATE INDEX leases_by_node ON leases (node);
CREATE TABLE moonmoot (format BIGINT NOT NULL);
INSERT INTO moonmoot VALUES ({FORMAT});
"""
# The lock keeps each lease from passing to another node until this transaction is over.
_FENCE = """
SELECT name FROM leases JOIN nodes ON id = node
WHERE name = ANY($1) AND node = $2 AND expires > now() FOR KEY SHARE OF leases
"""
_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_SINGLE_JOB_ERRORS = (
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.DataError,
    asyncpg.TransactionRollbackError,
)


class _Job(NamedTuple):
    statements: Sequence[Statement]
    owning: str | None


@contextmanager
def as_store_errors() -> Iterator[None]:
    """Keeps only an error's headline, because its details quote the query's values and would be logged."""
    try:
        yield
    except _FAILURES as error:
        headline = getattr(error, "message", None) or getattr(error, "strerror", None) or type(error).__name__
        kind = Conflict if isinstance(error, asyncpg.UniqueViolationError) else StoreError
        raise kind(headline) from error


async def connect(url: str, command_seconds: float | None = None) -> "asyncpg.Connection[Any]":
    try:
        with as_store_errors():
            return await asyncpg.connect(url, timeout=TIMEOUT_SECONDS, command_timeout=command_seconds)
    except ValueError:  # its message could quote the password
        raise StoreError("its URL is malformed") from None


async def format_of(db: PostgresConnection) -> int:
    """The version of the tables, or zero for an empty database."""
    if not await db.fetchval("SELECT to_regclass('moonmoot')"):
        return 0
    found: int = await db.fetchval("SELECT format FROM moonmoot")
    check_format(found)
    return found


async def prepare_tables(db: PostgresConnection) -> None:
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock(hashtext('moonmoot'))")  # nodes may start together
        if not await format_of(db):
            await db.execute(_SCHEMA)


def storable(values: Iterable[object]) -> list[object]:
    """Replaces NUL characters, which PostgreSQL can't store in text."""
    return [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in values]


@cache
def _numbered(sql: str) -> str:
    first, *rest = sql.split("?")
    return first + "".join(f"${number}{part}" for number, part in enumerate(rest, 1))


async def _skip_reset(db: object) -> None:
    """No query changes a session's settings, so the pool needn't reset a connection after use."""


class Postgres:
    def __init__(self, url: str, pool: "asyncpg.Pool[Any]") -> None:
        self.url = url
        self.node = ""
        """The id of this node, whose leases are checked on each write."""
        self._pool = pool
        self._jobs = GroupCommit(self._commit)
        self._scanning = asyncio.Lock()

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        db = await connect(url, TIMEOUT_SECONDS)
        with as_store_errors():
            try:
                await prepare_tables(db)
            finally:
                await db.close()
            pool = await asyncpg.create_pool(
                url,
                min_size=0,
                max_size=6,
                timeout=TIMEOUT_SECONDS,
                command_timeout=TIMEOUT_SECONDS,
                reset=_skip_reset,
            )
        return cls(url, pool)

    async def read(self, sql: str, *values: object) -> list[Any]:
        with as_store_errors():
            async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as db:
                return [tuple(row) for row in await db.fetch(_numbered(sql), *storable(values))]

    async def scan(self, sql: str, *values: object) -> list[Any]:
        async with self._scanning:  # or searches could take every connection of the pool
            return await self.read(sql, *values)

    async def write(self, *statements: Statement, owning: str | None = None) -> None:
        await self._jobs.run(_Job(statements, owning))

    async def close(self) -> None:
        await self._jobs.finish()
        self._pool.terminate()

    async def _commit(self, jobs: list[_Job]) -> list[StoreError | None]:
        """If one job makes the batch fail, each half is tried again, until that job fails alone."""
        try:
            with as_store_errors():
                return await self._transact(jobs)
        except StoreError as error:
            if len(jobs) > 1 and isinstance(error.__cause__, _SINGLE_JOB_ERRORS):
                half = len(jobs) // 2
                return await self._commit(jobs[:half]) + await self._commit(jobs[half:])
            return [type(error)(error) for _ in jobs]

    async def _transact(self, jobs: list[_Job]) -> list[StoreError | None]:
        db = await self._pool.acquire(timeout=TIMEOUT_SECONDS)
        try:
            # The name lets another node end this transaction if this node freezes while holding locks.
            await db.execute(f"BEGIN; SET LOCAL application_name = '{self.node}'")
            held = {None} | {name for (name,) in await db.fetch(_FENCE, [j.owning for j in jobs], self.node)}
            for sql, rows in _bundled(job.statements for job in jobs if job.owning in held):
                await db.executemany(_numbered(sql), rows)
            try:
                await db.execute("COMMIT")
            except _FAILURES:
                raise UnconfirmedCommit("the database went silent during a commit") from None
        except _SINGLE_JOB_ERRORS:
            await db.execute("ROLLBACK")
            raise
        finally:
            await self._release(db)
        return [None if job.owning in held else StaleWrite("this node's lease is over") for job in jobs]

    async def _release(self, db: "asyncpg.pool.PoolConnectionProxy[Any]") -> None:
        """Never raises, since that would report a commit as a failure."""
        with suppress(*_FAILURES):
            if db.is_in_transaction():
                db.terminate()
            await self._pool.release(db)


def _bundled(jobs: Iterable[Sequence[Statement]]) -> Iterator[tuple[str, list[list[object]]]]:
    """Groups statements with the same SQL into one round trip. Each job's statements keep their order."""
    for side_by_side in zip_longest(*jobs):
        bundles = defaultdict(list)
        for sql, values in filter(None, side_by_side):
            bundles[sql].append(storable(values))
        yield from bundles.items()
