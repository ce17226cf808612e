"""Checks who may use the moderator's tools of a game by post, and passes each command to its handler."""

from typing import assert_never

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol import commands
from moonmoot.rooms.handlers import private_rooms, prodding, scheduling
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction


def handle(tx: RoomTransaction, sender: Member, command: commands.ModeratorCommand) -> None:
    """The sender is checked first, so that no refusal tells anybody else what rooms or posts there are."""
    if sender.seat != MODERATOR and not (isinstance(command, commands.Prod) and sender.id == tx.record.host):
        raise Refusal("moderator-only")
    if tx.game.ending:
        raise Refusal("game-over")
    if not tx.rules.pace.forum:
        raise Refusal("by-post-only")
    match command:
        case commands.SetRoom():
            private_rooms.set_room(tx, sender, command)
        case commands.CloseRoom(_, channel):
            private_rooms.close_room(tx, channel)
        case commands.SchedulePost():
            scheduling.schedule(tx, sender, command)
        case commands.CancelScheduled(_, number):
            scheduling.cancel(tx, number)
        case commands.Prod(_, seats):
            prodding.prod(tx, sender, seats)
        case _:
            assert_never(command)
