"""Keeping a room for a group, saving its set-ups, and deleting a room.

Any member can claim hosting while the host is away, which in a kept room is most of the week. So a kept room
also has a keeper: the host who kept it, or to whom it was handed. Only they can rename, release or delete it.
"""

from typing import assert_never

import msgspec
from msgspec.structs import replace

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.protocol import commands
from moonmoot.protocol.room_view import KeptGroup, SavedSetUp
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import access, settings
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.rules import rules_named
from moonmoot.store.interface import DELETED, KEPT, StoreError
from moonmoot.store.store import Store
from moonmoot.text.names import admit_title, fold

MOST_SET_UPS = 30


class _StoredSetUp(msgspec.Struct):
    options: Options
    author: str
    """The one member who may get its secret options back, and only as a moderator."""


def handle(tx: RoomTransaction, sender: Member, command: commands.KeepingCommand) -> None:
    group = tx.record.group
    for_host = group is None or isinstance(command, commands.SaveSetUp | commands.ForgetSetUp)
    if for_host and sender.id != tx.record.host:
        raise Refusal("host-only")
    if group and not for_host and sender.id != group.keeper:
        raise Refusal("keeper-only", tx.record.member(group.keeper).name)
    if not for_host:
        check_keeper_is_sure(tx, sender)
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
            _save(tx, sender, admit_title(name))
        case commands.ForgetSetUp(_, number):
            _set_saved(tx, _saved(tx.record, number), None)
        case _:
            assert_never(command)


def check_keeper_is_sure(tx: RoomTransaction, member: Member) -> None:
    """A stand-in host can open the keeper's seat, so nothing lasting is done while it can be taken back."""
    if tx.record.is_keeper(member.id) and tx.now < member.doubted_until:
        raise Refusal("keeper-just-let-in", str(access.TAKING_BACK_LASTS // 86_400_000))


def release(tx: RoomTransaction) -> None:
    """Makes it an ordinary room again."""
    tx.values |= dict.fromkeys((KEPT, *(_key(it.number) for it in kept(tx.record).set_ups)))
    record = tx.edit()
    record.group = None
    for member in record.members:
        member.playing, member.absent = member.playing and not member.absent, False


def kept(record: RoomRecord) -> KeptGroup:
    if record.group is None:
        raise Refusal("not-kept")
    return record.group


async def as_configure(
    store: Store, room: RoomState, sender: str, load: commands.LoadSetUp
) -> commands.Configure:
    """Reads a saved set-up. `configure` then refuses any secret, if the sender has stopped moderating."""
    if sender != room.record.host:
        raise Refusal("host-only")
    saved = _saved(room.record, load.number)
    try:
        value = await store.room_value(room.id, _key(load.number))
    except StoreError:
        raise Refusal("not-saved") from None
    if value is None:
        raise Refusal("no-set-up")
    stored = msgspec.json.decode(value, type=_StoredSetUp)
    whole = room.record.moderating and stored.author == sender
    options = stored.options if whole else rules_named(saved.rules).unmoderated_options(stored.options)
    return commands.Configure(load.id, saved.rules, options, replace=True)


def _delete(tx: RoomTransaction) -> None:
    """A room with nobody in it is never served again. The hub then erases its rows, a few at a time."""
    tx.clear_game()
    tx.record = RoomRecord(tx.record.rules, opener=tx.record.opener)
    tx.values |= {KEPT: None, DELETED: b""}


def _save(tx: RoomTransaction, host: Member, name: str) -> None:
    """It replaces the set-up of the same name."""
    record, set_ups = tx.record, kept(tx.record).set_ups
    same = next((it for it in set_ups if fold(it.name) == fold(name)), None)
    if same is None and len(set_ups) >= MOST_SET_UPS:
        raise Refusal("set-ups-full", str(MOST_SET_UPS))
    _, options = settings.checked_options(
        record.rules, {}, record.options.get(record.rules, {}), finished=True
    )
    tx.count_as_post(host)
    saved = SavedSetUp(same.number if same else _number_for(name), name, record.rules)
    _set_saved(tx, saved, _StoredSetUp(options, host.id))


def _number_for(name: str) -> int:
    """It follows from the name alone, so a late tap can't load another set-up, and it counts nothing."""
    return int(keys.digest(fold(name))[:7], 16) + 1


def _set_saved(tx: RoomTransaction, saved: SavedSetUp, stored: _StoredSetUp | None) -> None:
    group = kept(tx.record)
    others = [it for it in group.set_ups if it.number != saved.number]
    tx.edit().group = replace(group, set_ups=[saved, *others] if stored else others)
    tx.values[_key(saved.number)] = msgspec.json.encode(stored) if stored else None


def _saved(record: RoomRecord, number: int) -> SavedSetUp:
    for saved in kept(record).set_ups:
        if saved.number == number:
            return saved
    raise Refusal("no-set-up")


def _key(number: int) -> str:
    return f"set-up/{number}"
