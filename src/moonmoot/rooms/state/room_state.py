"""What a room holds: reading it from the store, and changing it by a draft."""

from collections import deque
from dataclasses import dataclass

import msgspec

from moonmoot.engine.facts import Refusal
from moonmoot.engine.state import State
from moonmoot.protocol.messages import PastGame, Post
from moonmoot.rooms.posts.threads import ANYBODY, ROOM_CHAT, Threads, read_posts
from moonmoot.rooms.state.game_log import LoggedGame, load_game
from moonmoot.rooms.state.record import Record
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.rules import RULE_SETS
from moonmoot.store.interface import LogEntry, PostQuery, StoredRoom, ThreadKey
from moonmoot.store.store import Store

CHAT_KEPT = 100

_encode = msgspec.json.Encoder().encode


@dataclass
class RoomState:
    id: str
    length: int
    record: Record
    game: LoggedGame | None
    threads: Threads
    chat: deque[Post]

    @property
    def state(self) -> State | None:
        return self.game.state if self.game else None

    def entry(self, draft: RoomTransaction, command: str | None) -> LogEntry:
        wake_at = _due(draft.state)
        entry = LogEntry(self.id, self.length + 1, draft.now, command, wake_at, wake_at != _due(self.state))
        if draft.edited:
            entry.record = _encode(draft.record)
        if draft.events:
            entry.game, entry.given, entry.events = (
                draft.record.game,
                _encode(draft.given),
                _encode(draft.events),
            )
        if draft.letters or draft.hidden:
            entry.posts, entry.hidden = [letter.row for letter in draft.letters], draft.hidden
        return entry

    def adopt(self, draft: RoomTransaction, entry: LogEntry) -> None:
        self.length += 1
        self.record = draft.record
        for shelf, post in draft.letters:
            self.threads.lengths[shelf] = post.number
            if post.channel == ROOM_CHAT:
                self.chat.append(post)
        if draft.reset:
            self.game = LoggedGame([], draft.state) if draft.state else None
            self.threads.keep_only(self.id)
        if self.game and draft.state and entry.events:
            self.game.steps.append(entry.events)
            self.game.state = draft.state


def _due(state: State | None) -> int | None:
    return state.clock.due if state and state.clock else None


async def load_contents(store: Store, room: str, stored: StoredRoom) -> RoomState:
    record = msgspec.json.decode(stored.record, type=Record)
    if not record.people:
        raise Refusal("room-closed")
    chat_shelf = ThreadKey(room, ANYBODY, ROOM_CHAT)
    chat = deque(await read_posts(store, chat_shelf, PostQuery(CHAT_KEPT)), CHAT_KEPT)
    contents = RoomState(room, stored.length, record, None, Threads(), chat)
    if record.game:
        contents.game = await load_game(store, record.game)
        if contents.game.state.rules not in RULE_SETS:
            raise ValueError("the game's log doesn't begin with a deal of a known game")
        contents.threads = Threads(
            await store.thread_lengths(record.game), await store.bookmarks(record.game)
        )
    if record.replay and not record.past_games:  # the first release kept only the id
        number = (await store.games_in(room)).index(record.replay) + 1
        finished = await load_game(store, record.replay)
        record.past_games = [PastGame(number, record.replay, finished.state.rules)]
    contents.threads.lengths[chat_shelf] = chat[-1].number if chat else 0
    return contents
