"""Getting a seat back on a device that has no key to it, with the help of somebody in the room.

The device is given a token that opens nothing until the request is approved, so no helper ever holds a key.
A helper could still let in a second device of their own. So everybody is told, and the device that had the
seat can take it back without asking.
"""

import secrets

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import AnswerRequest
from moonmoot.protocol.messages import PendingTicket
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import membership
from moonmoot.rooms.handlers.access import replace_token
from moonmoot.rooms.state.record import FormerToken, Member, Record, SeatRequest
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.names import fold

TAKING_BACK_LASTS = 14 * 24 * 3_600_000


def helpers(record: Record, member: Member) -> tuple[list[Member], int]:
    """Who may approve a request for this member's seat, and how many of them must.

    In a game, the seat of a host or a moderator needs two players, so that no one player can take it.
    """
    others = [other for other in record.people if other.id != member.id]
    if not _leads(record, member):
        return [other for other in others if _leads(record, other)], 1
    if not record.in_game:
        return others, 1
    seated = [other for other in others if other.seat]
    return seated, 2 if len(seated) > 1 else 1


def ask(draft: RoomTransaction, name: str, password: str, token: str) -> PendingTicket:
    """A seat has one request at a time, so a new one ends the last."""
    membership.check_password(draft, password)
    record = draft.edit()
    member = next((member for member in record.people if fold(member.name) == fold(name)), None)
    if member is None:
        raise Refusal("no-such-name")
    if member.account:
        raise Refusal("has-an-account", member.name)
    _check_offline(draft, member)
    able, needed = helpers(record, member)
    if not able:
        raise Refusal("nobody-to-ask")
    draft.services.seat_requests[draft.room].spend()
    life = draft.rules.pace.seat_request_life
    member.request = SeatRequest(keys.digest(token), str(1000 + secrets.randbelow(9000)), draft.now + life)
    return PendingTicket(token, member.request.number, [helper.name for helper in able], needed)


def answer(draft: RoomTransaction, sender: Member, command: AnswerRequest) -> None:
    record = draft.edit()
    member = record.member(command.member)
    request, (able, needed) = member.request, helpers(record, member)
    if request is None or request.number != command.number or request.expires <= draft.now:
        raise Refusal("request-ended")
    if sender.id not in [helper.id for helper in able] and (command.approve or sender.id != member.id):
        raise Refusal("not-a-helper")
    if not command.approve:
        member.request = None
        return
    _check_offline(draft, member)
    if member.id == record.host and not record.in_game and not draft.host_is_gone:
        raise Refusal("host-just-left", member.name)  # anybody can join a lobby, and approve of themselves
    approvers = [helper for helper in able if helper.id in (*request.approved_by, sender.id)]
    request.approved_by = [helper.id for helper in approvers]
    if len(approvers) < needed:
        return
    # Only the first device can take the seat back, or one that was let in wrongly would keep a way in.
    if member.token and not (member.former and draft.now < member.former.expires):
        member.former = FormerToken(member.token, sender.name, draft.now + TAKING_BACK_LASTS)
    replace_token(draft, member, request.token, "seat-lost")
    draft.notice("let-back-in", member.name, sender.name)


def _leads(record: Record, member: Member) -> bool:
    return member.id == record.host or (record.in_game and member.seat == MODERATOR)


def _check_offline(draft: RoomTransaction, member: Member) -> None:
    if member.id in draft.presence.online:
        raise Refusal("seat-in-use", member.name)
