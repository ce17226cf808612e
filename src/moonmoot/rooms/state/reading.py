"""What one member has read of a game by post, and their bookmarks.

None of it is in the room's log, so nobody else can tell that it has changed.
"""

from collections.abc import Iterable

import msgspec
from msgspec import Struct

from moonmoot.protocol.personal import MOST_SPANS, Span
from moonmoot.protocol.posts import EntryRef, PostRef
from moonmoot.store.store import Store


class Reading(Struct):
    game: str
    read: dict[str, list[Span]] = {}
    """The posts that have been read, by channel. The spans are in order, and no two touch."""
    news: EntryRef | None = None
    """The latest public entry that has been seen."""
    bookmarks: list[PostRef] = []

    def mark(self, channel: str, spans: Iterable[Span]) -> None:
        """If there are too many spans the shortest are dropped, so that no unread post counts as read."""
        joined: list[Span] = []
        for first, last in sorted([*self.read.get(channel, []), *spans]):
            if joined and first <= joined[-1][1] + 1:
                joined[-1] = joined[-1][0], max(last, joined[-1][1])
            elif first <= last:
                joined.append((first, last))
        joined.sort(key=lambda span: (span[0] > 1, span[0] - span[1]))
        self.read[channel] = sorted(joined[:MOST_SPANS])

    def unbroken(self, channel: str) -> int:
        """How many of a channel's posts have been read from its start, with none skipped."""
        return next((last for first, last in self.read.get(channel, []) if first == 1), 0)

    def count(self, channel: str) -> int:
        return sum(last - first + 1 for first, last in self.read.get(channel, []))

    def has_read(self, channel: str, number: int) -> bool:
        return any(first <= number <= last for first, last in self.read.get(channel, []))


def day_of(public_channel: str) -> int:
    return int(public_channel.rpartition("-")[2])


def public_order(entry: EntryRef) -> tuple[int, int]:
    """A key that sorts public entries in the order in which they happened."""
    return day_of(entry.channel), entry.index


async def load_reading(store: Store, room: str, game: str, member: str) -> Reading:
    stored = await store.room_value(room, reading_key(member))
    reading = msgspec.json.decode(stored, type=Reading) if stored else Reading(game)
    if reading.game != game:
        reading = Reading(game)
    for channel, number in (await store.read_marks_of(game, member)).items():
        reading.mark(channel, [(1, number)])
    return reading


async def save_reading(store: Store, room: str, member: str, reading: Reading, payer: str) -> None:
    await store.set_room_values(room, {reading_key(member): msgspec.json.encode(reading)}, payer)


def reading_key(member: str) -> str:
    """The game is not part of the name, so each game's value replaces the last one's."""
    return f"reading/{member}"
