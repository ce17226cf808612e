"""Getting a seat back on a device that has no key to it, with the approval of somebody in the room.

The device is given a token that works only once the request is approved, so no approver ever holds a key. An
approver could still let in a second device of their own. So everybody is told, and the device that had the
seat can take it back without asking.
"""

import secrets

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import AnswerRequest, DeviceId
from moonmoot.protocol.messages import PendingTicket
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import access, known_devices, membership
from moonmoot.rooms.state.record import Member, SeatRequest
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.names import fold


def ask(tx: RoomTransaction, name: str, password: str, device: DeviceId | None) -> PendingTicket:
    """A seat has one request at a time, so a new one replaces the old."""
    membership.check_password(tx, password)
    record, token = tx.edit(), keys.new_id()
    member = next((member for member in record.people if fold(member.name) == fold(name)), None)
    if member is None:
        raise Refusal("no-such-name")
    if member.account:
        raise Refusal("has-an-account", member.name)
    _check_offline(tx, member)
    allowed, needed = record.approvers(member)
    if not allowed:
        raise Refusal("nobody-to-ask")
    tx.services.seat_requests[tx.room.id].spend()
    life = tx.rules.pace.seat_request_life
    member.request = SeatRequest(keys.digest(token), str(1000 + secrets.randbelow(9000)), tx.now + life)
    member.request.device = known_devices.stored(device, tx.now)
    return PendingTicket(token, member.request.number, [it.name for it in allowed], needed)


def answer(tx: RoomTransaction, sender: Member, command: AnswerRequest) -> None:
    record = tx.edit()
    member = record.member(command.member)
    request, (allowed, needed) = member.request, record.approvers(member)
    if request is None or request.number != command.number or request.expires <= tx.now:
        raise Refusal("request-ended")
    if sender.id not in [it.id for it in allowed] and (command.approve or sender.id != member.id):
        raise Refusal("not-a-helper")
    if not command.approve:
        member.request = None
        return
    _check_offline(tx, member)
    if member.id == record.host and not record.in_game and not tx.host_is_gone:
        raise Refusal("host-just-left", member.name)  # or a stranger could join and take the host's seat
    approvers = [it for it in allowed if it.id in (*request.approved_by, sender.id)]
    request.approved_by = [it.id for it in approvers]
    if len(approvers) < needed:
        return
    named = next((it for it in approvers if it.id == record.host), sender)
    access.let_in(tx, member, request.token, named.name)
    known_devices.start_afresh(member, request.device)
    tx.notice("let-back-in", member.name, named.name)


def _check_offline(tx: RoomTransaction, member: Member) -> None:
    if member.id in tx.presence.online:
        raise Refusal("seat-in-use", member.name)
