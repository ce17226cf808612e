"""Questions that change nothing, and so need not wait in the room's queue."""

from typing import assert_never

from moonmoot.engine.facts import Refusal
from moonmoot.rooms import commands
from moonmoot.rooms.contents import Contents
from moonmoot.rooms.messages import Activity, Done, Page, ServerMessage, SetUp, Spoken
from moonmoot.rooms.record import Member
from moonmoot.rooms.threads import ANYBODY, as_shown, read_posts, searchable
from moonmoot.store.interface import PostQuery
from moonmoot.store.store import Store


async def answer(store: Store, room: Contents, asker: Member | None, query: commands.Query) -> ServerMessage:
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
            counts = await store.post_counts(game, ANYBODY)
            return Activity(query.id, {seat: Spoken(posts, latest) for seat, posts, latest in counts})
        case commands.ReadSetUp():
            if asker is None or asker.id != room.record.host:
                raise Refusal("host-only")
            rules = room.record.game_rules
            options = rules.full_options(room.record.options.get(room.record.rules, {}))
            return SetUp(
                query.id, options, rules.faults(rules.read_options(options), len(room.record.players))
            )
        case _:
            assert_never(query)


async def _page(store: Store, room: Contents, asker: Member | None, query: commands.ReadPosts) -> Page:
    shelves = room.threads.shelves(room.record.game, asker)
    wanted = [shelf for channel, shelf in shelves.items() if query.channel in (None, channel)]
    # One more than was asked for shows whether there are more.
    posts = await read_posts(
        store, wanted, PostQuery(query.count + 1, query.before, query.author, searchable(query.search))
    )
    return Page(query.id, [as_shown(post) for post in posts[-query.count :]], len(posts) > query.count)
