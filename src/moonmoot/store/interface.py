"""What rooms need of a database."""

from typing import NamedTuple, Protocol

from msgspec import Struct


class StoreError(Exception):
    """The database could not do it, and nothing was written."""


class Repeated(StoreError):
    """The log already holds this command."""


class Outdated(StoreError):
    """The room's log has grown since the writer read it."""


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


class Shelf(NamedTuple):
    """One reader's thread of one channel, in a room or a game."""

    scope: str
    reader: str
    channel: str


class PostRow(NamedTuple):
    shelf: Shelf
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


class Entry(Struct):
    """One step in a room's log, and all that is committed together with it."""

    room: str
    number: int
    at: int
    command: str | None
    wake_at: int | None
    """When the room next has something to do, even if nobody visits."""
    record: bytes | None = None
    game: str | None = None
    given: bytes | None = None
    events: bytes | None = None
    posts: list[PostRow] = []
    hidden: list[tuple[Shelf, int]] = []


class Store(Protocol):
    async def add_room(self, room: str, record: bytes, now: int) -> None: ...

    async def room(self, room: str) -> StoredRoom | None: ...

    async def set_host_seen(self, room: str, at: int) -> None: ...

    async def code_holder(self, code: str) -> CodeHolder | None: ...

    async def pass_code(self, code: str, giver: str | None, taker: str) -> bool:
        """Move a code between rooms. False if some room other than the giver has it."""

    async def append(self, entry: Entry) -> None:
        """Returns once the entry would survive a power cut."""

    async def has_command(self, room: str, command: str) -> bool: ...

    async def game_log(self, game: str) -> list[bytes]:
        """The events of each step of a game, oldest first."""

    async def posts(self, shelf: Shelf, query: PostQuery) -> list[tuple[bytes, bool]]:
        """Oldest first, each with whether it is hidden. A search finds no hidden post."""

    async def shelves(self, scope: str) -> dict[Shelf, int]:
        """With the length of each."""

    async def post_counts(self, scope: str, reader: str) -> list[tuple[str, int, int]]:
        """Each author, how many posts they made, and the time of their latest."""

    async def bookmarks(self, scope: str) -> dict[tuple[str, str], int]:
        """By member and channel."""

    async def set_bookmark(self, scope: str, member: str, channel: str, number: int) -> None: ...

    async def rooms_due(self, by: int) -> list[str]: ...

    async def close(self) -> None: ...
