"""The names that the players of a room's game go by."""

from moonmoot.engine.marks import DEAD, REPLACED
from moonmoot.engine.view import Knowledge
from moonmoot.rooms.state.record import RoomRecord
from moonmoot.text.names import names_by_seat
from moonmoot.text.roster import Roster


def roster_of(game: Knowledge, record: RoomRecord) -> Roster:
    """A substitute also answers to the name of the player who left."""
    aliases = {seat: [leaver] for seat, leaver in game.all(REPLACED).items()}
    for member in record.members:
        if member.seat:
            aliases.setdefault(member.seat, []).extend(member.nicknames)
    return Roster(names_by_seat(game), {seat for seat in game.seats if game.get(DEAD, seat)}, aliases)
