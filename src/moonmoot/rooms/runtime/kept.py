"""What a kept room does besides its commands: noting who has come, and reading its saved set-ups."""

from contextlib import suppress

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Configure, LoadSetUp
from moonmoot.rooms.handlers import attendance, saved_set_ups
from moonmoot.rooms.services import Services
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.transaction import Change


class KeptRoom:
    def __init__(self, services: Services, room: RoomState, change: Change) -> None:
        self._store, self._room, self._change = services.store, room, change

    async def note_attendance(self, visitor: str | None) -> None:
        """Nobody is kept out of the room if this can't be stored."""
        if visitor and self._room.record.group:
            with suppress(Refusal):
                await self._change(lambda tx: attendance.note_attendance(tx, visitor))

    async def as_configure(self, member: str, load: LoadSetUp) -> Configure:
        return await saved_set_ups.as_configure(self._store, self._room, member, load)
