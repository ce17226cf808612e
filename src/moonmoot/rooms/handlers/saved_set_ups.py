"""Saving, loading and forgetting the set-ups of a kept room."""

import msgspec
from msgspec.structs import replace

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.protocol import commands
from moonmoot.protocol.room_view import SavedSetUp
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import settings
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.rules import rules_named
from moonmoot.store.interface import StoreError
from moonmoot.store.store import Store
from moonmoot.text.names import fold

MOST_SET_UPS = 30


class _StoredSetUp(msgspec.Struct):
    options: Options
    author: str
    """The one member who may get its secret options back, and only as a moderator."""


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


def save(tx: RoomTransaction, host: Member, name: str) -> None:
    """It replaces the set-up of the same name."""
    record, set_ups = tx.record, tx.record.kept_group().set_ups
    same = next((it for it in set_ups if fold(it.name) == fold(name)), None)
    if same is None and len(set_ups) >= MOST_SET_UPS:
        raise Refusal("set-ups-full", str(MOST_SET_UPS))
    _, options = settings.checked_options(
        record.rules, {}, record.options.get(record.rules, {}), finished=True
    )
    tx.count_as_post(host)
    saved = SavedSetUp(same.number if same else _number_for(name), name, record.rules)
    _set_saved(tx, saved, _StoredSetUp(options, host.id))


def forget(tx: RoomTransaction, number: int) -> None:
    _set_saved(tx, _saved(tx.record, number), None)


def forget_all(tx: RoomTransaction) -> None:
    for saved in tx.record.kept_group().set_ups:
        _set_saved(tx, saved, None)


def _number_for(name: str) -> int:
    """It follows from the name alone, so a late tap can't load another set-up, and it counts nothing."""
    return int(keys.digest(fold(name))[:7], 16) + 1


def _set_saved(tx: RoomTransaction, saved: SavedSetUp, stored: _StoredSetUp | None) -> None:
    group = tx.record.kept_group()
    others = [it for it in group.set_ups if it.number != saved.number]
    tx.edit().group = replace(group, set_ups=[saved, *others] if stored else others)
    tx.values[_key(saved.number)] = msgspec.json.encode(stored) if stored else None


def _saved(record: RoomRecord, number: int) -> SavedSetUp:
    for saved in record.kept_group().set_ups:
        if saved.number == number:
            return saved
    raise Refusal("no-set-up")


def _key(number: int) -> str:
    return f"set-up/{number}"
