"""What the server sends."""

from typing import TypeAlias

from msgspec import Struct

from moonmoot.engine.events import Event, Options
from moonmoot.engine.facts import Fact
from moonmoot.engine.guide import Guide, Plan
from moonmoot.engine.view import View
from moonmoot.rooms.commands import kebab
from moonmoot.text.catalogue import Messages


class Ticket(Struct, frozen=True):
    """A member's way back in. The token is shown once, and stored only as a hash."""

    room: str
    code: str
    token: str


class Doorplate(Struct, frozen=True):
    """What anybody who has a room's code may know before joining."""

    code: str
    rules: str
    host: str
    locked: bool
    in_game: bool


class Rulebook(Struct, frozen=True):
    guide: Guide
    text: Messages


class Problem(Struct, frozen=True):
    """The body of a refused HTTP request. The reason's words are under `refusals` in the catalogue."""

    reason: Fact
    message: str


class MemberView(Struct, frozen=True):
    id: str
    name: str
    bot: bool
    playing: bool
    """Will be dealt in."""
    seat: str | None
    """Their seat in the current game."""
    wins: int
    games: int


class RoomView(Struct, frozen=True):
    id: str
    code: str
    link: str
    """Where phones can join."""
    host: str
    locked: bool
    narrator: str | None
    members: list[MemberView]
    """In seat order."""
    rules: str
    options: Options
    plan: Plan
    games: int
    """How many games have been dealt, and so the number of the current one."""
    replay: str | None
    """The id of the latest finished game."""


class Post(Struct, frozen=True):
    """A line of chat: a member's `text`, or the room's own `notice`."""

    number: int
    at: int
    member: str | None
    name: str
    text: str
    notice: Fact | None = None


class SeatKey(Struct, frozen=True):
    key: str
    link: str
    qr: str
    """The link's QR code, as a data URI."""
    expires: int


class _Message(Struct, frozen=True, tag=kebab):
    pass


class Presence(_Message, frozen=True):
    online: list[str]
    """The members who are connected, and the bots."""
    tables: int
    """How many table screens are."""
    claimable: int | None
    """From when hosting can be claimed, while the host is away."""


class Welcome(_Message, frozen=True):
    """All that this viewer knows. Every later message is a change to it."""

    protocol: int
    now: int
    you: str | None
    room: RoomView
    presence: Presence
    game: View | None
    chat: list[Post]


class Update(_Message, frozen=True, omit_defaults=True):
    """What one command or deadline changed for this viewer, to be applied as a whole and in this order."""

    room: RoomView | None = None
    reset: bool = False
    """The current game is put away. Any events are a new game's."""
    events: list[Event] = []
    posts: list[Post] = []


class Done(_Message, frozen=True, omit_defaults=True):
    """The command is on disk. It follows the update that the command caused."""

    id: str
    seat_key: SeatKey | None = None


class Refused(_Message, frozen=True):
    """Nothing changed. A reason of `repeated` means that the command was carried out earlier."""

    id: str | None
    reason: Fact
    message: str


class Pong(_Message, frozen=True):
    now: int


class Goodbye(_Message, frozen=True):
    """The socket is about to close, and reconnecting would not help."""

    reason: Fact
    message: str


ServerMessage: TypeAlias = Welcome | Update | Presence | Done | Refused | Pong | Goodbye
