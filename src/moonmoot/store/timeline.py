"""The table of timeline entries. A row's id gives the order, and is never sent: it counts secret rows too."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from moonmoot.store.interface import Database, EntryRow, Statement, ThreadKey
from moonmoot.store.text_index import Terms, word_prefix

_IN_THREAD = "game = ? AND reader = ? AND channel = ?"
_ADD = (
    "INSERT INTO timeline (game, reader, channel, position, step, post, entry, tally, shelf, words)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, {words})"
)
_AND_ANSWERED = (
    "? || coalesce((SELECT ' ' || CAST(? AS TEXT) || author FROM posts"
    " WHERE scope = ? AND reader = '' AND channel = ? AND number = ? AND author <> ?), '')"
)
_WITH_POST = (
    "LEFT JOIN posts p"
    " ON p.scope = t.game AND p.reader = t.reader AND p.channel = t.channel AND p.number = t.post"
)


class Place(NamedTuple):
    """Where an entry is, in the whole timeline and in its own thread."""

    id: int
    position: int


class EntryQuery(NamedTuple):
    game: str
    reader: str
    step: int
    """Nothing from a later step of the room's log is read."""
    most: int
    backward: bool
    beyond: Place | None = None
    channel: str | None = None
    """Reads one whole thread. It is ignored if there are terms."""
    terms: Terms = ()


class StoredEntry(NamedTuple):
    id: int
    entry: bytes
    post: bytes | None
    hidden: int | None
    echo: bytes | None


class StoredPost(NamedTuple):
    thread: ThreadKey
    post: bytes


class TimelineTable:
    def __init__(self, database: Database) -> None:
        self._db = database

    async def entries(self, query: EntryQuery) -> list[StoredEntry]:
        """The nearest first. Terms never find a hidden post."""
        index, source, order = self._db.text_index, "timeline t", "t.id"
        where: dict[str, object] = {"t.game = ?": query.game, "t.reader = ?": query.reader}
        where["t.step <= ?"] = query.step
        if query.terms:
            source, order = index.source, index.order
            where[index.condition] = index.query(word_prefix(query.game, query.reader), query.terms)
            where["coalesce(p.hidden, 0) = ?"] = 0
        elif query.channel is not None:
            where["t.channel = ?"], order = query.channel, "t.position"
        if query.beyond:
            edge = query.beyond.position if order == "t.position" else query.beyond.id
            where[f"{order} {'<' if query.backward else '>'} ?"] = edge
        sql = (
            f"SELECT t.id, t.entry, p.post, p.hidden, p.echo FROM {source} {_WITH_POST}"
            f" WHERE {' AND '.join(where)} ORDER BY {order} {'DESC' if query.backward else 'ASC'} LIMIT ?"
        )
        return [StoredEntry(*row) for row in await self._db.scan(sql, *where.values(), query.most)]

    async def place(self, thread: ThreadKey, step: int, number: int, *, of_post: bool) -> Place | None:
        """Finds an entry by its position, or by the number of its post."""
        column = "post" if of_post else "position"
        sql = f"SELECT id, position FROM timeline WHERE {_IN_THREAD} AND {column} = ? AND step <= ?"
        rows = await self._db.read(sql, *thread, number, step)
        return Place(*rows[0]) if rows else None

    async def tally(self, game: str, at: Place | None = None) -> bytes | None:
        """The latest tally that was stored up to this place."""
        sql = "SELECT tally FROM timeline WHERE game = ? AND tally IS NOT NULL AND id <= ?"
        rows = await self._db.read(f"{sql} ORDER BY id DESC LIMIT 1", game, at.id if at else 2**62)
        return rows[0][0] if rows else None

    async def lengths(self, threads: Iterable[ThreadKey]) -> dict[ThreadKey, int]:
        """How many entries each of these threads has."""
        sql = f"SELECT coalesce(max(position), 0) FROM timeline WHERE {_IN_THREAD}"
        return {thread: (await self._db.read(sql, *thread))[0][0] for thread in threads}

    async def awaits_upgrade(self, game: str) -> bool:
        """Whether the game was begun in format 1, and has no timeline yet, or only the start of one."""
        return bool(await self._db.read("SELECT 1 FROM upgrades_due WHERE game = ?", game))

    async def room_record(self, game: str) -> bytes:
        sql = "SELECT record FROM rooms WHERE id = (SELECT room FROM log WHERE game = ? LIMIT 1)"
        record: bytes = (await self._db.read(sql, game))[0][0]
        return record

    async def old_steps(self, game: str) -> list[tuple[int, bytes | None, bytes]]:
        """The time, the input and the events of each step of a game."""
        return await self._db.scan("SELECT at, given, events FROM log WHERE game = ? ORDER BY number", game)

    async def old_posts(self, game: str) -> list[StoredPost]:
        sql = "SELECT reader, channel, post FROM posts WHERE scope = ? ORDER BY reader, channel, number"
        rows = await self._db.scan(sql, game)
        return [StoredPost(ThreadKey(game, reader, channel), post) for reader, channel, post in rows]

    async def readdress(self, moves: Sequence[tuple[ThreadKey, int, str]]) -> None:
        """Gives each of these posts, named by its thread and number, to another reader."""
        sql = "UPDATE posts SET reader = ? WHERE scope = ? AND reader = ? AND channel = ? AND number = ?"
        await self._db.write(*((sql, (reader, *thread, number)) for thread, number, reader in moves))

    async def add_old(self, rows: Sequence[EntryRow]) -> None:
        """Skips the rows that are there already, from an attempt that was cut short or from another node."""
        statements = (adding(row, 0) for row in rows)
        await self._db.write(*((f"{sql} ON CONFLICT DO NOTHING", values) for sql, values in statements))

    async def finish_upgrade(self, game: str) -> None:
        await self._db.write(("DELETE FROM upgrades_due WHERE game = ?", (game,)))


def adding(row: EntryRow, step: int) -> Statement:
    game, reader, _ = row.thread
    values = (*row.thread, row.position, step, row.post, row.entry, row.tally, word_prefix(game, reader))
    if answer := row.answer:
        answered = (answer.tag, game, answer.channel, answer.number, answer.by)
        return _ADD.format(words=_AND_ANSWERED), (*values, row.words, *answered)
    return _ADD.format(words="?"), (*values, row.words)
