"""Rate limits, as buckets that refill, and the caps on what is stored."""

import time
from hashlib import sha256
from ipaddress import ip_network
from typing import NamedTuple

from cachetools import LRUCache

from moonmoot.engine.facts import Refusal


class Rate(NamedTuple):
    burst: int
    per_second: float


class Bucket:
    __slots__ = ("_checked", "_left", "_rate")

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._checked = time.monotonic()

    def spend(self) -> None:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._checked) * self._rate.per_second)
        self._checked = now
        if self._left < 1:
            raise Refusal("too-fast")
        self._left -= 1

    def refund(self) -> None:
        self._left += 1


class Buckets(LRUCache[str, Bucket]):
    """A bucket for each key, such as an address, in bounded memory."""

    def __init__(self, rate: Rate) -> None:
        super().__init__(maxsize=20_000)
        self._rate = rate

    def __missing__(self, key: str) -> Bucket:
        self[key] = bucket = Bucket(self._rate)
        return bucket


class Limits(NamedTuple):
    """Each is for one address unless it says otherwise, and allows for thirty phones that share it."""

    wrong_guesses: Rate = Rate(120, 0.5)
    new_rooms: Rate = Rate(60, 0.1)
    joins: Rate = Rate(200, 1)
    sockets: Rate = Rate(300, 10)
    files: Rate = Rate(60, 0.5)
    """Exports, and set-up files to check."""
    replays: Rate = Rate(240, 2)
    """Finished games, and what their bots believed."""
    seat_requests: Rate = Rate(30, 0.05)
    """For each room."""
    new_devices: Rate = Rate(20, 0.05)
    """Further devices, and signing the others out, for each member."""
    posts: Rate = Rate(10, 1)
    """For each member."""
    previews: Rate = Rate(10, 1)
    """For each member."""
    personal: Rate = Rate(60, 2)
    """Read marks, bookmarks and drafts, for each member."""
    catch_ups: Rate = Rate(20, 0.5)
    """For each member."""
    notification_changes: Rate = Rate(30, 0.2)
    """Reading or changing how they are notified, for each member."""
    messages: Rate = Rate(80, 20)
    """For each socket."""


MB = 1024 * 1024
NO_PAYER = ""
"""The payer in a room whose opener isn't known. Only the room's own cap applies."""


class Caps(NamedTuple):
    """How much may be stored. Sizes are in bytes."""

    room: int = 1024 * MB
    address: int = 2048 * MB
    """For an address or an account, in all rooms together."""
    kept_rooms: int = 10
    """How many rooms an address or an account may keep."""

    @property
    def game(self) -> int:
        """For the events of one game, which are all in memory while it is played."""
        return self.room // 20


def payer_at(address: str) -> str:
    """What is stored in place of an address. A household has a whole /64 of IPv6, so that counts as one."""
    network = str(ip_network((address.partition("%")[0], 64), strict=False)) if ":" in address else address
    return sha256(network.encode()).hexdigest()[:16]
