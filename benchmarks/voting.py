"""The workload: rooms of eight seats that keep changing their public votes, on each server's own protocol."""

import asyncio
import json
import time
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Coroutine, Sequence
from functools import partial
from itertools import count
from typing import Any, Self

import aiohttp
import msgspec

from benchmarks.phones import PATIENCE, command_id, party
from benchmarks.processes import Running

SEATS = 8
HOUR_TO_VOTE = {"accusation_seconds": 3600}


class Table(ABC):
    """One room. A vote counts once every connected seat has been sent a frame that shows it."""

    def __init__(self) -> None:
        self.present = SEATS
        self._votes = count()
        self._waiting: set[int] = set()
        self._listening: list[asyncio.Task[None]] = []

    @abstractmethod
    async def open(self, http: aiohttp.ClientSession) -> Self: ...

    @abstractmethod
    def effect(self, voter: str, target: str) -> str | bytes:
        """What a frame that shows this vote contains."""

    @abstractmethod
    async def send(self, seat: int, target: str) -> None: ...

    async def vote(self) -> None:
        """The seats vote in turn, each for somebody new. One never does, or Town would call last votes."""
        lap, seat = divmod(next(self._votes), self.present - 1)
        target = f"s{(seat + 1 + lap % (SEATS - 1)) % SEATS + 1}"
        self._effect, self._waiting = self.effect(f"s{seat + 1}", target), set(range(self.present))
        self._seen = asyncio.get_running_loop().create_future()
        await self.send(seat, target)
        await self._seen

    def hear(self, seat: int, frame: Any) -> None:
        if seat in self._waiting and self._effect in frame:
            self._waiting.remove(seat)
            if not self._waiting and not self._seen.cancelled():
                self._seen.set_result(None)

    def listen(self, reading: Coroutine[Any, Any, None]) -> None:
        self._listening.append(asyncio.create_task(reading))


class MoonmootTable(Table):
    """The first accusation in a game of Town, with an hour on its clock."""

    async def open(self, http: aiohttp.ClientSession, present: int = SEATS) -> Self:
        self.present, self._phones = present, await party(http, "town", SEATS, HOUR_TO_VOTE, present)
        host, self._prompts = self._phones[0], []
        while host.game.phase.name != "accusation":
            await host.do({"type": "end-phase", "game": 1, "phase": host.game.phase.serial})
        for seat, phone in enumerate(self._phones):
            while not phone.game or phone.game.phase != host.game.phase:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            self._prompts.append(phone.game.prompts[f"s{seat + 1}"].id)
            phone.hear = partial(self.hear, seat)
        return self

    def effect(self, voter: str, target: str) -> str:
        return f'"mark":"vote","place":"{voter}","value":"{target}"'

    async def send(self, seat: int, target: str) -> None:
        move = {"game": 1, "prompt": self._prompts[seat], "action": "accuse", "targets": [target]}
        await self._phones[seat].send({"type": "act", "id": command_id(), **move})


class ColyseusTable(Table):
    JOINED, MESSAGE, PATCH = b"\x0a", b"\x0d", b"\x0f"

    async def open(self, http: aiohttp.ClientSession) -> Self:
        self._sockets, door = [], "create/day"
        for seat in range(SEATS):
            async with http.post(f"/matchmake/{door}", json={}) as response:
                place = await response.json()
            door = f"joinById/{place['roomId']}"
            socket = await http.ws_connect("/{processId}/{roomId}?sessionId={sessionId}".format(**place))
            await socket.receive()
            await socket.send_bytes(self.JOINED)
            await socket.receive()  # the whole state
            self._sockets.append(socket)
            self.listen(self._read(seat, socket))
        return self

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.data.startswith(self.PATCH):
                self.hear(seat, frame.data)

    def effect(self, voter: str, target: str) -> bytes:
        return target.encode()

    async def send(self, seat: int, target: str) -> None:
        pack = msgspec.msgpack.encode
        await self._sockets[seat].send_bytes(self.MESSAGE + pack("vote") + pack(target))


class BoardgameTable(Table):
    """Socket.IO's packets: 2 and 3 are ping and pong, 40 enters a namespace, and 42 is an event."""

    async def open(self, http: aiohttp.ClientSession) -> Self:
        async with http.post("/games/day/create", json={"numPlayers": SEATS}) as response:
            self._match = (await response.json())["matchID"]
        self._sockets, self._credentials, self._version = [], [], count()
        for seat in range(SEATS):
            wish = {"playerID": str(seat), "playerName": f"Player {seat + 1}"}
            async with http.post(f"/games/day/{self._match}/join", json=wish) as response:
                self._credentials.append((await response.json())["playerCredentials"])
            self._sockets.append(socket := await http.ws_connect("/socket.io/?EIO=4&transport=websocket"))
            await socket.receive()
            await socket.send_str("40/day,")
            await socket.receive()
            await self._emit(seat, "sync", self._match, str(seat), self._credentials[seat], SEATS)
            await socket.receive()
            self.listen(self._read(seat, socket))
        return self

    async def _read(self, seat: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if frame.data == "2":
                await socket.send_str("3")
            else:
                self.hear(seat, frame.data)

    async def _emit(self, seat: int, *event: object) -> None:
        await self._sockets[seat].send_str(f"42/day,{json.dumps(event)}")

    def effect(self, voter: str, target: str) -> str:
        return f'"{voter}":"{target}"'

    async def send(self, seat: int, target: str) -> None:
        move = {
            "type": "vote",
            "args": [target],
            "playerID": str(seat),
            "credentials": self._credentials[seat],
        }
        action = {"type": "MAKE_MOVE", "payload": move}
        await self._emit(seat, "update", action, next(self._version), self._match, str(seat))


async def votes_per_cpu_second(server: Running, tables: Sequence[Table], votes: int, at_once: int) -> float:
    """Flat out: this many rooms have a vote on its way at any moment, and all rooms take turns."""
    idle, left = deque(tables), iter(range(votes))

    async def keep_voting() -> None:
        for _ in left:
            table = idle.popleft()
            await table.vote()
            idle.append(table)

    began = server.cpu_seconds()
    async with asyncio.timeout(PATIENCE):
        await asyncio.gather(*(keep_voting() for _ in range(at_once)))
    return votes / (server.cpu_seconds() - began)


async def microseconds_a_vote(server: Running, tables: Sequence[Table], votes: int) -> float:
    """The server's CPU time, with a vote on its way in every room."""
    return 1e6 / await votes_per_cpu_second(server, tables, votes, len(tables))


async def microseconds_at(rate: int, server: Running, tables: Sequence[Table], seconds: int) -> float:
    """The server's CPU time for a vote, when they arrive at a steady rate."""
    began = server.cpu_seconds()
    votes = len(await delays_at(rate, tables, seconds))
    return 1e6 * (server.cpu_seconds() - began) / votes


async def delays_at(rate: int, tables: Sequence[Table], seconds: int) -> list[float]:
    """Votes set off on a fixed schedule. Each is timed from when it was due, so a stall can't hide."""
    delays, began = [], time.perf_counter() + 0.02

    async def keep_voting(number: int, table: Table) -> None:
        for turn in range(number, rate * seconds, len(tables)):
            due = began + turn / rate
            await asyncio.sleep(due - time.perf_counter())
            due = min(due, time.perf_counter())  # a timer can fire a shade early
            await table.vote()
            delays.append(time.perf_counter() - due)

    async with asyncio.timeout(seconds + PATIENCE):
        await asyncio.gather(*(keep_voting(number, table) for number, table in enumerate(tables)))
    return delays
