"""A finished game and its threads, for anybody who has the replay link."""

from msgspec.structs import replace

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.state import state_of
from moonmoot.engine.view import View
from moonmoot.protocol.commands import EntryRef, ReadPosts, ReadTally, ReadTimeline
from moonmoot.protocol.messages import Archive, Page, Post, TallyAt, Thread, Timeline
from moonmoot.rooms.state.channels import NOTES
from moonmoot.rooms.state.game_log import GameFeed, check_finished, events_in, load_finished
from moonmoot.rooms.state.threads import ANYBODY, read_page, read_posts
from moonmoot.rooms.state.timeline import Reach, read_everything, read_tally, read_timeline
from moonmoot.rooms.state.upgrade import upgrade_game
from moonmoot.store.interface import PostQuery, ThreadKey
from moonmoot.store.store import Store


async def finished_game(store: Store, game: str) -> View:
    return _final_view(await load_finished(store, game))


async def archive(store: Store, game: str) -> Archive:
    feed = await load_finished(store, game)
    view, reach = _final_view(feed), await _reach(store, game)
    timeline = await read_everything(store, reach)
    if timeline:
        posts = [it.post for it in timeline if it.post]
    else:
        published = await _published(store, feed)
        posts = [post for key in published for post in await read_posts(store, key, PostQuery(2**31 - 1))]
    threads: dict[str, list[Post]] = {}
    for post in posts:
        threads.setdefault(post.channel, []).append(post)
    dawned = {it.channel for it in timeline if it.kind == "dawn"}
    # A moderator may write in an old thread, so a day ends with the last thing that the game said there.
    ends = {it.channel: EntryRef(it.channel, it.index) for it in timeline if it.channel in dawned and it.fact}
    tallies = [await read_tally(store, reach, ReadTally("", entry=end)) for end in ends.values()]
    return Archive(view, dict(sorted(threads.items(), key=lambda it: it[1][0].at)), timeline, tallies)


async def past_threads(store: Store, game: str) -> dict[str, Thread]:
    published = await _published(store, await load_finished(store, game))
    return {key.channel: Thread(length, 0) for key, length in sorted(published.items())}


async def past_page(store: Store, game: str, query: ReadPosts) -> Page:
    return await read_page(store, await _published(store, await load_finished(store, game)), query)


async def past_timeline(store: Store, game: str, query: ReadTimeline) -> Timeline:
    return await read_timeline(store, await _reach(store, game), query)


async def past_tally(store: Store, game: str, query: ReadTally) -> TallyAt:
    return TallyAt(query.id, await read_tally(store, await _reach(store, game), query))


def _final_view(finished: GameFeed) -> View:
    """The first release stored a story without the leavers' names. They are still in the game's log."""
    view = finished.view(None)
    if view.handovers and view.ending:
        story = state_of(events_in(finished.steps)).story
        if len(story) == len(view.ending.story):
            view.ending = replace(view.ending, story=story)
    return view


async def _reach(store: Store, game: str) -> Reach:
    """The ending publishes the moderator's copies. Notes and lines to the host belong to members."""
    await check_finished(store, game)
    await upgrade_game(store, game)
    return Reach(game, (ANYBODY, MODERATOR), 2**62)


async def _published(store: Store, finished: GameFeed) -> dict[ThreadKey, int]:
    """The length of each thread that the ending made public. Notes and lines to the host stay private."""
    lengths = (await store.thread_lengths(finished.id)).items()
    return {key: n for key, n in lengths if key.reader in (ANYBODY, MODERATOR) and key.channel != NOTES}
