"""Everything that rooms ask of a database, in SQL that SQLite and PostgreSQL both understand."""

from collections.abc import Iterator
from typing import Any

from moonmoot.store.erasing import LOG, POSTS, TIMELINE, VALUES, erase_rows
from moonmoot.store.interface import (
    DELETED,
    KEPT,
    Charge,
    CodeHolder,
    Conflict,
    Database,
    DuplicateCommand,
    GameEnd,
    LogEntry,
    PostQuery,
    StaleWrite,
    Statement,
    StoredRoom,
    ThreadKey,
)
from moonmoot.store.timeline import TimelineTable, adding
from moonmoot.store.usage import ROW, UsageTable, charging, charging_for_value

_FRONT_END = "front end"
"""Pays for the values that the Discord bot keeps. They count only against their room's cap."""
_IN_THREAD = "scope = ? AND reader = ? AND channel = ?"
_LAST_ACTIVE = "coalesce((SELECT at FROM log WHERE room = id ORDER BY number DESC LIMIT 1), created_at)"

_IS_KEPT = f"EXISTS (SELECT 1 FROM memos WHERE name = '{KEPT}' AND room = id)"

_UNUSED = (
    f"played = ? AND created_at < ? AND wake_at IS NULL AND NOT {_IS_KEPT}"
    f" AND coalesce(host_seen, created_at) < ? AND {_LAST_ACTIVE} < ?"
)
# This hops through the index from one thread to the next, where GROUP BY would visit every post.
_THREAD_LENGTHS = """
WITH RECURSIVE readers (reader) AS (
    SELECT min(reader) FROM posts WHERE scope = ?
    UNION ALL
    SELECT (SELECT min(reader) FROM posts WHERE scope = ? AND reader > r.reader)
    FROM readers r WHERE r.reader IS NOT NULL
), threads (reader, channel) AS (
    SELECT reader, (SELECT min(channel) FROM posts WHERE scope = ? AND reader = r.reader) FROM readers r
    UNION ALL
    SELECT reader,
        (SELECT min(channel) FROM posts WHERE scope = ? AND reader = t.reader AND channel > t.channel)
    FROM threads t WHERE t.channel IS NOT NULL
)
SELECT reader, channel,
    (SELECT max(number) FROM posts WHERE scope = ? AND reader = t.reader AND channel = t.channel)
FROM threads t WHERE t.channel IS NOT NULL
"""


class Store:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.timeline = TimelineTable(database)
        self.usage = UsageTable(database)

    async def _column(self, sql: str, *values: object) -> list[Any]:
        return [value for (value,) in await self._db.read(sql, *values)]

    async def add_room(self, room: str, record: bytes, now: int, payer: str = "") -> None:
        charge = Charge(payer, len(record) + 2 * ROW)
        await self._db.write(
            ("INSERT INTO rooms (id, record, created_at) VALUES (?, ?, ?)", (room, record, now)),
            charging(room, charge),
        )
        self.usage.note(room, charge)

    async def charge(self, room: str, charge: Charge) -> None:
        await self._db.write(charging(room, charge))
        self.usage.note(room, charge)

    async def room(self, room: str) -> StoredRoom | None:
        length = "SELECT coalesce(max(number), 0) FROM log WHERE room = id"
        columns = f"code, record, ({length}), coalesce(host_seen, created_at)"
        rows = await self._db.read(f"SELECT {columns} FROM rooms WHERE id = ?", room)
        return StoredRoom(*rows[0]) if rows else None

    async def set_host_seen(self, room: str, at: int) -> None:
        await self._db.write(("UPDATE rooms SET host_seen = ? WHERE id = ?", (at, room)))

    async def code_holder(self, code: str) -> CodeHolder | None:
        sql = f"SELECT id, {_LAST_ACTIVE}, wake_at, {_IS_KEPT} FROM rooms WHERE code = ?"
        rows = await self._db.read(sql, code)
        return CodeHolder(*rows[0]) if rows else None

    async def kept_rooms(self, payer: str) -> tuple[int, int]:
        """How many rooms this payer keeps, and how many are kept in all."""
        sql = "SELECT count(CASE WHEN value = ? THEN 1 END), count(*) FROM memos WHERE name = ?"
        ((own, in_all),) = await self._db.scan(sql, payer.encode(), KEPT)
        return own, in_all

    async def move_code(self, code: str, giver: str | None, taker: str) -> bool:
        """Moves a code between rooms. Returns False if a room other than the giver has it."""
        try:
            await self._db.write(
                ("UPDATE rooms SET code = NULL WHERE id = ? AND code = ?", (giver, code)),
                ("UPDATE rooms SET code = ? WHERE id = ?", (code, taker)),
            )
        except Conflict:
            return False
        return True

    async def append(self, entry: LogEntry) -> None:
        """Returns once the entry would survive a power cut."""
        try:
            await self._db.write(*_appending(entry), owning=entry.room, independent=entry.is_only_a_move)
        except Conflict:
            taken = await self._db.read(
                "SELECT 1 FROM log WHERE room = ? AND number = ?", entry.room, entry.number
            )
            raise (StaleWrite if taken else DuplicateCommand) from None
        if entry.charge:
            self.usage.note(entry.room, entry.charge)

    async def has_command(self, room: str, command: str) -> bool:
        return bool(await self._db.read("SELECT 1 FROM log WHERE room = ? AND command = ?", room, command))

    async def game_steps(self, game: str, after: int, most: int) -> list[tuple[int, bytes]]:
        """The number and the events of each of a game's steps after this number, oldest first."""
        sql = "SELECT number, events FROM log WHERE game = ? AND number > ? ORDER BY number LIMIT ?"
        return await self._db.scan(sql, game, after, most)

    async def room_of(self, game: str) -> str | None:
        found = await self._column("SELECT room FROM log WHERE game = ? ORDER BY number LIMIT 1", game)
        return found[0] if found and await self.room_value(found[0], DELETED) is None else None

    async def next_game(self, room: str, after: int, last: int) -> GameEnd | None:
        """The room's first game that has a step after one number in its log, and no later than another."""
        first = (
            "SELECT game FROM log WHERE room = ? AND number > ? AND number <= ? AND game IS NOT NULL"
            " ORDER BY number LIMIT 1"
        )
        sql = f"SELECT game, number, at FROM log WHERE game = ({first}) ORDER BY number DESC LIMIT 1"
        rows = await self._db.scan(sql, room, after, last)
        return GameEnd(*rows[0]) if rows else None

    async def last_step(self, game: str) -> list[bytes]:
        """The events of a game's latest step, or nothing if there is no such game."""
        return await self._column("SELECT events FROM log WHERE game = ? ORDER BY number DESC LIMIT 1", game)

    async def games_in(self, room: str) -> list[str]:
        """The ids of the room's games, oldest first."""
        sql = "SELECT game FROM log WHERE room = ? AND game IS NOT NULL GROUP BY game ORDER BY min(number)"
        return [game for (game,) in await self._db.scan(sql, room)]

    async def commands_since(self, game: str, moment: int) -> list[tuple[str, bytes]]:
        """Each command that moved a game on after this time, oldest first, with its input."""
        return await self._db.scan(
            "SELECT command, given FROM log"
            " WHERE game = ? AND at > ? AND command IS NOT NULL AND given IS NOT NULL ORDER BY number",
            game,
            moment,
        )

    async def posts(self, thread: ThreadKey, query: PostQuery) -> list[tuple[bytes, bool, bytes | None]]:
        """Oldest first, each with whether it is hidden, and any later echo. A search finds no hidden post."""
        filters = {
            " AND number < ?": query.before,
            " AND author = ?": query.author,
            " AND hidden = 0 AND replace(words, ?, '') <> words": query.search,  # a portable "contains"
        }
        used = {clause: value for clause, value in filters.items() if value}
        where = _IN_THREAD + "".join(used)
        sql = f"SELECT post, hidden, echo FROM posts WHERE {where} ORDER BY number DESC LIMIT ?"
        rows = await self._db.scan(sql, *thread, *used.values(), query.latest)
        return [(post, bool(hidden), echo) for post, hidden, echo in reversed(rows)]

    async def thread_lengths(self, scope: str) -> dict[ThreadKey, int]:
        """How many posts each thread of a room or a game has."""
        return {
            ThreadKey(scope, reader, channel): last
            for reader, channel, last in await self._db.read(_THREAD_LENGTHS, *[scope] * 5)
        }

    async def post_counts(self, thread: ThreadKey, after: int, last: int) -> list[tuple[str, int, int]]:
        """Each author of the posts with these numbers, how many they made, and the time of their latest."""
        return await self._db.scan(
            f"SELECT author, count(*), max(at) FROM posts WHERE {_IN_THREAD}"
            " AND number > ? AND number <= ? AND author IS NOT NULL GROUP BY author",
            *thread,
            after,
            last,
        )

    async def read_marks(self, scope: str) -> dict[tuple[str, str], int]:
        """How many posts have been read from the start, by member and channel. The table's name is older."""
        rows = await self._db.read("SELECT member, channel, number FROM bookmarks WHERE scope = ?", scope)
        return {(member, channel): number for member, channel, number in rows}

    async def read_marks_of(self, scope: str, member: str) -> dict[str, int]:
        sql = "SELECT channel, number FROM bookmarks WHERE scope = ? AND member = ?"
        return dict(await self._db.read(sql, scope, member))

    async def set_read_mark(self, scope: str, member: str, channel: str, number: int) -> None:
        sql = (
            "INSERT INTO bookmarks VALUES (?, ?, ?, ?)"
            " ON CONFLICT (scope, member, channel) DO UPDATE SET number = excluded.number"
        )
        await self._db.write((sql, (scope, member, channel, number)))

    async def room_value(self, room: str, name: str) -> bytes | None:
        """A named value that a front end has stored for a room. It is deleted with the room."""
        found = await self._column("SELECT value FROM memos WHERE room = ? AND name = ?", room, name)
        return found[0] if found else None

    async def room_values(self, room: str, names: list[str]) -> list[bytes]:
        """Those of these values that the room has, in the order of the names."""
        sql = f"SELECT name, value FROM memos WHERE room = ? AND name IN ({', '.join('?' * len(names))})"
        found = dict(await self._db.read(sql, room, *names)) if names else {}
        return [found[name] for name in names if name in found]

    async def room_values_named(self, name: str) -> dict[str, bytes]:
        """The value with this name, for each room that has one."""
        return dict(await self._db.read("SELECT room, value FROM memos WHERE name = ?", name))

    async def set_room_values(self, room: str, values: dict[str, bytes], payer: str = _FRONT_END) -> None:
        charges = (charging_for_value(room, payer, *it) for it in values.items())
        await self._db.write(*charges, *(_setting(room, *it) for it in values.items()))

    async def delete_room_value(self, room: str, name: str) -> None:
        await self._db.write(charging_for_value(room, _FRONT_END, name, None), _setting(room, name, None))

    async def server_value(self, name: str) -> bytes | None:
        """A named value of the whole server, which every node shares. It is kept under a room of no id."""
        return await self.room_value("", name)

    async def add_server_value(self, name: str, value: bytes) -> bytes:
        """Gives the value that is then stored, which is another if that was added first."""
        await self._db.write(("INSERT INTO memos VALUES ('', ?, ?) ON CONFLICT DO NOTHING", (name, value)))
        return await self.server_value(name) or value

    async def log_lengths(self, name: str) -> dict[str, int]:
        """The length of the log of each room that has a value with this name."""
        length = "SELECT coalesce(max(number), 0) FROM log WHERE log.room = memos.room"
        return dict(await self._db.read(f"SELECT room, ({length}) FROM memos WHERE name = ?", name))

    async def rooms_due(self, by: int) -> list[str]:
        return await self._column("SELECT id FROM rooms WHERE wake_at <= ?", by)

    async def rooms_unused(self, since: int, played: bool) -> list[str]:
        rows = await self._db.scan(f"SELECT id FROM rooms WHERE {_UNUSED}", int(played), since, since, since)
        return [room for (room,) in rows]

    async def close_if_unused(self, room: str, since: int, played: bool, closed: bytes) -> bool:
        """Marks the room for `erase`, with `closed` as its record. Nobody may be in it."""
        sql = f"SELECT 1 FROM rooms WHERE id = ? AND {_UNUSED}"
        if not await self._db.read(sql, room, int(played), since, since, since):
            return False
        closing = "UPDATE rooms SET record = ? WHERE id = ?", (closed, room)
        await self._db.write(closing, _setting(room, DELETED, b""), owning=room)
        return True

    async def erase(self, room: str) -> None:
        """Erases a deleted room in small writes, which hold up no other room. It can be begun again."""
        await self._db.write(("UPDATE rooms SET code = NULL WHERE id = ?", (room,)), owning=room)
        for scope in (*await self.games_in(room), room):
            await erase_rows(self._db, TIMELINE, "game = ?", scope)
            for thread in await self.thread_lengths(scope):
                await erase_rows(self._db, POSTS, _IN_THREAD, *thread)
            await self._db.write(
                ("DELETE FROM bookmarks WHERE scope = ?", (scope,)),
                ("DELETE FROM upgrades_due WHERE game = ?", (scope,)),
            )
        await erase_rows(self._db, LOG, "room = ?", room)
        await erase_rows(self._db, VALUES, "room = ? AND name <> ?", room, DELETED)
        await self._db.write(
            ("DELETE FROM memos WHERE room = ?", (room,)),
            ("DELETE FROM storage_used WHERE room = ?", (room,)),
            ("DELETE FROM rooms WHERE id = ?", (room,)),
            owning=room,
        )

    async def close(self) -> None:
        await self._db.close()


def _setting(room: str, name: str, value: bytes | None) -> Statement:
    if value is None:
        return "DELETE FROM memos WHERE room = ? AND name = ?", (room, name)
    # A queue may save its state just after its room has been erased. The server's own values have no room.
    row = "SELECT id, ?, ? FROM rooms WHERE id = ?" if room else "VALUES ('', ?, ?)"
    sql = f"INSERT INTO memos {row} ON CONFLICT (name, room) DO UPDATE SET value = excluded.value"
    return sql, (name, value, room) if room else (name, value)


def _appending(entry: LogEntry) -> Iterator[Statement]:
    room = entry.room
    yield (
        "INSERT INTO log VALUES (?, ?, ?, ?, ?, ?, ?)",
        (room, entry.number, entry.at, entry.command, entry.game, entry.given, entry.events),
    )
    if entry.charge:
        yield charging(room, entry.charge)
    if entry.wake_changed:
        yield "UPDATE rooms SET wake_at = ? WHERE id = ?", (entry.wake_at, room)
    if entry.record is not None:
        yield "UPDATE rooms SET record = ? WHERE id = ?", (entry.record, room)
        if entry.game:
            yield "UPDATE rooms SET played = 1 WHERE id = ?", (room,)
    for post in entry.posts:
        yield (
            "INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?, 0, ?, ?, NULL)",
            (*post.thread, post.number, post.at, post.author, post.words, post.post),
        )
    for thread, number, echo in entry.echoes:
        yield f"UPDATE posts SET echo = ? WHERE {_IN_THREAD} AND number = ?", (echo, *thread, number)
    for row in entry.entries:
        yield adding(row, entry.number)
    for name, value in entry.values.items():
        yield _setting(room, name, value)
    for thread, number in entry.hidden:
        yield f"UPDATE posts SET hidden = 1 WHERE {_IN_THREAD} AND number = ?", (*thread, number)
