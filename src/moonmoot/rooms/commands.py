"""What a client can send."""

import re
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from moonmoot.engine.events import Options

PROTOCOL = 1
LONGEST_POST = 500

Word: TypeAlias = Annotated[str, Meta(min_length=1, max_length=64)]
Words: TypeAlias = Annotated[tuple[Word, ...], Meta(max_length=64)]


def kebab(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class CreateRoom(Request, frozen=True):
    name: str
    rules: Word


class JoinRoom(Request, frozen=True):
    name: str


class ClaimSeat(Request, frozen=True):
    key: Word


class Hello(Request, frozen=True, tag=kebab):
    """The first message on a socket. With no token, the socket is a table screen."""

    protocol: int
    room: Word
    token: Word | None = None


class Ping(Request, frozen=True, tag=kebab):
    pass


class _Command(Request, frozen=True, tag=kebab):
    id: Word
    """Chosen by the client. A member's command is carried out once, however often it is sent."""


class Act(_Command, frozen=True):
    """Answer a prompt."""

    game: int
    prompt: int
    action: Word
    targets: Words = ()


class Say(_Command, frozen=True):
    text: str


class SetPlaying(_Command, frozen=True):
    """Play or watch, from the next deal on."""

    playing: bool


class Leave(_Command, frozen=True):
    pass


class MoveSeat(_Command, frozen=True):
    """Get a key that moves a seat to another device: one's own, or for the host, an offline member's."""

    member: Word


class ClaimHost(_Command, frozen=True):
    pass


class Configure(_Command, frozen=True):
    """Choose the game, and change the options that are given. The room remembers them for each game."""

    rules: Word
    options: Options = {}


class SetNarrator(_Command, frozen=True):
    """Choose the device that speaks: a member's, `table`, or with none, only the screens guide."""

    narrator: Word | None


class Reorder(_Command, frozen=True):
    members: Words


class Kick(_Command, frozen=True):
    member: Word


class Lock(_Command, frozen=True):
    locked: bool


class HandOver(_Command, frozen=True):
    member: Word


class AddBot(_Command, frozen=True):
    pass


class Start(_Command, frozen=True):
    """Deal a new game, in place of any that is going on. `after` is the room's count of games so far."""

    after: int


class ToLobby(_Command, frozen=True):
    """Leave the game, finished or not, for the lobby."""


class EndPhase(_Command, frozen=True):
    game: int
    phase: int


class SetPaused(_Command, frozen=True):
    paused: bool


class AddTime(_Command, frozen=True):
    seconds: Annotated[int, Meta(ge=1, le=7 * 24 * 3600)]


MemberCommand: TypeAlias = Act | Say | SetPlaying | Leave | MoveSeat | ClaimHost
HostCommand: TypeAlias = (
    Configure
    | SetNarrator
    | Reorder
    | Kick
    | Lock
    | HandOver
    | AddBot
    | Start
    | ToLobby
    | EndPhase
    | SetPaused
    | AddTime
)
Command: TypeAlias = MemberCommand | HostCommand
ClientMessage: TypeAlias = Hello | Ping | Command
