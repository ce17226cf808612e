"""The devices that have opened each seat. They all share the seat's token, and so must know of each other.

A seat that was let in on somebody else's word may be in that person's hands. So the table hears of each
further device, and is reminded at every deal. A newcomer to it chooses whether the other devices stay.
"""

from msgspec.structs import replace

from moonmoot.protocol.commands import DeviceId
from moonmoot.rooms import keys
from moonmoot.rooms.state.record import Device, Member
from moonmoot.rooms.state.transaction import RoomTransaction

MOST_DEVICES = 10


def digest_of(device: DeviceId | None) -> str:
    """Clients that don't say which device they are count as one."""
    return keys.digest(device.secret) if device else ""


def stored(device: DeviceId | None, now: int) -> Device:
    return Device(digest_of(device), device.name if device else "", now)


def is_known(member: Member, device: DeviceId | None) -> bool:
    if not (device or member.devices or member.let_in_by):  # there is nobody to tell, so nothing is stored
        return True
    digest = digest_of(device)
    return any(it.digest == digest for it in member.devices)


def add(tx: RoomTransaction, member_id: str, device: DeviceId | None) -> None:
    if is_known(tx.record.member(member_id), device):
        return
    member = tx.edit().member(member_id)
    if member.devices:
        tx.services.new_devices[f"{tx.room.id}/{member.id}"].spend()
    if member.let_in_by:
        tx.notice("device-added", member.name)
    member.devices = [*member.devices, _numbered(member, stored(device, tx.now))][-MOST_DEVICES:]


def start_afresh(member: Member, device: Device) -> None:
    member.devices = [_numbered(member, device)]


def remind_the_table(tx: RoomTransaction) -> None:
    for member in tx.record.members:
        if member.seat and member.let_in_by:
            tx.notice("still-let-in", member.name, member.let_in_by)


def _numbered(member: Member, device: Device) -> Device:
    member.devices_seen += 1
    return replace(device, number=member.devices_seen)
