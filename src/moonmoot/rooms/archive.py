"""A finished game, whole: what its replay and its exports are made from."""

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.view import View, view_of
from moonmoot.rooms.game_log import load_finished
from moonmoot.rooms.messages import Archive
from moonmoot.rooms.posting import NOTES
from moonmoot.rooms.threads import ANYBODY, read_posts
from moonmoot.store.interface import PostQuery
from moonmoot.store.store import Store

_ALL = PostQuery(latest=2**31 - 1)


async def finished_game(store: Store, game: str) -> View:
    logged = await load_finished(store, game)
    return view_of(logged.log, None)


async def archive(store: Store, game: str) -> Archive:
    """Meetings open once the game is over. Notes, and lines to the host, stay private."""
    view = await finished_game(store, game)
    shelves = [
        shelf
        for shelf in await store.shelves(game)
        if shelf.reader in (ANYBODY, MODERATOR) and shelf.channel != NOTES
    ]
    threads = [await read_posts(store, shelf, _ALL) for shelf in shelves]
    threads.sort(key=lambda posts: posts[0].at)
    return Archive(view, {posts[0].channel: posts for posts in threads})
