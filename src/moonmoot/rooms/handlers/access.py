"""Getting back into a seat from another device.

A key or a link opens that seat's secrets, so everybody is told when the host makes one for somebody else.
A host who is not moderating must wait for the game to end, unless it is played by post and would take days.
"""

import segno

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.messages import SeatKey
from moonmoot.rooms import keys
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.transaction import RoomTransaction

SEAT_KEY_LIFE = 10 * 60_000


def issue_seat_key(draft: RoomTransaction, sender: Member, member_id: str) -> None:
    member = _holder(draft, sender, member_id, "seat-key-issued")
    if member.id != sender.id and member.id in draft.presence.online:
        raise Refusal("still-online")
    key = keys.new_seat_key()
    member.seat_key, member.seat_key_expires = keys.digest(key), draft.now + SEAT_KEY_LIFE
    link = f"{draft.link}#key={key}"
    qr = segno.make_qr(link).svg_data_uri(light="white", omitsize=True)
    draft.seat_key = SeatKey(key, link, qr, member.seat_key_expires)


def claim_seat(draft: RoomTransaction, key: str, token: str) -> None:
    """The key is a seat key, or a token that lost its seat to a request."""
    wanted = keys.digest(keys.as_typed(key))
    for member in draft.edit().members:
        if member.seat_key == wanted and draft.now < member.seat_key_expires:
            replace_token(draft, member, keys.digest(token), "moved")
            return
        if member.former and member.former.token == keys.digest(key) and draft.now < member.former.expires:
            member.former = None
            replace_token(draft, member, keys.digest(token), "seat-lost")
            draft.notice("seat-taken-back", member.name)
            return
    raise Refusal("bad-key")


def reissue_link(draft: RoomTransaction, sender: Member, member_id: str) -> None:
    member, token = _holder(draft, sender, member_id, "link-reissued"), keys.new_id()
    moderates = draft.record.moderating or (draft.in_game and sender.seat == MODERATOR)
    if member.id != sender.id and not (draft.rules.pace.host_reopens_seats or moderates):
        raise Refusal("link-outlasts-the-deal", member.name)
    replace_token(draft, member, keys.digest(token), "reissued")
    draft.personal_link = f"{draft.services.public_url}/room/{draft.room}#token={token}"


def _holder(draft: RoomTransaction, sender: Member, member_id: str, notice: str) -> Member:
    member = draft.edit().member(member_id)
    if member.id != sender.id:
        if sender.id != draft.record.host:
            raise Refusal("host-only")
        if member.bot:
            raise Refusal("not-a-bot")
        if member.account:  # they would play on, and not notice that somebody else was in their seat
            raise Refusal("has-an-account", member.name)
        if member.seat and draft.in_game and sender.seat != MODERATOR:
            if member.seat == MODERATOR:
                raise Refusal("moderators-seat")
            if not draft.rules.pace.host_reopens_seats:
                raise Refusal("seat-holds-secrets", member.name)
        draft.notice(notice, sender.name, member.name)
    return member


def replace_token(draft: RoomTransaction, member: Member, digest: str, reason: str) -> None:
    draft.retire_token(member, reason)
    member.token, member.seat_key, member.request = digest, None, None
