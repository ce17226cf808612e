"""The store, in one SQLite file."""

import sqlite3
from pathlib import Path
from typing import Any

from moonmoot.store.group_commit import GroupCommit
from moonmoot.store.interface import (
    CodeHolder,
    Entry,
    Outdated,
    PostQuery,
    Repeated,
    Shelf,
    StoredRoom,
    StoreError,
)

FILE_NAME = "moonmoot.sqlite3"
FORMAT = 1

_SCHEMA = f"""
BEGIN;
CREATE TABLE rooms (
    id TEXT PRIMARY KEY, code TEXT UNIQUE, created_at INTEGER NOT NULL,
    host_seen INTEGER, wake_at INTEGER, record BLOB NOT NULL
);
CREATE INDEX rooms_by_wake ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE TABLE log (
    room TEXT NOT NULL, number INTEGER NOT NULL, at INTEGER NOT NULL,
    command TEXT, game TEXT, given BLOB, events BLOB,
    UNIQUE (room, number), UNIQUE (room, command)
);
CREATE INDEX log_by_game ON log (game, number) WHERE game IS NOT NULL;
CREATE TABLE posts (
    scope TEXT NOT NULL, reader TEXT NOT NULL, channel TEXT NOT NULL, number INTEGER NOT NULL,
    at INTEGER NOT NULL, author TEXT, hidden INTEGER NOT NULL, words TEXT NOT NULL, post BLOB NOT NULL,
    UNIQUE (scope, reader, channel, number)
);
CREATE TABLE bookmarks (
    scope TEXT NOT NULL, member TEXT NOT NULL, channel TEXT NOT NULL, number INTEGER NOT NULL,
    PRIMARY KEY (scope, member, channel)
) WITHOUT ROWID;
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_ON_SHELF = "scope = ? AND reader = ? AND channel = ?"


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
        columns = f"code, record, ({length}), coalesce(host_seen, created_at)"
        rows = await self._rows(f"SELECT {columns} FROM rooms WHERE id = ?", room)
        return StoredRoom(*rows[0]) if rows else None

    async def set_host_seen(self, room: str, at: int) -> None:
        await self._rows("UPDATE rooms SET host_seen = ? WHERE id = ?", at, room)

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

    async def posts(self, shelf: Shelf, query: PostQuery) -> list[tuple[bytes, bool]]:
        filters = {
            " AND number < ?": query.before,
            " AND author = ?": query.author,
            " AND NOT hidden AND instr(words, ?)": query.search,
        }
        used = {clause: value for clause, value in filters.items() if value}
        statement = (
            f"SELECT post, hidden FROM posts WHERE {_ON_SHELF}{''.join(used)} ORDER BY number DESC LIMIT ?"
        )
        rows = await self._rows(statement, *shelf, *used.values(), query.latest)
        return [(post, bool(hidden)) for post, hidden in reversed(rows)]

    async def shelves(self, scope: str) -> dict[Shelf, int]:
        statement = "SELECT reader, channel, max(number) FROM posts WHERE scope = ? GROUP BY reader, channel"
        return {
            Shelf(scope, reader, channel): last
            for reader, channel, last in await self._rows(statement, scope)
        }

    async def post_counts(self, scope: str, reader: str) -> list[tuple[str, int, int]]:
        return await self._rows(
            "SELECT author, count(*), max(at) FROM posts"
            " WHERE scope = ? AND reader = ? AND author IS NOT NULL GROUP BY author",
            scope,
            reader,
        )

    async def bookmarks(self, scope: str) -> dict[tuple[str, str], int]:
        rows = await self._rows("SELECT member, channel, number FROM bookmarks WHERE scope = ?", scope)
        return {(member, channel): number for member, channel, number in rows}

    async def set_bookmark(self, scope: str, member: str, channel: str, number: int) -> None:
        await self._rows("REPLACE INTO bookmarks VALUES (?, ?, ?, ?)", scope, member, channel, number)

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
    for post in entry.posts:
        db.execute(
            "INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?)",
            (*post.shelf, post.number, post.at, post.author, post.words, post.post),
        )
    for shelf, number in entry.hidden:
        db.execute(f"UPDATE posts SET hidden = 1 WHERE {_ON_SHELF} AND number = ?", (*shelf, number))
