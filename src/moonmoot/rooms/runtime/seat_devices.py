"""Which device each connection is on, and telling those that hold a seat about each other."""

from collections import Counter
from typing import NamedTuple

from moonmoot.engine.facts import Fact
from moonmoot.protocol.messages import Devices, DeviceView, Hello
from moonmoot.rooms.handlers.known_devices import digest_of
from moonmoot.rooms.runtime.delivery import Listener, Listeners, encode
from moonmoot.rooms.state.room_state import RoomState


class _ConnectedDevice(NamedTuple):
    device: str
    new_token: str | None


class SeatDevices:
    def __init__(self, room: RoomState, listeners: Listeners) -> None:
        self._room, self._listeners = room, listeners
        self._connected: dict[Listener, _ConnectedDevice] = {}
        """Only the connections that name their device, or whose token has been traded for another."""
        self._ties = self._current_ties()

    def arrived(self, listener: Listener, member: str, hello: Hello, token: str) -> None:
        if hello.device or token != hello.token:
            self._connected[listener] = _ConnectedDevice(
                digest_of(hello.device), None if token == hello.token else token
            )
        self._tell(member)

    def left(self, listener: Listener, member: str | None) -> None:
        self._connected.pop(listener, None)
        if member:
            self._tell(member)

    def tell_of_ties(self) -> None:
        """Call it after a change. It tells the devices of each seat that has been tied or untied."""
        before, self._ties = self._ties, self._current_ties()
        for member in {member for member, _ in before ^ self._ties}:
            self._tell(member, always=True)

    def goodbye_reason(self, listener: Listener, member: str, reason: str) -> Fact | None:
        """The device that has signed the others out gets no goodbye, so its tabs connect again."""
        stays = reason == "signed-out" and self._device_of(listener).device in (
            it.digest for it in self._room.record.member(member).devices
        )
        return None if stays else (reason,)

    def _device_of(self, listener: Listener) -> _ConnectedDevice:
        return self._connected.get(listener) or _ConnectedDevice("", None)

    def _current_ties(self) -> set[tuple[str, int]]:
        return {(it.id, it.tie.number) for it in self._room.record.members if it.tie}

    def _tell(self, member: str, always: bool = False) -> None:
        connected = {it: self._device_of(it) for it in self._listeners.of(member)}
        if not connected:
            return
        devices, tie = (kept := self._room.record.member(member)).devices, kept.tie
        account = DeviceView(tie.number, tie.name, tie.since, this=False, online=False) if tie else None
        tabs = Counter(it.device for it in connected.values())
        for listener, (own, new_token) in connected.items():
            if always or tie or listener in self._connected or len(connected) > 1 or len(devices) > 1:
                views = [
                    DeviceView(it.number, it.name, it.since, it.digest == own, tabs[it.digest] > 0)
                    for it in devices
                ]
                listener.send(encode(Devices(views, len(connected), new_token, account)))
