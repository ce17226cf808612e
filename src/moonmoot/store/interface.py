"""What goes into the store, what comes out, and what can go wrong."""

from typing import NamedTuple

from msgspec import Struct


class StoreError(Exception):
    """The database could not do it, and nothing was written."""


class DuplicateCommand(StoreError):
    """The log already holds this command."""


class StaleWrite(StoreError):
    """The room's log has grown since the writer read it, or the room has passed to another node."""


class UnconfirmedCommit(StoreError):
    """The one exception to "nothing was written": the line went dead mid-commit, so only a read can tell."""


class StoredRoom(NamedTuple):
    code: str | None
    record: bytes
    length: int
    """How many entries its log has."""
    host_seen: int


class CodeHolder(NamedTuple):
    room: str
    last_active: int
    wake_at: int | None


class ThreadKey(NamedTuple):
    """One reader's thread of one channel, in a room or a game."""

    scope: str
    reader: str
    channel: str


class PostRow(NamedTuple):
    shelf: ThreadKey
    number: int
    at: int
    author: str | None
    words: str
    """What a search looks through."""
    post: bytes


class PostQuery(NamedTuple):
    latest: int
    before: int | None = None
    author: str | None = None
    search: str = ""


class LogEntry(Struct):
    """One step in a room's log, and all that is committed together with it."""

    room: str
    number: int
    at: int
    command: str | None
    wake_at: int | None
    """When the room next has something to do, even if nobody visits."""
    wake_changed: bool = True
    record: bytes | None = None
    game: str | None = None
    given: bytes | None = None
    events: bytes | None = None
    posts: list[PostRow] = []
    hidden: list[tuple[ThreadKey, int]] = []
