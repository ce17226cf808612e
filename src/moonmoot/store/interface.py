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


class CodeHolder(NamedTuple):
    room: str
    last_active: int
    wake_at: int | None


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
    posts: list[tuple[int, bytes]] = []


class Store(Protocol):
    async def add_room(self, room: str, record: bytes, now: int) -> None: ...

    async def room(self, room: str) -> StoredRoom | None: ...

    async def code_holder(self, code: str) -> CodeHolder | None: ...

    async def pass_code(self, code: str, giver: str | None, taker: str) -> bool:
        """Move a code between rooms. False if some room other than the giver has it."""

    async def append(self, entry: Entry) -> None:
        """Returns once the entry would survive a power cut."""

    async def has_command(self, room: str, command: str) -> bool: ...

    async def game_log(self, game: str) -> list[bytes]:
        """The events of each step of a game, oldest first."""

    async def latest_posts(self, room: str, count: int) -> list[bytes]:
        """Oldest first."""

    async def rooms_due(self, by: int) -> list[str]: ...

    async def close(self) -> None: ...
