"""Every room of a server: making them, finding them, and keeping only the busy ones in memory."""

import asyncio
from contextlib import suppress

import msgspec

from moonmoot.cluster.interface import OwnedElsewhere
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.routes import Ticket
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import membership
from moonmoot.rooms.limits import NO_PAYER
from moonmoot.rooms.runtime.room import Room
from moonmoot.rooms.services import Services, log, report_fault
from moonmoot.rooms.state.record import RoomRecord
from moonmoot.rooms.state.room_state import load_room, prepare_to_serve
from moonmoot.rooms.state.storage import check_space_for_room
from moonmoot.rules import rules_named
from moonmoot.store.interface import DELETED, StaleWrite, StoreError

CODE_KEPT = 24 * 3_600_000
"""How long an idle room's code is reserved. If it is then reused, the room gets a new code on a visit."""
IDLE_AFTER = 120_000
SWEEP_SECONDS = 10
_NO_MEMBERS = msgspec.json.encode(RoomRecord(""))
"""A room with this record is never served again."""


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.closed = False
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        self._damaged: set[str] = set()
        self._swept = services.now()
        self._unloading = asyncio.Lock()
        """Held while rooms are unloaded or deleted, so that none starts loading meanwhile."""
        self._takeovers: set[asyncio.Task[None]] = set()
        self._erasing: asyncio.Task[None] | None = None
        services.cluster.watch(self)

    @property
    def loaded(self) -> list[Room]:
        return [room for room in self._rooms.values() if not room.retired]

    async def create(
        self, name: str, rules: str, account: str | None = None, payer: str = NO_PAYER
    ) -> Ticket:
        """`payer` stands for the opener's address. An account pays for itself."""
        record, room_id, token = RoomRecord(rules_named(rules).guide.id), keys.new_id(), keys.new_id()
        host = membership.add_member(record, name, token)
        record.host, host.account = host.id, account
        record.opener = payer = account or payer
        await check_space_for_room(self.services, payer)
        await self.services.store.add_room(room_id, msgspec.json.encode(record), self.services.now(), payer)
        return Ticket(room_id, (await self.room(room_id)).code, token)

    async def room_with_code(self, code: str) -> Room:
        if holder := await self.services.store.code_holder(keys.as_typed(code)):
            return await self.room(holder.room)
        raise Refusal("no-room")

    async def room(self, room_id: str) -> Room:
        """Raises `OwnedElsewhere` if another node owns it."""
        room = self._rooms.get(room_id)
        if room and not room.retired:
            room.last_used = self.services.now()
            return room
        if room_id not in self._loading:
            loading = self.services.share_of(room_id).run(self._load(room_id))
            self._loading[room_id] = asyncio.create_task(loading)
        return await asyncio.shield(self._loading[room_id])

    async def keep_sweeping(self) -> None:
        while True:
            await self.sweep()
            await self.services.sleep(SWEEP_SECONDS)

    async def sweep(self) -> None:
        """Unload idle rooms, and load those whose deadline is near."""
        now = self.services.now()
        if now < self._swept - SWEEP_SECONDS * 1000:  # the clock was set back, so every timer is wrong
            for room in self.loaded:
                room.retire()
        self._swept = now
        try:
            await self._unload_idle(idle_since=now - IDLE_AFTER)
            due = set(await self.services.store.rooms_due(now + 2_000 * SWEEP_SECONDS)) - self._damaged
            deleted = await self.services.store.room_values_named(DELETED)
        except StoreError as error:
            log.error("Deadlines could not be read: %s.", error)
        else:
            if deleted and (self._erasing is None or self._erasing.done()):
                self._erasing = asyncio.create_task(self._erase(list(deleted)))
            await asyncio.gather(*map(self.room, due), return_exceptions=True)

    async def delete_if_unused(self, room_id: str, since: int, played: bool) -> None:
        store, cluster = self.services.store, self.services.cluster
        async with self._unloading:
            if room_id in self._rooms or room_id in self._loading:
                return
            await cluster.claim(room_id)
            closed = await store.close_if_unused(room_id, since, played, _NO_MEMBERS)
            await cluster.release([room_id])
        if closed:
            await self._erase([room_id])

    def move_to(self, public_url: str) -> None:
        """Rooms are loaded afresh, so that whoever can still connect is sent the new link."""
        self.services.public_url = public_url
        for room in self.loaded:
            room.retire()

    def lease_lost(self) -> None:
        while self._rooms:
            self._rooms.popitem()[1].retire()

    def rooms_vacated(self) -> None:
        self.services.started = self.services.now()
        self._takeovers.add(takeover := asyncio.create_task(self.sweep()))
        takeover.add_done_callback(self._takeovers.discard)

    async def close(self) -> None:
        self.closed = True
        if self._erasing:
            self._erasing.cancel()
        self.lease_lost()
        self.services.thinkers.close()
        self.services.meter.close()
        self.services.checkers.close()
        await self.services.cluster.leave()

    async def _erase(self, rooms: list[str]) -> None:
        """What fails is tried again at the next sweep."""
        cluster = self.services.cluster
        for room_id in rooms:
            try:
                await cluster.claim(room_id)
                await self.services.share_of(room_id).run(self.services.store.erase(room_id))
                await cluster.release([room_id])
            except (OwnedElsewhere, StaleWrite):  # it is being erased elsewhere, or has been
                continue
            except StoreError as error:
                log.error("A deleted room could not be erased: %s.", error)

    async def _unload_idle(self, idle_since: int) -> None:
        async with self._unloading:
            idle = [
                room.id
                for room in self._rooms.values()
                if room.retired or (not room.busy and room.last_used < idle_since)
            ]
            for room_id in idle:
                self._rooms.pop(room_id).retire()
            await self.services.cluster.release(set(idle) - self._loading.keys())

    async def _load(self, room_id: str) -> Room:
        cluster = self.services.cluster
        try:
            async with self._unloading:
                self._rooms.pop(room_id, None)
            await cluster.claim(room_id)
            self._rooms[room_id] = await self._read(room_id)
        except Refusal:
            with suppress(StoreError):
                await cluster.release([room_id])
            raise
        finally:
            del self._loading[room_id]
        return self._rooms[room_id]

    async def _read(self, room_id: str) -> Room:
        try:
            state = await load_room(self.services.store, room_id)
            await prepare_to_serve(self.services.store, state)
            state.code = state.code or await self._assign_code(room_id)
            if self.closed:
                raise StoreError("the server is stopping")
            if not self.services.cluster.holds(room_id):
                raise StoreError("a room changed hands while it was being read")
            return Room(self.services, state)
        except (Refusal, StoreError):
            raise
        except Exception as error:
            self._damaged.add(room_id)
            report_fault("A room's stored log could not be read", error)
            raise Refusal("room-damaged") from None

    async def _assign_code(self, room_id: str) -> str:
        store = self.services.store
        for _ in range(100):
            code = keys.new_code()
            holder = await store.code_holder(code)
            in_use = holder and (
                holder.room in self._rooms
                or holder.wake_at
                or holder.kept
                or holder.last_active > self.services.now() - CODE_KEPT
            )
            if not in_use and await store.move_code(code, holder.room if holder else None, room_id):
                return code
        raise Refusal("no-free-code")
