"""Reaching a room, on this node or on whichever owns it."""

import asyncio
from contextlib import suppress

import aiohttp
import msgspec

from moonmoot.cluster.interface import NODE_SECRET, OwnedElsewhere, Peer
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import Command
from moonmoot.protocol.messages import Done, Refused
from moonmoot.rooms.account_commands import (
    ACCOUNT_COMMANDS_PATH,
    AccountCommand,
    Enter,
    Submit,
    run_account_command,
)
from moonmoot.rooms.runtime.hub import Hub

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

    async def _run(self, room: str, errand: AccountCommand) -> Done:
        clock = asyncio.get_running_loop().time
        give_up = clock() + PATIENCE_SECONDS
        while clock() < give_up:
            try:
                return await run_account_command(self._hub, room, errand)
            except OwnedElsewhere as elsewhere:
                with suppress(aiohttp.ClientError, TimeoutError):
                    return await _ask(elsewhere.owner, room, errand)
            await asyncio.sleep(_RETRY_SECONDS)
        raise Refusal("unconfirmed")


async def _ask(owner: Peer, room: str, errand: AccountCommand) -> Done:
    url = f"http://{owner.address}{ACCOUNT_COMMANDS_PATH.format(room=room)}"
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
