"""Following a room from the store alone, for a front end that keeps no socket open.

The room needn't be in memory, nor on this node. What is given out is views, as it is to any socket.
"""

import asyncio
from dataclasses import dataclass

import msgspec

from moonmoot.engine.events import Addressed, Event
from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Input, Move
from moonmoot.engine.view import View, view_of
from moonmoot.protocol.messages import Post, RoomView, Spoken
from moonmoot.rooms.posts.threads import ANYBODY, ROOM_CHAT, Threads, read_activity, read_posts
from moonmoot.rooms.services import Services
from moonmoot.rooms.state.game_log import read_step
from moonmoot.rooms.state.record import Record
from moonmoot.rooms.state.room_view import room_view
from moonmoot.store.interface import PostQuery, ThreadKey
from moonmoot.store.store import Store

_VOTING = ("vote", "unvote")
_inputs: "msgspec.json.Decoder[Input | None]" = msgspec.json.Decoder(Input | None)


class GameFeed:
    """A game's log as far as it has been read, with each view that has been asked for kept up to date."""

    def __init__(self, game: str) -> None:
        self.id = game
        self.public: list[list[Event]] = []
        """What a spectator saw of each step that showed them anything."""
        self._steps = 0
        self._log: list[Addressed] = []
        self._views: dict[str | None, View] = {}

    def view(self, seat: str | None) -> View:
        if seat not in self._views:
            self._views[seat] = view_of(self._log, seat)
        return self._views[seat]

    async def unread(self, store: Store) -> list[bytes]:
        return await store.game_log(self.id, skip=self._steps)

    def extend(self, steps: list[bytes]) -> None:
        for step in map(read_step, steps):
            self._steps += 1
            self._log += step
            if seen := [entry.event for entry in step if entry.reaches(None)]:
                self.public.append(seen)
            for view in self._views.values():
                view.follow(step)


@dataclass
class RoomSnapshot:
    length: int
    room: RoomView
    game: GameFeed | None
    _record: Record
    _threads: Threads
    _store: Store

    @property
    def accounts(self) -> dict[str, str]:
        """By member, for those who have one."""
        return {member.id: member.account for member in self._record.members if member.account}

    @property
    def in_game(self) -> bool:
        return self.game is not None and self.game.view(None).ending is None

    def channels(self, member: str) -> dict[str, int]:
        """The game's channels in which a member has posts to read, and how many."""
        return {channel: self._threads.lengths[shelf] for channel, shelf in self._shelves(member).items()}

    async def posts(self, member: str, channel: str, after: int, count: int) -> list[Post]:
        shelf = self._shelves(member).get(channel)
        unread = self._threads.lengths[shelf] - after if shelf else 0
        return await self._read(shelf, after, min(count, unread)) if shelf and unread > 0 else []

    async def public_posts(self, game: GameFeed | None, channel: str, after: int, count: int) -> list[Post]:
        scope = game.id if game and channel != ROOM_CHAT else self.room.id
        return await self._read(ThreadKey(scope, ANYBODY, channel), after, count)

    async def activity(self) -> dict[str, Spoken]:
        return await read_activity(self._store, self._record.game or "")

    async def votes_since(self, moment: int) -> list[tuple[str, str]]:
        """The seat and the command of each vote or unvote that a person has made since."""
        return [
            (move.seat, command)
            for command, given in await self._store.commands_since(self._record.game or "", moment)
            if isinstance(move := _inputs.decode(given), Move) and move.answer.action in _VOTING
        ]

    async def earlier_game(self, game: str | None) -> GameFeed | None:
        if game is None:
            return None
        feed = GameFeed(game)
        feed.extend(await feed.unread(self._store))
        return feed

    def _shelves(self, member: str) -> dict[str, ThreadKey]:
        return self._threads.shelves(self._record.game, self._record.member(member))

    async def _read(self, shelf: ThreadKey, after: int, count: int) -> list[Post]:
        posts = await read_posts(self._store, shelf, PostQuery(count, before=after + count + 1))
        return [post for post in posts if post.number > after]


class Follower:
    def __init__(self, services: Services, room: str) -> None:
        self.latest: RoomSnapshot | None = None
        self._services, self._room = services, room
        self._reading = asyncio.Lock()

    async def read(self) -> RoomSnapshot:
        async with self._reading:
            while (reading := await self._try_reading()) is None:
                pass
            self.latest = reading
            return reading

    async def _try_reading(self) -> RoomSnapshot | None:
        store, latest = self._services.store, self.latest
        stored = await store.room(self._room)
        if stored is None:
            raise Refusal("no-room")
        if latest and latest.length == stored.length:
            return latest
        record = msgspec.json.decode(stored.record, type=Record)
        if not record.people:
            raise Refusal("room-closed")
        game, threads = None, Threads()
        if record.game:
            game = (
                latest.game
                if latest and latest.game and latest.game.id == record.game
                else GameFeed(record.game)
            )
            steps, threads = await game.unread(store), Threads(await store.thread_lengths(record.game))
            # If a seat has changed hands meanwhile, these steps may hold what its old holder mustn't see.
            if (again := await store.room(self._room)) is None or again.record != stored.record:
                return None
            game.extend(steps)
        code = stored.code or ""
        view = room_view(self._room, code, f"{self._services.public_url}/{code}", record)
        return RoomSnapshot(stored.length, view, game, record, threads, store)
