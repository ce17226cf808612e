"""Coming, going, changing devices, and who hosts."""

from itertools import count

import segno

from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Remove
from moonmoot.engine.marks import AWAY
from moonmoot.rooms import keys
from moonmoot.rooms.draft import Draft
from moonmoot.rooms.messages import SeatKey
from moonmoot.rooms.record import Member, Record
from moonmoot.rules import rules_named
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import admit_name, fold

MOST_MEMBERS = 60
SEAT_KEY_LIFE = 10 * 60_000


def enrol(record: Record, name: str, token: str | None) -> Member:
    if len(record.members) >= MOST_MEMBERS:
        raise Refusal("room-full")
    name = admit_name(name, (member.name for member in record.members))
    record.joined += 1
    member = Member(f"m{record.joined}", name, token and keys.digest(token))
    record.members.append(member)
    return member


def join(draft: Draft, name: str, token: str) -> None:
    if draft.record.locked:
        raise Refusal("room-locked")
    enrol(draft.edit(), name, token)


def add_bot(draft: Draft) -> None:
    record = draft.edit()
    if len(record.players) >= rules_named(record.rules).guide.most:
        raise Refusal("table-full")
    taken = {fold(member.name) for member in record.members}
    names = Catalogue().entries["bots.names"].split()
    candidates = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in names)
    enrol(record, next(name for name in candidates if fold(name) not in taken), None)


def depart(draft: Draft, member_id: str, reason: str) -> None:
    record = draft.edit()
    member = record.member(member_id)
    record.members.remove(member)
    draft.retire_token(member, reason)
    if record.narrator == member.id:
        record.narrator = None
    if not record.people:
        draft.put_game_away()
        return
    if member.seat and draft.state and draft.in_game and not draft.state.get(AWAY, member.seat):
        draft.play(Remove(member.seat))
    if record.host == member.id:
        make_host(draft, max(record.people, key=lambda heir: heir.id in draft.presence.online).id)


def make_host(draft: Draft, member_id: str) -> None:
    member = draft.record.member(member_id)
    if member.bot:
        raise Refusal("not-a-bot")
    if member.id != draft.record.host:
        draft.edit().host = member.id
        draft.notice("new-host", member.name)


def claim_host(draft: Draft, sender: Member) -> None:
    claimable = draft.presence.claimable
    if claimable is None or draft.now < claimable:
        raise Refusal("host-present")
    make_host(draft, sender.id)


def reorder(draft: Draft, order: tuple[str, ...]) -> None:
    """Put these members in this order, in the places that they hold between them."""
    record = draft.edit()
    if len(set(order)) != len(order) or not set(order) <= {member.id for member in record.members}:
        raise Refusal("bad-order")
    moved = iter([record.member(member_id) for member_id in order])
    record.members = [next(moved) if member.id in order else member for member in record.members]


def issue_seat_key(draft: Draft, sender: Member, member_id: str) -> None:
    member = draft.edit().member(member_id)
    if member.id != sender.id:
        if sender.id != draft.record.host:
            raise Refusal("host-only")
        if member.bot:
            raise Refusal("not-a-bot")
        if member.id in draft.presence.online:
            raise Refusal("still-online")
        # The key opens that seat's secrets, so everybody is told that it exists.
        draft.notice("seat-key-issued", sender.name, member.name)
    key = keys.new_seat_key()
    member.seat_key, member.seat_key_expires = keys.digest(key), draft.now + SEAT_KEY_LIFE
    link = f"{draft.link}#key={key}"
    qr = segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
    draft.seat_key = SeatKey(key, link, qr, member.seat_key_expires)


def claim_seat(draft: Draft, key: str, token: str) -> None:
    wanted = keys.digest(keys.as_typed(key))
    for member in draft.edit().members:
        if member.seat_key == wanted and draft.now < member.seat_key_expires:
            draft.retire_token(member, "moved")
            member.token, member.seat_key = keys.digest(token), None
            return
    raise Refusal("bad-key")
