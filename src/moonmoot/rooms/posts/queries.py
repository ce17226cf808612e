"""Questions that change nothing, and so need not wait in the room's queue."""

import sys
from typing import assert_never

from moonmoot.engine.facts import Refusal
from moonmoot.protocol import commands
from moonmoot.protocol.messages import Activity, ChecklistView, Done, Notebook, Page, ServerMessage, SetUp
from moonmoot.rooms.posts.threads import as_shown, read_activity, read_posts, searchable
from moonmoot.rooms.state.record import Member
from moonmoot.rooms.state.room_state import RoomState
from moonmoot.rules import aids_for
from moonmoot.store.interface import PostQuery
from moonmoot.store.store import Store


async def answer(store: Store, room: RoomState, asker: Member | None, query: commands.Query) -> ServerMessage:
    game = room.record.game or ""
    match query:
        case commands.ReadPosts():
            return await _page(store, room, asker, query)
        case commands.MarkRead(_, channel, number):
            shelf = room.threads.shelves(game, asker).get(channel)
            if asker and shelf and number > room.threads.bookmarks.get((asker.id, channel), 0):
                number = room.threads.bookmarks[asker.id, channel] = min(number, room.threads.lengths[shelf])
                await store.set_bookmark(game, asker.id, channel, number)
            return Done(query.id)
        case commands.ReadActivity():
            return Activity(query.id, await read_activity(store, game))
        case commands.ReadSetUp():
            if asker is None or asker.id != room.record.host:
                raise Refusal("host-only")
            rules = room.record.game_rules
            options = rules.full_options(room.record.options.get(room.record.rules, {}))
            faults = rules.faults(rules.read_options(options), len(room.record.players))
            return SetUp(query.id, options, faults, room.record.options != room.record.public_options)
        case commands.ReadNotebook():
            return Notebook(query.id, _checklists(room, asker))
        case _:
            assert_never(query)


def _checklists(room: RoomState, asker: Member | None) -> list[ChecklistView]:
    if not (room.game and asker and asker.seat):
        return []
    view = room.game.view(asker.seat)
    return [
        ChecklistView(table, entries, {entry: "shown" for entry in entries if entry in crossed})
        for table, entries, crossed in aids_for(view.rules).checklists(view)
    ]


async def _page(store: Store, room: RoomState, asker: Member | None, query: commands.ReadPosts) -> Page:
    words = searchable(query.search)
    if query.search.strip() and not words.strip():
        return Page(query.id, [], False)
    shelves = room.threads.shelves(room.record.game, asker)
    # A search can wait its turn, and by then the asker's seat may be somebody else's, with newer secrets.
    ends = {
        shelf: min(room.threads.lengths[shelf] + 1, query.before or sys.maxsize)
        for channel, shelf in sorted(shelves.items())
        if query.channel in (None, channel)
    }
    posts = []
    for shelf, end in ends.items():
        # One more than was asked for shows whether there are more.
        wanted = PostQuery(query.count + 1, end, query.author, words)
        posts += await read_posts(store, shelf, wanted)
    if len(ends) > 1:
        posts.sort(key=lambda post: post.at)
    return Page(query.id, [as_shown(post) for post in posts[-query.count :]], len(posts) > query.count)
