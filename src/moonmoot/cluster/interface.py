"""What a server needs to know about the other nodes."""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from typing import NamedTuple, Protocol

NODE_SECRET = "Moonmoot-Node"
"""The HTTP header that carries a peer's `secret`."""


class Peer(NamedTuple):
    address: str
    secret: str
    """Sent with each request to this peer, to prove that the sender is a node."""
    gone: asyncio.Event


class OwnedElsewhere(Exception):
    """Another node owns the room."""

    def __init__(self, owner: Peer) -> None:
        self.owner = owner


class Watcher(Protocol):
    def lease_lost(self) -> None:
        """Called when this node no longer owns any room."""

    def rooms_vacated(self) -> None:
        """Called when a node has stopped, and its rooms have no owner."""


class Cluster:
    """A cluster of one node, which owns everything. `Node` overrides it for a shared database."""

    secret: str | None = None

    @property
    def size(self) -> int:
        """How many nodes are running, or zero if this one has no lease."""
        return 1

    def watch(self, watcher: Watcher) -> None:
        """Tells the watcher about every later change of ownership."""

    async def claim(self, room: str) -> None:
        """Takes ownership of the room if it exists, or raises `OwnedElsewhere`."""

    def holds(self, room: str) -> bool:
        return True

    async def release(self, rooms: Collection[str]) -> None:
        """Lets other nodes claim these rooms."""

    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        """Every node calls this, and one runs `work`. If that one loses its lease, another starts again."""
        await work()

    async def leave(self) -> None:
        """Gives up every room and duty, before this node exits."""
