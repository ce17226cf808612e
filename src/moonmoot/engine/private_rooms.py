"""The private rooms that a moderator opens. Each is a channel, and only its members are sent its marks."""

from moonmoot.engine import events
from moonmoot.engine.channels import ROOM_NAME, ROOM_SEATS
from moonmoot.engine.game import Game
from moonmoot.engine.marks import PUBLIC
from moonmoot.engine.view import Knowledge

PRIVATE_ROOM = "private-"
"""Followed by a random word, this is a room's channel. A number would say how many other rooms there are."""


def rooms_of(known: Knowledge, seat: str) -> tuple[str, ...]:
    rooms = known.all(ROOM_SEATS)
    return tuple([room for room, seats in rooms.items() if seat in seats]) if rooms else ()


def arrange_room(game: Game, room: str, name: str, seats: tuple[str, ...]) -> None:
    _seat_in_room(game, room, seats)
    game.mark(ROOM_NAME, room, name)


def leave_rooms(game: Game, seat: str) -> None:
    for room in rooms_of(game.state, seat):
        _seat_in_room(game, room, tuple(it for it in game.get(ROOM_SEATS, room) if it != seat))


def publish_room_names(game: Game) -> None:
    for room in game.state.all(ROOM_NAME):
        game.disclose(ROOM_NAME, room, PUBLIC)


def _seat_in_room(game: Game, room: str, seats: tuple[str, ...]) -> None:
    """Those who leave are told only that, and can't tell whether the room goes on without them."""
    if leavers := tuple(seat for seat in game.get(ROOM_SEATS, room) if seat not in seats):
        game.emit(events.Marked(ROOM_SEATS.name, room, None), leavers)
    if seats:
        game.emit(events.Marked(ROOM_SEATS.name, room, seats), seats)
