"""Keeping a room for a group, and deleting a room.

Any member can claim hosting while the host is away, which in a kept room is most of the week. So a kept room
also has a keeper: the host who kept it, or to whom it was handed. Only they can rename, release or delete it.
"""

from typing import assert_never

from msgspec.structs import replace

from moonmoot.engine.facts import Refusal
from moonmoot.protocol import commands
from moonmoot.protocol.room_view import KeptGroup
from moonmoot.rooms.handlers import access, saved_set_ups
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.store.interface import DELETED, KEPT
from moonmoot.text.names import admit_title


def handle(tx: RoomTransaction, sender: Member, command: commands.KeepingCommand) -> None:
    group = tx.record.group
    for_host = group is None or isinstance(command, commands.SaveSetUp | commands.ForgetSetUp)
    if for_host and sender.id != tx.record.host:
        raise Refusal("host-only")
    if group and not for_host and sender.id != group.keeper:
        raise Refusal("keeper-only", tx.record.member(group.keeper).name)
    if not for_host:
        refuse_doubted_keeper(tx, sender)
    match command:
        case commands.KeepRoom(_, typed):
            name = admit_title(typed)
            tx.edit().group = replace(group, name=name) if group else KeptGroup(name, sender.id)
            for member in () if group else tx.record.people:
                member.last_here = tx.now
        case commands.StopKeeping():
            release(tx)
        case commands.DeleteRoom():
            _delete(tx)
        case commands.SaveSetUp(_, name):
            saved_set_ups.save(tx, sender, admit_title(name))
        case commands.ForgetSetUp(_, number):
            saved_set_ups.forget(tx, number)
        case _:
            assert_never(command)


def refuse_doubted_keeper(tx: RoomTransaction, member: Member) -> None:
    """A stand-in host can open the keeper's seat, so nothing lasting is done while it can be taken back."""
    if tx.record.is_keeper(member.id) and tx.now < member.doubted_until:
        raise Refusal("keeper-just-let-in", str(access.TAKING_BACK_LASTS // 86_400_000))


def release(tx: RoomTransaction) -> None:
    """Makes it an ordinary room again."""
    saved_set_ups.forget_all(tx)
    tx.values[KEPT] = None
    record = tx.edit()
    record.group = None
    for member in record.members:
        member.playing, member.absent = member.playing and not member.absent, False


def _delete(tx: RoomTransaction) -> None:
    """A room with nobody in it is never served again. The hub then erases its rows, a few at a time."""
    tx.clear_game()
    tx.record = RoomRecord(tx.record.rules, opener=tx.record.opener)
    tx.values |= {KEPT: None, DELETED: b""}
