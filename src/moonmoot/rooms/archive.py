"""A finished game, whole: what its replay and its exports are made from."""

from moonmoot.engine.view import View, view_of
from moonmoot.protocol.messages import Archive
from moonmoot.rooms.posts.past_threads import published_shelves
from moonmoot.rooms.posts.threads import read_posts
from moonmoot.rooms.state.game_log import load_finished
from moonmoot.store.interface import PostQuery
from moonmoot.store.store import Store

_ALL = PostQuery(latest=2**31 - 1)


async def finished_game(store: Store, game: str) -> View:
    logged = await load_finished(store, game)
    return view_of(logged.log, None)


async def archive(store: Store, game: str) -> Archive:
    view = await finished_game(store, game)
    shelves = await published_shelves(store, game)
    threads = [await read_posts(store, shelf, _ALL) for shelf in shelves]
    threads.sort(key=lambda posts: posts[0].at)
    return Archive(view, {posts[0].channel: posts for posts in threads})
