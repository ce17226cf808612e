"""Copies whole tables between PostgreSQL and SQLite. The tables of nodes and leases are not copied."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from moonmoot.store.interface import StoreError
from moonmoot.store.postgres import (
    PostgresConnection,
    as_store_errors,
    connect,
    format_of,
    prepare_tables,
    storable,
)


@asynccontextmanager
async def _connected(url: str) -> AsyncIterator[PostgresConnection]:
    db = await connect(url)
    try:
        with as_store_errors():
            yield db
    finally:
        db.terminate()


async def copy_out(url: str, copy: sqlite3.Connection, tables: list[str]) -> None:
    async with _connected(url) as db, db.transaction(isolation="repeatable_read", readonly=True):
        if not await format_of(db):
            raise StoreError("there is no store in that database")
        for table in tables:
            cursor = await db.cursor(f"SELECT * FROM {table}")
            while rows := await cursor.fetch(1000):
                copy.executemany(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", map(tuple, rows)
                )


async def copy_in(url: str, original: sqlite3.Connection, tables: list[str]) -> None:
    async with _connected(url) as db, db.transaction():
        await prepare_tables(db)  # its lock keeps any node from starting until this is over
        if await db.fetchval("SELECT count(*) FROM nodes WHERE expires > now()"):
            raise StoreError("a Moonmoot server is using it")
        if await db.fetchval("SELECT count(*) FROM rooms"):
            raise StoreError("it has rooms already, and a restore needs an empty store")
        for table in tables:
            await db.copy_records_to_table(
                table, records=map(storable, original.execute(f"SELECT * FROM {table}"))
            )
