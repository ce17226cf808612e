"""What a server needs to know of its fellow nodes, and the simple case in which it has none."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple, Protocol

NODE_SECRET = "Moonmoot-Node"
"""The header that carries a peer's `secret`."""


class Peer(NamedTuple):
    address: str
    secret: str
    """Shows it that a request comes from a fellow node."""
    gone: asyncio.Event


class OwnedElsewhere(Exception):
    """Another node owns the room."""

    def __init__(self, owner: Peer) -> None:
        self.owner = owner


class Watcher(Protocol):
    def lease_lost(self) -> None:
        """This node no longer owns anything."""

    def rooms_vacated(self) -> None:
        """Some node's rooms have lost their owner."""


class Cluster(Protocol):
    secret: str | None

    @property
    def size(self) -> int:
        """How many nodes are at work, or zero if this one isn't among them."""

    def watch(self, watcher: Watcher) -> None: ...

    async def claim(self, room: str) -> None:
        """Own a room, if there is such a room, or raise `OwnedElsewhere`."""

    def holds(self, room: str) -> bool: ...

    async def release(self, rooms: Collection[str]) -> None: ...

    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        """Every node calls this, and one of them runs `work`. Returns when the work does.

        A node that loses its lease has the work cancelled, and whichever node is next starts it afresh.
        """

    async def leave(self) -> None:
        """Hand everything over, for good."""


class SingleNode:
    """The only node, which owns everything."""

    secret: str | None = None
    size = 1

    def watch(self, watcher: Watcher) -> None:
        pass

    async def claim(self, room: str) -> None:
        pass

    def holds(self, room: str) -> bool:
        return True

    async def release(self, rooms: Collection[str]) -> None:
        pass

    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        await work()

    async def leave(self) -> None:
        pass
