"""Tokens, and the keys and links that open a member's seat on another device.

A key or a link reveals that seat's secrets, so everybody is told when the host makes one for somebody else.
A host who is not moderating must wait until the game ends, unless the game's pace allows it sooner.
"""

import segno

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.messages import SeatKey
from moonmoot.rooms import keys
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.transaction import RoomTransaction

SEAT_KEY_LIFE = 10 * 60_000


def authenticate(record: RoomRecord, token: str, now: int) -> str:
    """The id of the member who has this token, or a refusal that says why it doesn't work."""
    digest = keys.digest(token)
    for member in record.members:
        if member.token == digest:
            return member.id
        if member.request and member.request.token == digest and now < member.request.expires:
            raise Refusal("not-yet-approved")
        if member.former and member.former.token == digest and now < member.former.expires:
            raise Refusal("seat-given", member.former.approver)
    raise Refusal(record.departed.get(digest, "unknown-seat"))


def issue_seat_key(tx: RoomTransaction, sender: Member, member_id: str) -> SeatKey:
    member = _authorize(tx, sender, member_id, "seat-key-issued")
    if member.id != sender.id and member.id in tx.presence.online:
        raise Refusal("still-online")
    key = keys.new_seat_key()
    member.seat_key, member.seat_key_expires = keys.digest(key), tx.now + SEAT_KEY_LIFE
    link = f"{tx.services.public_url}/{tx.room.code}#key={key}"
    qr = segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
    return SeatKey(key, link, qr, member.seat_key_expires)


def claim_seat(tx: RoomTransaction, key: str) -> str:
    """Gives the seat's new token. `key` is a seat key, or a token that lost its seat to a request."""
    wanted, token = keys.digest(keys.as_typed(key)), keys.new_id()
    for member in tx.edit().members:
        if member.seat_key == wanted and tx.now < member.seat_key_expires:
            replace_token(tx, member, keys.digest(token), "moved")
            return token
        if member.former and member.former.token == keys.digest(key) and tx.now < member.former.expires:
            member.former = None
            replace_token(tx, member, keys.digest(token), "seat-lost")
            tx.notice("seat-taken-back", member.name)
            return token
    raise Refusal("bad-key")


def reissue_link(tx: RoomTransaction, sender: Member, member_id: str) -> str:
    member, token = _authorize(tx, sender, member_id, "link-reissued"), keys.new_id()
    moderates = tx.record.moderating or (tx.record.in_game and sender.seat == MODERATOR)
    if member.id != sender.id and not (tx.rules.pace.host_reopens_seats or moderates):
        raise Refusal("link-outlasts-the-deal", member.name)
    replace_token(tx, member, keys.digest(token), "reissued")
    return f"{tx.services.public_url}/room/{tx.room.id}#token={token}"


def _authorize(tx: RoomTransaction, sender: Member, member_id: str, notice: str) -> Member:
    """The member, if the sender may open their seat."""
    member = tx.edit().member(member_id)
    if member.id != sender.id:
        if sender.id != tx.record.host:
            raise Refusal("host-only")
        if member.bot:
            raise Refusal("not-a-bot")
        if member.account:  # they would play on, and not notice that somebody else was in their seat
            raise Refusal("has-an-account", member.name)
        if member.seat and tx.record.in_game and sender.seat != MODERATOR:
            if member.seat == MODERATOR:
                raise Refusal("moderators-seat")
            if not tx.rules.pace.host_reopens_seats:
                raise Refusal("seat-holds-secrets", member.name)
        tx.notice(notice, sender.name, member.name)
    return member


def replace_token(tx: RoomTransaction, member: Member, digest: str, reason: str) -> None:
    tx.retire_token(member, reason)
    member.token, member.seat_key, member.request = digest, None, None
