"""A finished game's threads, a page at a time, for anybody who has its replay link."""

from moonmoot.engine.events import MODERATOR, Ended
from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import ReadPosts
from moonmoot.protocol.messages import Page, Thread
from moonmoot.rooms.posts.permissions import NOTES
from moonmoot.rooms.posts.threads import ANYBODY, as_shown, read_posts, searchable
from moonmoot.rooms.state.game_log import events_in
from moonmoot.store.interface import PostQuery, ThreadKey
from moonmoot.store.store import Store


async def published_shelves(store: Store, game: str) -> dict[ThreadKey, int]:
    """With the length of each. Meetings open once the game is over. Notes and lines to the host never do."""
    # Nothing follows a game's ending, so its last step is enough to read.
    last_step = (await store.game_log(game))[-1:]
    if not any(isinstance(entry.event, Ended) for entry in events_in(last_step)):
        raise Refusal("no-replay")
    return {
        shelf: length
        for shelf, length in (await store.thread_lengths(game)).items()
        if shelf.reader in (ANYBODY, MODERATOR) and shelf.channel != NOTES
    }


async def past_threads(store: Store, game: str) -> dict[str, Thread]:
    shelves = await published_shelves(store, game)
    return {shelf.channel: Thread(shelves[shelf], 0) for shelf in sorted(shelves)}


async def past_page(store: Store, game: str, query: ReadPosts) -> Page:
    """The latest posts of one thread that fit the query."""
    shelves = {shelf.channel: shelf for shelf in await published_shelves(store, game)}
    words = searchable(query.search)
    if query.channel not in shelves or (query.search.strip() and not words.strip()):
        return Page(query.id, [], False)
    wanted = PostQuery(query.count + 1, query.before, query.author, words)
    posts = await read_posts(store, shelves[query.channel], wanted)
    return Page(query.id, [as_shown(post) for post in posts[-query.count :]], len(posts) > query.count)
