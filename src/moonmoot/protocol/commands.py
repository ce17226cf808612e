"""What a client can send."""

import re
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from moonmoot.engine.events import Options

PROTOCOL = 1
LONGEST_CHAT = 500
LONGEST_POST = 8000

Word: TypeAlias = Annotated[str, Meta(min_length=1, max_length=64)]
Words: TypeAlias = Annotated[tuple[Word, ...], Meta(max_length=64)]
Password: TypeAlias = Annotated[str, Meta(max_length=100)]
Count: TypeAlias = Annotated[int, Meta(ge=1, le=2**31 - 1)]


def kebab(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


class Request(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class CreateRoom(Request, frozen=True):
    name: str
    rules: Word
    password: Password = ""
    """The server's own, if it asks for one."""


class JoinRoom(Request, frozen=True):
    name: str
    password: Password = ""


class ClaimSeat(Request, frozen=True):
    key: Word


class CheckToken(Request, frozen=True):
    token: Word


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
    text: str = ""


class PostRef(Request, frozen=True):
    channel: Word
    number: Count


class Say(_Command, frozen=True):
    """Post in the room's chat, a game's channel, one's own `notes`, or a line to the host, as `line-s1`."""

    text: str
    channel: Word = "room"
    reply: PostRef | None = None
    """Always a public post."""


class HidePost(_Command, frozen=True):
    """For the moderator."""

    post: PostRef


class SetName(_Command, frozen=True):
    name: str


class ClaimHouse(_Command, frozen=True):
    house: Count


class Reissue(_Command, frozen=True):
    """Get a new personal link, one's own or for the host anybody's. The old one stops working."""

    member: Word


class SetStandIn(_Command, frozen=True):
    """The host lets a bot play an absent player's seat. Either of them can take it back."""

    seat: Word
    stand_in: bool


class SetPlaying(_Command, frozen=True):
    """Play or watch, from the next deal on. The host can decide for another `member`."""

    playing: bool
    member: Word | None = None


class AnswerRequest(_Command, frozen=True):
    """Let the device that shows this number into a member's seat, or turn it away."""

    member: Word
    number: Word
    approve: bool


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
    replace: bool = False
    """Options that are not given return to their defaults."""


class SetModerating(_Command, frozen=True):
    """Hold no seat and see everything, or play and see no secret."""

    moderating: bool


class SetPassword(_Command, frozen=True):
    """For joining. An empty one removes it."""

    password: Password


class SetPlaces(_Command, frozen=True):
    """Deal in at most this many. Whoever signs up later waits."""

    places: Count | None


class Substitute(_Command, frozen=True):
    seat: Word
    member: Word


class RemovePlayer(_Command, frozen=True):
    """Take a seat out of the game. Its holder stays in the room."""

    seat: Word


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


class _Query(Request, frozen=True, tag=kebab):
    id: Word


class ReadPosts(_Query, frozen=True):
    """The latest posts that fit, from one of the game's channels or from all that the asker can read."""

    channel: Word | None = None
    before: Count | None = None
    count: Annotated[int, Meta(ge=1, le=100)] = 30
    author: Word | None = None
    """A seat."""
    search: Annotated[str, Meta(max_length=100)] = ""


class MarkRead(_Query, frozen=True):
    channel: Word
    number: Count


class ReadActivity(_Query, frozen=True):
    pass


class ReadSetUp(_Query, frozen=True):
    """For the host: the options with their secrets, and what is wrong with them."""


class ReadNotebook(_Query, frozen=True):
    """What the asker's seat can rule out about itself, in a game that keeps a notebook."""


Query: TypeAlias = ReadPosts | MarkRead | ReadActivity | ReadSetUp | ReadNotebook
MemberCommand: TypeAlias = (
    Act
    | Say
    | HidePost
    | SetName
    | SetPlaying
    | ClaimHouse
    | Leave
    | MoveSeat
    | AnswerRequest
    | Reissue
    | ClaimHost
    | SetStandIn
)
HostCommand: TypeAlias = (
    Configure
    | SetModerating
    | SetPassword
    | SetPlaces
    | Substitute
    | RemovePlayer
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
ClientMessage: TypeAlias = Hello | Ping | Command | Query
