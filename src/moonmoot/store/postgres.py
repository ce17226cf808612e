"""The store in PostgreSQL, which several nodes can share."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

import asyncpg

from moonmoot.fair_share import FairShare
from moonmoot.loop_share import current_room
from moonmoot.store.group_commit import GroupCommit
from moonmoot.store.interface import SCANNERS, StaleWrite, Statement, StoreError, UnconfirmedCommit
from moonmoot.store.postgres_connection import (
    FAILURES,
    PostgresConnection,
    as_store_errors,
    check_pooler,
    connect,
    connection_settings,
    is_pooled,
)
from moonmoot.store.postgres_tables import prepare_tables
from moonmoot.store.postgres_url import read_url
from moonmoot.store.text_index import TSVECTOR

TIMEOUT_SECONDS = 10
LARGE_WRITE = 16 * 1024
"""A write of more bytes than this can be slow to index, so it never shares a commit with smaller ones."""
_READERS = 3
_CONNECTIONS = _READERS + SCANNERS + 3
"""Three are always left for commits."""

# Both ways to commit check the lease with this. Its lock keeps the lease from passing on until the commit.
_HELD_LEASES = """
SELECT name FROM leases JOIN nodes ON id = node
WHERE name = {rooms} AND node = ? AND expires > now() FOR KEY SHARE OF leases
"""
_FENCE = _HELD_LEASES.format(rooms="ANY(?)")
# A statement that carries its own fence can't branch, so it divides by zero if the lease is over.
_FENCE_OR_FAIL = (
    "SELECT set_config('application_name', ?, true), 1 / count(*)"
    f" FROM ({_HELD_LEASES.format(rooms='?')}) AS held"
)
_LEASE_OVER = "this node's lease is over"
_WENT_SILENT = "the database went silent during a commit"
_SINGLE_JOB_ERRORS = (
    asyncpg.IntegrityConstraintViolationError,
    asyncpg.DataError,
    asyncpg.TransactionRollbackError,
)


class _Job(NamedTuple):
    statements: Sequence[Statement]
    owning: str | None
    as_one: str | None
    """Its statements and its fence as one statement, if they can be."""


def storable(values: Iterable[object]) -> list[object]:
    """Replaces NUL characters, which PostgreSQL can't store in text."""
    return [value.replace("\0", "\ufffd") if isinstance(value, str) else value for value in values]


@cache
def _numbered(sql: str) -> str:
    first, *rest = sql.split("?")
    return first + "".join(f"${number}{part}" for number, part in enumerate(rest, 1))


@cache
def _as_one(*statements: str) -> str:
    parts = ", ".join(f"part_{number} AS ({sql})" for number, sql in enumerate(statements))
    return _numbered(f"WITH {parts} {_FENCE_OR_FAIL}")


async def _skip_reset(db: object) -> None:
    """No query changes a session's settings, so the pool needn't reset a connection after use."""


class Postgres:
    text_index = TSVECTOR

    def __init__(self, url: str, pool: "asyncpg.Pool[Any]", *, pooled: bool = False) -> None:
        self.url = url
        self.pooled = pooled
        """Whether a pooler, such as PgBouncer, stands between this node and the database."""
        self.node = ""
        """The id of this node, whose leases are checked on each write."""
        self._pool = pool
        self._lanes: defaultdict[str, GroupCommit[_Job]] = defaultdict(lambda: GroupCommit(self._commit))
        """A write shares a commit only with others of its lane."""
        self._reads, self._scans = asyncio.Semaphore(_READERS), FairShare(SCANNERS)

    @classmethod
    async def open(cls, url: str) -> "Postgres":
        db = await connect(url, TIMEOUT_SECONDS)
        with as_store_errors():
            try:
                pooled = read_url(url).pooled or await is_pooled(db)
                if pooled:
                    await check_pooler(db)
                await prepare_tables(db)
            except asyncpg.InsufficientPrivilegeError as error:
                raise StoreError(
                    f"{error.message}. Its user must own Moonmoot's tables, and to make them needs"
                    " GRANT USAGE, CREATE ON SCHEMA public"
                ) from None
            finally:
                await db.close()
            settings = connection_settings(url, TIMEOUT_SECONDS)
            if not pooled:
                del settings["statement_cache_size"]
            pool = await asyncpg.create_pool(min_size=0, max_size=_CONNECTIONS, reset=_skip_reset, **settings)
        return cls(url, pool, pooled=pooled)

    async def read(self, sql: str, *values: object) -> list[Any]:
        with as_store_errors():
            async with asyncio.timeout(2 * TIMEOUT_SECONDS), self._reads, self._pool.acquire() as db:
                return [tuple(row) for row in await db.fetch(_numbered(sql), *storable(values))]

    async def scan(self, sql: str, *values: object) -> list[Any]:
        async with self._scans.turn(current_room()):
            with as_store_errors():
                async with self._pool.acquire(timeout=TIMEOUT_SECONDS) as db, db.transaction():
                    # A common word and a rare one need different plans.
                    await db.execute("SET LOCAL plan_cache_mode = force_custom_plan; SET LOCAL jit = off")
                    return [tuple(row) for row in await db.fetch(_numbered(sql), *storable(values))]

    async def write(
        self, *statements: Statement, owning: str | None = None, independent: bool = False
    ) -> None:
        size = sum(len(it) for _, values in statements for it in values if isinstance(it, str | bytes))
        is_large = size > LARGE_WRITE
        as_one = _as_one(*(sql for sql, _ in statements)) if independent and owning and not is_large else None
        await self._lanes[as_one or ("large" if is_large else "small")].run(_Job(statements, owning, as_one))

    async def close(self) -> None:
        for lane in list(self._lanes.values()):
            await lane.finish()
        self._pool.terminate()

    async def _commit(self, jobs: list[_Job]) -> list[StoreError | None]:
        """If one job makes the batch fail, each half is tried again, until that job fails alone."""
        try:
            with as_store_errors():
                async with asyncio.timeout(TIMEOUT_SECONDS):  # the pool's own takes more turns of the loop
                    db = await self._pool.acquire()
                try:
                    return await (self._send_at_once if jobs[0].as_one else self._transact)(db, jobs)
                finally:
                    await self._release(db)
        except StoreError as error:
            if len(jobs) > 1 and isinstance(error.__cause__, _SINGLE_JOB_ERRORS):
                half = len(jobs) // 2
                return await self._commit(jobs[:half]) + await self._commit(jobs[half:])
            if isinstance(error.__cause__, asyncpg.DivisionByZeroError):
                return [StaleWrite(_LEASE_OVER)]
            return [type(error)(error) for _ in jobs]

    async def _send_at_once(self, db: PostgresConnection, jobs: list[_Job]) -> list[StoreError | None]:
        """One round trip in place of four or more. asyncpg's `executemany` is a transaction by itself."""
        rows = [
            [*storable(it for _, values in job.statements for it in values), self.node, job.owning, self.node]
            for job in jobs
        ]
        try:
            await db.executemany(jobs[0].as_one or "", rows)
        except (*_SINGLE_JOB_ERRORS, asyncpg.InsufficientResourcesError):
            raise
        except FAILURES:
            raise UnconfirmedCommit(_WENT_SILENT) from None
        return [None] * len(jobs)

    async def _transact(self, db: PostgresConnection, jobs: list[_Job]) -> list[StoreError | None]:
        try:
            # The name lets another node end this transaction if this node freezes while holding locks.
            await db.execute(f"BEGIN; SET LOCAL application_name = '{self.node}'")
            leases = await db.fetch(_numbered(_FENCE), [job.owning for job in jobs], self.node)
            held = {None, *(name for (name,) in leases)}
            for sql, rows in _bundled(job.statements for job in jobs if job.owning in held):
                await db.executemany(_numbered(sql), rows)
            try:
                await db.execute("COMMIT")
            except FAILURES:
                raise UnconfirmedCommit(_WENT_SILENT) from None
        except _SINGLE_JOB_ERRORS:
            await db.execute("ROLLBACK")
            raise
        return [None if job.owning in held else StaleWrite(_LEASE_OVER) for job in jobs]

    async def _release(self, db: "asyncpg.pool.PoolConnectionProxy[Any]") -> None:
        """Never raises, since that would report a commit as a failure."""
        with suppress(*FAILURES):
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
