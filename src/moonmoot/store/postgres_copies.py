"""Copies whole tables between PostgreSQL and SQLite. The tables of nodes and leases are not copied."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from moonmoot.store import sqlite
from moonmoot.store.interface import StoreError
from moonmoot.store.postgres import storable
from moonmoot.store.postgres_connection import PostgresConnection, as_store_errors, connect
from moonmoot.store.postgres_tables import format_of, prepare_tables
from moonmoot.store.schema import UPGRADE_EVERY_GAME


@asynccontextmanager
async def _connected(url: str) -> AsyncIterator[PostgresConnection]:
    db = await connect(url)
    try:
        with as_store_errors():
            yield db
    finally:
        db.terminate()


async def copy_out(url: str, copy: sqlite3.Connection) -> None:
    """The copy has the format of the original."""
    async with _connected(url) as db, db.transaction(isolation="repeatable_read", readonly=True):
        if not (found := await format_of(db)):
            raise StoreError("there is no store in that database")
        sqlite.prepare_tables(copy, found)
        for table, columns in sqlite.tables_in(copy).items():
            order = " ORDER BY id" if table == "timeline" else ""  # the search index is built fastest so
            # asyncpg's own cursors would leave named statements behind in a pooler's connection.
            await db.execute(
                f"DECLARE {table}_rows CURSOR FOR SELECT {', '.join(columns)} FROM {table}{order}"
            )
            while rows := await db.fetch(f"FETCH 1000 FROM {table}_rows"):
                copy.executemany(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", map(tuple, rows)
                )


async def copy_in(url: str, original: sqlite3.Connection) -> None:
    async with _connected(url) as db, db.transaction():
        await prepare_tables(db)  # its lock keeps any node from starting until this is over
        if await db.fetchval("SELECT count(*) FROM nodes WHERE expires > now()"):
            raise StoreError("a Moonmoot server is using it")
        if await db.fetchval("SELECT count(*) FROM rooms"):
            raise StoreError("it has rooms already, and a restore needs an empty store")
        await db.execute("DELETE FROM memos")  # the backup's push key replaces any that was made here
        for table, columns in sqlite.tables_in(original).items():
            rows = map(storable, original.execute(f"SELECT * FROM {table}"))
            await db.copy_records_to_table(table, records=rows, columns=columns)
        if sqlite.format_of(original) == 1:
            await db.execute(UPGRADE_EVERY_GAME)
        await db.execute("SELECT setval(pg_get_serial_sequence('timeline', 'id'), max(id)) FROM timeline")
        await db.execute("ANALYZE timeline")
