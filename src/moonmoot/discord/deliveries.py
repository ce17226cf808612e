"""What is waiting to be done on Discord. A delivery is stored before it is tried, and until it has worked.

Messages and threads go by names of our own, since Discord's ids aren't known until they have been sent.
"""

from typing import TypeAlias

from msgspec import Struct

from moonmoot.discord.messages import LONGEST_TEXT, Message, clipped, lines
from moonmoot.discord.words import own


class Thread(Struct, frozen=True):
    name: str
    """That of the message from which it starts, whose id it shares."""
    title: str


class _Delivery(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Send(_Delivery, frozen=True):
    message: Message
    thread: Thread | None = None
    name: str | None = None
    reply_to: str | None = None


class Show(_Delivery, frozen=True):
    """Bring a message up to date, or send it if it isn't there."""

    message: Message
    thread: Thread | None
    name: str


class Adopt(_Delivery, frozen=True):
    """Give a name to a message that a player sent."""

    name: str
    message: int


class Erase(_Delivery, frozen=True):
    thread: Thread
    name: str


class Open(_Delivery, frozen=True):
    thread: Thread


class Lock(_Delivery, frozen=True):
    thread: Thread


Delivery: TypeAlias = Send | Show | Adopt | Erase | Open | Lock


class Board(Struct, frozen=True):
    """The one message of a lane that is kept current."""

    name: str
    message: Message
    closing: str
    """What it says once another has taken its place."""
    thread: Thread | None = None


class Cursor(Struct):
    """How far a lane has got through the room's log and posts."""

    game: str | None = None
    number: int = 0
    """The game's, in its room."""
    seat: str | None = None
    told: int = 0
    """How many of the game's public steps, or of a seat's secrets, have been passed on."""
    posts: dict[str, int] = {}
    board: Board | None = None
    said: list[str] = []
    """Things that are said once in a game."""
    heard: int = 0
    """The latest message that was typed in a thread and became a post."""


class Plan:
    """Deliveries, and the cursor as it will be once they have been queued."""

    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.deliveries: list[Delivery] = []

    def send(
        self, text: str, thread: Thread | None = None, name: str | None = None, reply_to: str | None = None
    ) -> None:
        """A long text goes in parts. The first is the reply, and the last has the name."""
        parts = Message(text).parts() if text else []
        for number, part in enumerate(parts, 1):
            first, last = number == 1, number == len(parts)
            self.deliveries.append(Send(part, thread, name if last else None, reply_to if first else None))

    def show(self, board: Board | None) -> None:
        old, self.cursor.board = self.cursor.board, board
        same = old and board and old.name == board.name
        if board and not (same and old and old.message == board.message):
            self.deliveries.append(Show(_in_one(board.message), board.thread, board.name))
        if old and not same:
            self.deliveries.append(Show(_in_one(Message(old.closing)), old.thread, old.name))

    def first_time(self, what: str) -> bool:
        if what in self.cursor.said:
            return False
        self.cursor.said.append(what)
        return True


def _in_one(message: Message) -> Message:
    if len(message.text) <= LONGEST_TEXT:
        return message
    note = own("clipped")
    return Message(lines(clipped(message.text, LONGEST_TEXT - len(note) - 1), note), message.rows)
