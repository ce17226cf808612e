"""On SQLite, a read of a whole thread holds up no move."""

import asyncio
import sqlite3
import threading

from moonmoot.store.interface import LogEntry, PostQuery, PostRow, ThreadKey
from moonmoot.store.sqlite import SqliteStore

DAY = ThreadKey("g", "", "day-1")


async def test_a_move_is_saved_and_a_page_read_in_the_middle_of_a_search(tmp_path, monkeypatch):
    begun, may_end, connect = threading.Event(), threading.Event(), sqlite3.connect

    def slow_replace(words, old, new):
        begun.set()
        may_end.wait()
        return words.replace(old, new)

    def slow_connect(*args, **more):
        db = connect(*args, **more)
        db.create_function("replace", 3, slow_replace)
        return db

    monkeypatch.setattr(sqlite3, "connect", slow_connect)
    store = SqliteStore(tmp_path)
    await store.add_room("a", b"new", 5)
    await store.append(LogEntry("a", 1, 6, None, None, posts=[PostRow(DAY, 1, 6, "s1", "a wolf", b"1")]))
    search = asyncio.create_task(store.posts(DAY, PostQuery(9, search="wolf")))
    try:
        await asyncio.to_thread(begun.wait)
        async with asyncio.timeout(30):
            await store.append(LogEntry("a", 2, 7, None, None))
            assert await store.posts(DAY, PostQuery(9)) == [(b"1", False, None)]
    finally:
        may_end.set()
    assert await search == [(b"1", False, None)]
    await store.close()
