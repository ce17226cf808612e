"""Reaching a room, on this node or on whichever owns it."""

import asyncio
from contextlib import suppress

import aiohttp
import msgspec

from moonmoot.cluster.interface import NODE_SECRET, Elsewhere, Peer
from moonmoot.engine.facts import Refusal
from moonmoot.rooms.commands import Command
from moonmoot.rooms.errands import ERRANDS_PATH, Enter, Errand, Submit, run_errand
from moonmoot.rooms.hub import Hub
from moonmoot.rooms.messages import Done, Refused

PATIENCE_SECONDS = 15
"""Long enough for the room of a node that has died to find a new owner."""
_RETRY_SECONDS = 0.5

_read_outcome: "msgspec.json.Decoder[Done | Refused]" = msgspec.json.Decoder(Done | Refused)


class Relay:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def create(self, name: str, rules: str, account: str) -> str:
        return (await self._hub.create(name, rules, account)).room

    async def enter(self, room: str, account: str, name: str, password: str, playing: bool) -> None:
        await self._run(room, Enter(account, name, password, playing))

    async def submit(
        self, room: str, account: str, command: Command, origin: str | None = None, voted_since: bool = False
    ) -> Done:
        return await self._run(room, Submit(account, command, origin, voted_since))

    async def _run(self, room: str, errand: Errand) -> Done:
        clock = asyncio.get_running_loop().time
        give_up = clock() + PATIENCE_SECONDS
        while clock() < give_up:
            try:
                return await run_errand(self._hub, room, errand)
            except Elsewhere as elsewhere:
                with suppress(aiohttp.ClientError, TimeoutError):
                    return await _ask(elsewhere.owner, room, errand)
            await asyncio.sleep(_RETRY_SECONDS)
        raise Refusal("unconfirmed")


async def _ask(owner: Peer, room: str, errand: Errand) -> Done:
    url = f"http://{owner.address}{ERRANDS_PATH.format(room=room)}"
    async with aiohttp.request(
        "POST",
        url,
        data=msgspec.json.encode(errand),
        headers={NODE_SECRET: owner.secret},
        timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS / 3),
        raise_for_status=True,
    ) as response:
        outcome = _read_outcome.decode(await response.read())
    if isinstance(outcome, Refused):
        raise Refusal(*outcome.reason)
    return outcome
