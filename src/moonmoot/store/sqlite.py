"""The store, in one SQLite file."""

import sqlite3
from pathlib import Path
from typing import Any

from moonmoot.store.group_commit import GroupCommit
from moonmoot.store.interface import CodeHolder, Entry, Outdated, Repeated, StoredRoom, StoreError

FILE_NAME = "moonmoot.sqlite3"
FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, code TEXT UNIQUE, created_at INTEGER NOT NULL, wake_at INTEGER, record BLOB NOT NULL
);
CREATE INDEX rooms_by_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE TABLE log (
    room TEXT NOT NULL, number INTEGER NOT NULL, at INTEGER NOT NULL,
    command TEXT, game TEXT, given BLOB, events BLOB,
    UNIQUE (room, number), UNIQUE (room, command)
);
CREATE INDEX log_by_game ON log (game, number) WHERE game IS NOT NULL;
CREATE TABLE posts (room TEXT NOT NULL, number INTEGER NOT NULL, post BLOB NOT NULL, UNIQUE (room, number));
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def _connect(folder: Path) -> sqlite3.Connection:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = sqlite3.connect(folder / FILE_NAME, isolation_level=None, check_same_thread=False)
    (found,) = db.execute("PRAGMA user_version").fetchone()
    if found > FORMAT:
        db.close()
        raise StoreError("it was written by a newer version of Moonmoot")
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    # Writing now finds a read-only file at start-up, and not at the first move.
    db.executescript(f"PRAGMA user_version = {FORMAT}" if found else _SCHEMA)
    return db


class SqliteStore:
    def __init__(self, folder: Path) -> None:
        try:
            self._db = GroupCommit(_connect(folder))
        except OSError as error:
            raise StoreError(error.strerror) from error
        except sqlite3.Error as error:
            raise StoreError(error) from error

    async def _rows(self, statement: str, *values: object) -> list[Any]:
        return await self._db.run(lambda db: db.execute(statement, values).fetchall())

    async def _column(self, statement: str, *values: object) -> list[Any]:
        return [value for (value,) in await self._rows(statement, *values)]

    async def add_room(self, room: str, record: bytes, now: int) -> None:
        await self._rows("INSERT INTO rooms (id, record, created_at) VALUES (?, ?, ?)", room, record, now)

    async def room(self, room: str) -> StoredRoom | None:
        length = "SELECT coalesce(max(number), 0) FROM log WHERE room = id"
        rows = await self._rows(f"SELECT code, record, ({length}) FROM rooms WHERE id = ?", room)
        return StoredRoom(*rows[0]) if rows else None

    async def code_holder(self, code: str) -> CodeHolder | None:
        latest = "SELECT at FROM log WHERE room = id ORDER BY number DESC LIMIT 1"
        rows = await self._rows(
            f"SELECT id, coalesce(({latest}), created_at), wake_at FROM rooms WHERE code = ?", code
        )
        return CodeHolder(*rows[0]) if rows else None

    async def pass_code(self, code: str, giver: str | None, taker: str) -> bool:
        def move(db: sqlite3.Connection) -> bool:
            db.execute("UPDATE rooms SET code = NULL WHERE id = ? AND code = ?", (giver, code))
            return db.execute("UPDATE OR IGNORE rooms SET code = ? WHERE id = ?", (code, taker)).rowcount > 0

        return await self._db.run(move)

    async def append(self, entry: Entry) -> None:
        await self._db.run(lambda db: _append(db, entry))

    async def has_command(self, room: str, command: str) -> bool:
        return await self._db.run(lambda db: _has_command(db, room, command))

    async def game_log(self, game: str) -> list[bytes]:
        return await self._column("SELECT events FROM log WHERE game = ? ORDER BY number", game)

    async def latest_posts(self, room: str, count: int) -> list[bytes]:
        query = "SELECT post FROM posts WHERE room = ? ORDER BY number DESC LIMIT ?"
        return (await self._column(query, room, count))[::-1]

    async def rooms_due(self, by: int) -> list[str]:
        return await self._column("SELECT id FROM rooms WHERE wake_at <= ?", by)

    async def close(self) -> None:
        await self._db.close()


def _has_command(db: sqlite3.Connection, room: str, command: str | None) -> bool:
    return bool(db.execute("SELECT 1 FROM log WHERE room = ? AND command = ?", (room, command)).fetchone())


def _append(db: sqlite3.Connection, entry: Entry) -> None:
    room = entry.room
    try:
        db.execute(
            "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
            (room, entry.number, entry.at, entry.command, entry.game, entry.given, entry.events),
        )
    except sqlite3.IntegrityError:
        taken = db.execute("SELECT 1 FROM log WHERE room = ? AND number = ?", (room, entry.number)).fetchone()
        raise (Outdated if taken else Repeated) from None
    db.execute(
        "UPDATE rooms SET wake_at = :wake_at, record = coalesce(:record, record)"
        " WHERE id = :room AND (wake_at IS NOT :wake_at OR :record IS NOT NULL)",
        {"room": room, "wake_at": entry.wake_at, "record": entry.record},
    )
    if entry.posts:
        db.executemany("INSERT INTO posts VALUES (?, ?, ?)", [(room, *post) for post in entry.posts])
