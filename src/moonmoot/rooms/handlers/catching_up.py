"""What a player has missed in a game by post. It takes a few short reads, however long the game."""

from typing import Any

from moonmoot.engine.facts import Refusal
from moonmoot.engine.state import State
from moonmoot.protocol.catch_up import CatchUp, Mention, ReadCatchUp, SecretCatchUp, Unread
from moonmoot.protocol.posts import Entry, EntryKind, EntryRef, PostRef, Tally
from moonmoot.protocol.queries import ReadTally, ReadTimeline, Timeline
from moonmoot.rooms.state.reading import Reading, day_of, load_reading, public_order
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rooms.state.threads import ANYBODY
from moonmoot.rooms.state.timeline import Reach, read_tally, read_timeline
from moonmoot.store.store import Store

MOST_NEWS = 60
MOST_MOVES = 20
MOST_MENTIONS = 20

_NEWS: tuple[EntryKind, ...] = ("dawn", "dusk", "cue", "death", "news", "hint", "substitution")
_NUMBERED: tuple[EntryKind, ...] = ("post", "notice", "substitution")
_OWN_DOING: tuple[EntryKind, ...] = ("post", "vote", "claim")


async def catch_up(store: Store, room: RoomState, asker: Member | None, query: ReadCatchUp) -> CatchUp:
    threads, tally = room.threads, room.threads.tally
    if room.game is None or tally is None:
        raise Refusal("no-game")
    # The game can move on during the reads, so all that is in memory is taken before them.
    game, seat = room.game.id, asker.seat if asker else None
    state = room.game.state
    deadline = state.clock.deadline if state.clock else None
    awaits_vote, awaits_order = _awaits_vote(state, seat), _awaits_order(state, seat)
    lengths = {key: threads.lengths[key] for key in threads.readable_by(asker).values()}
    public_lengths = {key.channel: it for key, it in lengths.items() if key.reader == ANYBODY}
    private_lengths = {key.channel: it for key, it in lengths.items() if key.reader != ANYBODY}
    ends = [EntryRef(key.channel, it) for key, it in threads.entries.items() if key.reader == ANYBODY and it]
    reach = room.reach(asker)
    public = _TimelineReader(store, reach._replace(readers=(ANYBODY,)))
    private = _TimelineReader(
        store, reach._replace(readers=tuple(it for it in reach.readers if it != ANYBODY))
    )

    reading = await load_reading(store, room.id, game, asker.id) if asker else Reading(game)
    since = await _starting_point(public, query.since or reading.news, reading, seat, public_lengths)
    start = _ref(since)
    news, more_news = await public.latest_after(start, MOST_NEWS, kinds=_NEWS)
    moves, more_moves = await public.latest_after(start, MOST_MOVES, kinds=("vote",), day=max(1, tally.day))
    before = await public.tally(start)
    dusk = next((it for it in reversed(news) if it.kind == "dusk" and it.day != tally.day), None)
    addressed, in_private = await public.addressed_to(seat), await private.addressed_to(seat)

    def mentions(found: Timeline, *, ordered: bool) -> list[Mention]:
        return [
            Mention(
                it,
                reading.has_read(it.channel, it.post.number),
                public_order(_ref(it)) > public_order(start) if ordered else it.at > since.at,
            )
            for it in found.entries
            if it.post and it.seat != seat
        ]

    return CatchUp(
        query.id,
        since=since,
        until=max(ends, key=public_order, default=start),
        posts=await _posts_after(public, start, public_lengths),
        news=news,
        more_news=more_news,
        tally=tally,
        tally_before=before if (before.day, before.poll) == (tally.day, tally.poll) else None,
        final_tally=await public.tally(_ref(dusk)) if dusk else None,
        moves=moves,
        more_moves=more_moves,
        mentions=mentions(addressed, ordered=True),
        more_mentions=addressed.earlier,
        unread=sorted(_unread(reading, public_lengths), key=lambda it: day_of(it.channel)),
        deadline=deadline,
        awaits_vote=awaits_vote,
        secret=SecretCatchUp(
            awaits_order, _unread(reading, private_lengths), mentions(in_private, ordered=False)
        ),
    )


class _TimelineReader:
    """The part of the timeline that is within one reach."""

    def __init__(self, store: Store, reach: Reach) -> None:
        self._store, self._reach = store, reach

    async def read(self, count: int, **query: Any) -> Timeline:
        return await read_timeline(self._store, self._reach, ReadTimeline("", count=count, **query))

    async def latest_after(self, start: EntryRef, count: int, **filters: Any) -> tuple[list[Entry], bool]:
        """The entries, and whether earlier ones were left out."""
        page = await self.read(count, after=start, **filters)
        return (await self.read(count, **filters) if page.later else page).entries, page.later

    async def addressed_to(self, seat: str | None) -> Timeline:
        return await self.read(MOST_MENTIONS, addressed_to=seat) if seat else Timeline("", [], False, False)

    async def tally(self, at: EntryRef) -> Tally:
        return await read_tally(self._store, self._reach, ReadTally("", entry=at))


async def _starting_point(
    public: _TimelineReader,
    known: EntryRef | None,
    reading: Reading,
    seat: str | None,
    lengths: dict[str, int],
) -> Entry:
    """Somebody who has marked no news, as on Discord, has seen the last post that they read or wrote."""
    if known:
        return (await public.read(1, around=known)).entries[0]
    seen = (await public.read(1, oldest=True)).entries
    if channel := max(filter(reading.read.get, lengths), key=day_of, default=None):
        last_read = PostRef(channel, min(reading.read[channel][-1][1], lengths[channel]))
        seen += (await public.read(1, around_post=last_read)).entries
    if seat:
        seen += (await public.read(1, author=seat, kinds=_OWN_DOING)).entries
    return max(seen, key=lambda it: public_order(_ref(it)))


async def _posts_after(public: _TimelineReader, start: EntryRef, lengths: dict[str, int]) -> int:
    following = (await public.read(2, after=start, kinds=_NUMBERED)).entries
    first = next((it.post for it in following if it.post), None)
    if first is None:
        return 0
    from_that_day = sum(it for channel, it in lengths.items() if day_of(channel) >= day_of(first.channel))
    return from_that_day - (first.number - 1)


def _unread(reading: Reading, lengths: dict[str, int]) -> list[Unread]:
    return [
        Unread(channel, length - reading.count(channel), reading.unbroken(channel) + 1)
        for channel, length in sorted(lengths.items())
        if length > reading.count(channel)
    ]


def _awaits_vote(state: State, seat: str | None) -> bool:
    answer = state.answers.get(seat or "")
    return state.ballot(seat or "") is not None and not (answer and answer.targets)


def _awaits_order(state: State, seat: str | None) -> bool:
    prompt = state.prompts.get(seat or "")
    if prompt is None or state.phase.sky == "day" or seat in state.answers:
        return False
    return any(not choice.aside and choice.kind != "tool" for choice in prompt.choices)


def _ref(entry: Entry) -> EntryRef:
    return EntryRef(entry.channel, entry.index)
