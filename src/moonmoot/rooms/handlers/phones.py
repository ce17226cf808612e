"""Players who have no phone, and share a carrier's.

A carrier's device can see each of its passengers' secrets. So only a new member can become a passenger, and
the table is told whenever a seat comes within reach of another device.
"""

from typing import assert_never

from moonmoot.engine import inputs
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import SHARES_PHONE
from moonmoot.engine.prompts import Answer
from moonmoot.protocol.commands import PassAgain, PassOn, PhoneCommand, ReadyTogether
from moonmoot.rooms.state.phones import carriers_in, not_yet_ready, phone_of, players_on, sharing_problem
from moonmoot.rooms.state.record import Member, RoomRecord
from moonmoot.rooms.state.transaction import RoomTransaction


def check_has_phone(member: Member) -> None:
    if member.carrier:
        raise Refusal("has-no-phone", member.name)


def check_carries(sender: Member, passenger: Member) -> None:
    if sender.id != passenger.carrier:
        raise Refusal("not-your-passenger", passenger.name)


def check_room_for_one_more(record: RoomRecord) -> None:
    if not record.next_rules.guide.shares_phones:
        raise Refusal("no-shared-phones")
    if len(record.players) >= record.capacity:
        raise Refusal("table-full")


def put_on_phone(tx: RoomTransaction, member: Member, carrier_id: str) -> None:
    carrier = tx.edit().member(carrier_id)
    if carrier.bot or carrier.carrier or carrier is member or (carrier.account and not carrier.devices):
        raise Refusal("has-no-phone", carrier.name)
    member.carrier, member.absent = carrier.id, carrier.absent
    member.void_keys()


def set_carrier(tx: RoomTransaction, member_id: str, carrier: str) -> None:
    record = tx.edit()
    member = record.member(member_id)
    if not member.carrier:
        raise Refusal("has-own-phone", member.name)
    dealt = record.in_game and member.seat
    if dealt and member.carrier not in (carrier, record.host) and member.carrier in tx.presence.online:
        raise Refusal("phone-in-use", member.name)
    if member.carrier != carrier:
        put_on_phone(tx, member, carrier)


def move_to_own_phone(tx: RoomTransaction, member: Member) -> None:
    if member.carrier:
        member.carrier = None
        tx.notice("own-phone", member.name)


def prepare_to_deal(tx: RoomTransaction) -> None:
    _reassign_stranded(tx)
    if problem := sharing_problem(tx.record):
        raise Refusal(*problem)


def _reassign_stranded(tx: RoomTransaction) -> None:
    """Those whose carrier has left go to the host's phone, but not by themselves while they have secrets."""
    record = tx.edit()
    present = {member.id for member in record.members}
    for member in record.members:
        if member.carrier and member.carrier not in present:
            member.void_keys()
            if not (record.in_game and member.seat):
                member.carrier = record.host


def follow_changes(tx: RoomTransaction) -> None:
    """After any change to the members: tell the table who shares with whom, and the game which seats do."""
    record = tx.record
    if not any(member.carrier for member in (*record.members, *tx.room.record.members)):
        return
    _reassign_stranded(tx)
    if not record.in_game or not record.people:
        return
    _announce_sharing(tx)
    on_phones = {seat for carrier in carriers_in(record) for seat in players_on(record, tx.game, carrier)}
    seats = on_phones.difference(record.stand_ins)
    if seats != tx.game.all(SHARES_PHONE).keys():
        tx.play(inputs.Share(tuple(sorted(seats))))


def _seats_on_phone(record: RoomRecord, carrier: Member) -> set[tuple[str | None, str | None]]:
    """Each seat that the carrier's phone opens for a passenger, with the token if somebody let it in."""
    return {(it.seat, carrier.let_in_by and carrier.token) for it in record.passengers(carrier)}


def _announce_sharing(tx: RoomTransaction) -> None:
    before = (
        {}
        if tx.game_cleared
        else {it.id: _seats_on_phone(tx.room.record, it) for it in tx.room.record.people}
    )
    for carrier in tx.edit().people:
        if not _seats_on_phone(tx.record, carrier) - before.get(carrier.id, set()):
            continue
        if not tx.rules.guide.shares_phones:
            raise Refusal("no-shared-phones")
        if tx.record.moderates(carrier):
            raise Refusal("moderators-phone")
        carrier.void_keys()  # one that the host made earlier would now reveal these seats
        for passenger in tx.record.passengers(carrier):
            tx.notice("shares-phone" if tx.game_cleared else "changed-phone", passenger.name, carrier.name)


def handle(tx: RoomTransaction, sender: Member, command: PhoneCommand) -> None:
    carrier, record, state = sender.carrier or sender.id, tx.record, tx.game
    if carrier not in carriers_in(record):
        raise Refusal("phone-not-shared")
    if command.phase != state.phase.serial:
        raise Refusal("phase-over")
    match command:
        case PassOn(member=member):
            if phone_of(record, state, carrier).awaited[:1] != [member]:
                raise Refusal("turn-over")
            tx.play(inputs.EndTurn(record.member(member).seat or ""))
        case PassAgain():
            tx.play(inputs.GoRound(tuple(players_on(record, state, carrier))))
        case ReadyTogether():
            ready = Answer(tx.rules.phases[state.phase.name].ready)
            for seat in not_yet_ready(record, state, carrier):
                if tx.game.phase is state.phase and not tx.game.ending:
                    tx.play(inputs.Move(seat, state.prompts[seat].id, ready))
        case _:
            assert_never(command)
