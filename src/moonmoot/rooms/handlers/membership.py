"""Joining, leaving, names, and who hosts."""

from itertools import count

from msgspec.structs import replace

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Remove, Rename, Vacate
from moonmoot.engine.marks import AWAY, DEAD
from moonmoot.protocol.commands import Command, HostCommand
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import keeping, phones, subscribing
from moonmoot.rooms.state.drafts import drafts_key
from moonmoot.rooms.state.faces import free_face
from moonmoot.rooms.state.reading import reading_key
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.threads import ANYBODY
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.look_alikes import look_alike, refuse_look_alikes
from moonmoot.text.names import admit_name, fold
from moonmoot.text.nicknames import admit_new_name

MOST_MEMBERS = 60


def add_member(record: RoomRecord, name: str, token: str | None) -> Member:
    if len(record.members) >= MOST_MEMBERS:
        raise Refusal("room-full")
    taken = [member.name for member in record.members]
    refuse_look_alikes(name := admit_new_name(name, taken), taken)
    record.joined += 1
    member = Member(f"m{record.joined}", name, token and keys.digest(token), face=free_face(record))
    record.members.append(member)
    return member


def join(
    tx: RoomTransaction, name: str, password: str, token: str, account: str | None, playing: bool
) -> None:
    if account and tx.record.account_holder(account):
        return
    if tx.record.locked:
        raise Refusal("room-locked")
    check_password(tx, password)
    member = add_member(tx.edit(), name, token)
    member.account, member.playing = account, playing
    member.last_here = tx.now


def check_password(tx: RoomTransaction, password: str) -> None:
    if tx.record.password and tx.record.password != keys.password_digest(password, tx.room.id):
        raise Refusal("wrong-password")


def rename(tx: RoomTransaction, sender: Member, name: str) -> None:
    """During a game everybody is told, so that they can still follow claims and votes."""
    others = [member.name for member in tx.record.members if member.id != sender.id]
    if sender.seat and tx.record.in_game:
        others += [player.name for player in tx.game.players if player.seat != sender.seat]
    admit = admit_name if fold(name) == fold(sender.name) else admit_new_name
    name = tx.edit().member(sender.id).name = admit(name, others)
    refuse_look_alikes(name, (other for other in others if not look_alike(other, sender.name)))
    if sender.seat and tx.record.in_game and name != sender.name:
        tx.count_as_post(sender)
        if sender.seat != MODERATOR:
            # A dead player's new name would be a message to the living.
            if tx.game.get(AWAY, sender.seat) or tx.game.get(DEAD, sender.seat):
                raise Refusal("not-during-a-game")
            tx.play(Rename(sender.seat, name, same_player=True))
        tx.notice("renamed", sender.name, name)


def set_reading(tx: RoomTransaction, sender: Member, reading: bool) -> None:
    """During a game it could be a signal, so it is dropped."""
    if not tx.record.in_game:
        tx.edit().member(sender.id).reading = reading


def add_bot(tx: RoomTransaction) -> None:
    record = tx.edit()
    if len(record.players) >= record.capacity:
        raise Refusal("table-full")
    taken = [member.name for member in record.members]
    names = Catalogue().entries["bots.names"].split()
    candidates = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in names)
    free = (name for name in candidates if not any(look_alike(name, other) for other in taken))
    bot = add_member(record, next(free), None)
    bot.house = record.free_house()


def add_without_phone(tx: RoomTransaction, name: str, carrier: str) -> None:
    record = tx.edit()
    phones.check_room_for_one_more(record)
    phones.put_on_phone(tx, add_member(record, name, keys.new_id()), carrier)


def remove_member(tx: RoomTransaction, member_id: str, reason: str, on_seat: type[Remove | Vacate]) -> None:
    record = tx.edit()
    member = record.member(member_id)
    subscribing.end_subscriptions(tx, member)
    tx.values |= {drafts_key(member.id): None, reading_key(member.id): None}
    record.members.remove(member)
    tx.retire_token(member, reason)
    if record.narrator == member.id:
        record.narrator = None
    if not record.people:
        if record.group:
            keeping.release(tx)
        tx.clear_game()
        return
    seat = member.seat or ""
    if tx.record.in_game and seat == MODERATOR:
        tx.play(Vacate(seat))
    elif tx.record.in_game and seat in tx.game.seats and not tx.game.get(AWAY, seat):
        bot_plays_on = on_seat is Vacate and seat in record.stand_ins
        if not bot_plays_on:
            tx.play(on_seat(seat))
    if record.host == member.id:
        make_host(tx, _next_host(record, tx.presence.online).id)
    _pass_on_keeping(tx, member.id)


def _next_host(record: RoomRecord, online: list[str]) -> Member:
    """They may inherit a kept room too, so a regular who is away comes before a stranger who is here."""
    return max(
        record.people, key=lambda it: (record.is_keeper(it.id), record.is_trusted(it), it.id in online)
    )


def hand_over(tx: RoomTransaction, host: Member, member_id: str) -> None:
    make_host(tx, member_id)
    if host.doubted_until <= tx.now:
        _pass_on_keeping(tx, host.id)


def _pass_on_keeping(tx: RoomTransaction, giver: str) -> None:
    if (group := tx.record.group) and group.keeper == giver:
        tx.edit().group = replace(group, keeper=tx.record.host)


def make_host(tx: RoomTransaction, member_id: str) -> None:
    member = tx.record.member(member_id)
    if member.bot:
        raise Refusal("not-a-bot")
    phones.check_has_phone(member)
    if member.id != tx.record.host:
        record = tx.edit()
        record.host = member.id
        record.stop_moderating()
        record.void_issued_keys()
        tx.notice("new-host", member.name)


def shows_host_present(tx: RoomTransaction, sender: Member, command: Command) -> bool:
    return sender.id == tx.record.host and (isinstance(command, HostCommand) or _is_public(tx))


def note_account_seen(tx: RoomTransaction, sender: Member) -> None:
    """An account has no socket to show that it is there, and its room may leave memory between its moves."""
    if tx.now >= (sender.account_seen or 0) + 60_000 and not tx.rules.pace.players_stay and _is_public(tx):
        for member in tx.edit().members:  # they may just have left
            if member.id == sender.id:
                member.account_seen = tx.now


def _is_public(tx: RoomTransaction) -> bool:
    """True if everybody can see that something was just done. A secret move must not reveal its time."""
    before = tx.room.game_state
    by_day = before is not None and not before.ending and before.phase.sky != "night"
    public = any(it.reaches(None) for it in tx.events) or any(it.thread.reader == ANYBODY for it in tx.posts)
    return by_day and public


def claim_host(tx: RoomTransaction, sender: Member) -> None:
    record = tx.record
    if not (tx.host_is_gone or (record.is_keeper(sender.id) and not record.in_game)):
        raise Refusal("host-present")
    if not record.is_trusted(sender):
        raise Refusal("regulars-only")
    make_host(tx, sender.id)
