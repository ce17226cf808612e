"""Coming, going, and who hosts."""

from itertools import count

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Remove, Rename, Vacate
from moonmoot.engine.marks import AWAY
from moonmoot.rooms import keys
from moonmoot.rooms.state.record import Member, Record
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import admit_name, fold

MOST_MEMBERS = 60


def enrol(record: Record, name: str, token: str | None) -> Member:
    if len(record.members) >= MOST_MEMBERS:
        raise Refusal("room-full")
    name = admit_name(name, (member.name for member in record.members))
    record.joined += 1
    member = Member(f"m{record.joined}", name, token and keys.digest(token))
    record.members.append(member)
    return member


def join(draft: RoomTransaction, name: str, password: str, token: str) -> None:
    record = draft.edit()
    if record.locked:
        raise Refusal("room-locked")
    check_password(draft, password)
    enrol(record, name, token)


def check_password(draft: RoomTransaction, password: str) -> None:
    if draft.record.password and draft.record.password != keys.password_digest(password, draft.room):
        raise Refusal("wrong-password")


def rename(draft: RoomTransaction, sender: Member, name: str) -> None:
    """During a game everybody is told, since they have claims and votes to follow."""
    others = [member.name for member in draft.record.members if member.id != sender.id]
    if sender.seat and draft.in_game:
        others += [player.name for player in draft.game.players if player.seat != sender.seat]
    name = draft.edit().member(sender.id).name = admit_name(name, others)
    if sender.seat and draft.in_game and name != sender.name:
        draft.services.posts[sender.token or sender.id].spend()
        if sender.seat != MODERATOR:
            if draft.game.get(AWAY, sender.seat):
                raise Refusal("not-during-a-game")
            draft.play(Rename(sender.seat, name, same_player=True))
        draft.notice("renamed", sender.name, name)


def add_bot(draft: RoomTransaction) -> None:
    record = draft.edit()
    if len(record.players) >= record.capacity:
        raise Refusal("table-full")
    taken = {fold(member.name) for member in record.members}
    names = Catalogue().entries["bots.names"].split()
    candidates = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in names)
    bot = enrol(record, next(name for name in candidates if fold(name) not in taken), None)
    bot.house = record.free_house()


def depart(draft: RoomTransaction, member_id: str, reason: str, seat_becomes: type[Remove | Vacate]) -> None:
    record = draft.edit()
    member = record.member(member_id)
    record.members.remove(member)
    draft.retire_token(member, reason)
    if record.narrator == member.id:
        record.narrator = None
    if not record.people:
        draft.put_game_away()
        return
    seat = member.seat or ""
    if draft.in_game and seat == MODERATOR:
        draft.play(Vacate(seat))
    elif draft.in_game and seat in draft.game.seats and not draft.game.get(AWAY, seat):
        played_on = seat_becomes is Vacate and seat in record.stand_ins
        if not played_on:
            draft.play(seat_becomes(seat))
    if record.host == member.id:
        make_host(draft, max(record.people, key=lambda heir: heir.id in draft.presence.online).id)


def make_host(draft: RoomTransaction, member_id: str) -> None:
    member = draft.record.member(member_id)
    if member.bot:
        raise Refusal("not-a-bot")
    if member.id != draft.record.host:
        record = draft.edit()
        record.host = member.id
        record.stop_moderating()
        draft.notice("new-host", member.name)


def claim_host(draft: RoomTransaction, sender: Member) -> None:
    if not draft.host_is_gone:
        raise Refusal("host-present")
    make_host(draft, sender.id)
