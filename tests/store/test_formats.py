"""A store of each format opens with its rooms, and a backup keeps the count of stored bytes."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from moonmoot.store import backups, postgres_connection, postgres_tables, sqlite
from moonmoot.store.interface import Charge
from moonmoot.store.schema import FORMAT
from tests.support.postgres import NodeStore

ROOM = "INSERT INTO rooms (id, record, created_at) VALUES ('a', 'kept', 5)"


async def charged(store):
    """The room's record and its total, after a charge. The store is closed."""
    await store.charge("a", Charge("ann", 3_000_000_000))
    record, total = (await store.room("a")).record, await store.usage.total("room", "a")
    await store.close()
    return record, total


@pytest.mark.parametrize("old", range(1, FORMAT))
async def test_an_older_sqlite_store_is_upgraded_and_copied_with_its_totals(tmp_path, old):
    with closing(sqlite3.connect(tmp_path / sqlite.FILE_NAME)) as db, db:
        sqlite.prepare_tables(db, old)
        db.execute(ROOM.replace("'kept'", "CAST('kept' AS BLOB)"))
    assert await charged(sqlite.SqliteStore(tmp_path)) == (b"kept", 3_000_000_000)
    backups.back_up(tmp_path, tmp_path / "copy")
    backups.restore(tmp_path / "copy", tmp_path / "new")
    assert await charged(sqlite.SqliteStore(tmp_path / "new")) == (b"kept", 6_000_000_000)


@pytest.mark.full
@pytest.mark.parametrize("old", range(1, FORMAT))
async def test_an_older_postgresql_store_is_upgraded_and_copied_with_its_totals(tmp_path, database, old):
    db = await postgres_connection.connect(database)
    await postgres_tables.prepare_tables(db, old)
    await db.execute(ROOM)
    await asyncio.to_thread(backups.back_up, database, tmp_path / "before")
    assert await charged(await NodeStore.open(database)) == (b"kept", 3_000_000_000)
    await asyncio.to_thread(backups.back_up, database, tmp_path / "after")
    schema = await db.fetchval("SELECT current_schema()")
    for copy, total in (("before", 3_000_000_000), ("after", 6_000_000_000)):
        await db.execute(f"DROP SCHEMA {schema} CASCADE; CREATE SCHEMA {schema}")
        await asyncio.to_thread(backups.restore, tmp_path / copy, database)
        assert await charged(await NodeStore.open(database)) == (b"kept", total)
    await db.close()
