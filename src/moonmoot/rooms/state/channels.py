"""Who may post in each of a game's channels, and who receives the post."""

from typing import TypeAlias

from moonmoot.engine.channels import HEARS, PUBLIC_CHANNELS, SPEAKS
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.state import State
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.threads import ANYBODY

Channels: TypeAlias = tuple[str, ...]

NOTES = "notes"
LINE = "line-"
"""Followed by a seat, this names that player's private line to the host."""
CHANNEL_MARKS = {HEARS.name, SPEAKS.name, PUBLIC_CHANNELS.name}
"""The marks that `open_channels` reads."""


def open_channels(state: State | None, member: Member | None, host: str) -> Channels:
    """The channels in which a member may post now. It depends only on what that member can see."""
    if state is None or state.ending or member is None:
        return ()
    seat = member.seat
    if member.id == host:
        lines = [LINE + player.seat for player in state.players if player.seat != seat]
    else:
        lines = [LINE + seat] if seat and seat != MODERATOR else []
    if seat == MODERATOR:
        meetings = dict.fromkeys(channel for heard in state.all(HEARS).values() for channel in heard)
        return (*state.get(PUBLIC_CHANNELS), *meetings, NOTES, *lines)
    return (*state.get(SPEAKS, seat), NOTES, *lines) if seat else tuple(lines)


def is_personal(channel: str, seat: str) -> bool:
    """Whether the seat's copy belongs to the member who holds the seat, and never passes to a substitute."""
    return channel in (NOTES, LINE + seat)


def recipients(state: State, sender: Member, host: str, channel: str) -> list[str]:
    """The readers who each get a copy of a post in an open channel."""
    seat = sender.seat or ""
    if channel == NOTES:
        return [seat]
    if channel.startswith(LINE):
        return [channel.removeprefix(LINE), host]
    if channel in state.get(PUBLIC_CHANNELS):
        return [ANYBODY]
    hearers = [hearer for hearer in state.seats if channel in state.get(HEARS, hearer)]
    # The moderator's copy is stored even in a game without one, because the replay shows that copy.
    return list(dict.fromkeys([*hearers, seat, MODERATOR]))
