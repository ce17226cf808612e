"""Which of a kept room's people have come this time. The others stay members, but are not dealt in.

Phones sleep, so being offline is not enough: somebody is absent only once they have been away for long.
"""

from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.transaction import RoomTransaction

_NOTED_EVERY = 10 * 60_000
"""Somebody's presence is stored no more often than this, so that reconnecting seldom writes anything."""


def note_attendance(tx: RoomTransaction, visitor: str | None = None) -> None:
    """`visitor` is connecting or disconnecting."""
    if tx.record.group is None:
        return
    pace = tx.rules.pace
    long_ago = tx.now - pace.absent_after
    here = {visitor, *tx.presence.online}
    if tx.state and tx.state.ending and pace.players_stay:
        people = tx.record.people
        if all(it.last_here < long_ago and it.id not in tx.presence.online for it in people):
            tx.clear_game()  # A new evening begins in the lobby, where the host can see who has come.
    for member in tx.record.people:
        if member.id in here:
            if member.absent or member.last_here <= tx.now - _NOTED_EVERY:
                for comer in _with_passengers(tx.edit(), member):
                    tx.record.welcome_back(comer, tx.now)
        elif not member.absent and member.last_here < long_ago and not _has_no_socket(member):
            for absentee in _with_passengers(tx.edit(), member):
                absentee.absent, absentee.house = True, absentee.house if absentee.seat else None


def _with_passengers(record: RoomRecord, member: Member) -> list[Member]:
    """Players who have no phone come and go with the one that they share."""
    return [it for it in record.members if member.id in (it.id, it.carrier)]


def _has_no_socket(member: Member) -> bool:
    """Somebody who plays only by an account has no socket, and says for themselves when they sit out."""
    return member.joined_by_account and not member.devices
