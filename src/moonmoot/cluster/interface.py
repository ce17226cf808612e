"""What a server needs to know of its fellow nodes, and the simple case in which it has none."""

from collections.abc import Awaitable, Callable
from typing import Protocol


class Cluster(Protocol):
    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        """Every node calls this, and one of them runs `work`. Returns when the work does.

        A node that loses its lease has the work cancelled, and whichever node is next starts it afresh.
        """


class Alone:
    """The only node."""

    async def exactly_one(self, duty: str, work: Callable[[], Awaitable[None]]) -> None:
        await work()
