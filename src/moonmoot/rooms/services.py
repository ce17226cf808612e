"""What every room of a server shares."""

import asyncio
import logging
import secrets
import sys
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from moonmoot.cluster.interface import Cluster
from moonmoot.engine.chance import Chance
from moonmoot.loop_share import SHARE, LoopShare
from moonmoot.outbox.outlets import Outlets
from moonmoot.rooms.limits import Buckets, Caps, Limits
from moonmoot.simulation.meter import Meter
from moonmoot.simulation.processes import Workers, cores
from moonmoot.store.store import Store

log = logging.getLogger("moonmoot")

RETRY_SECONDS = 2
"""The wait before a room tries again to make a change of its own, such as meeting a deadline."""
LONGEST_SLEEP_SECONDS = 10
"""A timer doesn't notice the clock changing or the machine sleeping, so the time is checked this often."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass
class Services:
    store: Store
    public_url: str
    limits: Limits = field(default_factory=Limits)
    caps: Caps = field(default_factory=Caps)
    cluster: Cluster = field(default_factory=Cluster)
    outlets: Outlets = field(default_factory=Outlets)
    now: Callable[[], int] = wall_clock
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    """Waits some seconds on the clock that `now` reads."""
    chance: Chance = field(default_factory=secrets.SystemRandom)
    bot_delay: tuple[float, float] = (1.0, 3.5)
    """The range of a bot's pause before it acts, in seconds. It is the same for every role."""
    thinkers: Workers = field(default_factory=lambda: Workers(max(1, min(4, cores() - 1)), niceness=5))
    meter: Meter = field(default_factory=Meter)
    checkers: Workers = field(default_factory=lambda: Workers(1, niceness=10))
    """They check set-up files."""
    loop_share: float = SHARE
    """The most of the event loop's time that one room may use."""

    def __post_init__(self) -> None:
        self.started = self.now()
        """When this node started, or took over a failed node's rooms. Earlier deadlines get extra time."""
        self.posts = Buckets(self.limits.posts)
        self.previews = Buckets(self.limits.previews)
        self.personal = Buckets(self.limits.personal)
        self.catch_ups = Buckets(self.limits.catch_ups)
        self.new_devices = Buckets(self.limits.new_devices)
        self.seat_requests = Buckets(self.limits.seat_requests)
        self._shares: WeakValueDictionary[str, LoopShare] = WeakValueDictionary()

    async def sleep_until(self, moment: int) -> None:
        while (wait := (moment - self.now()) / 1000) > 0:
            await self.sleep(min(wait + 0.002, LONGEST_SLEEP_SECONDS))

    def share_of(self, room: str) -> LoopShare:
        return self._shares.setdefault(room, LoopShare(room, self.loop_share))


def report_fault(what: str, error: BaseException) -> None:
    """Log a fault. Its details could tell a playing host a secret, so they need Python's development mode."""
    log.error("%s (%s).", what, type(error).__name__, exc_info=error if sys.flags.dev_mode else None)
