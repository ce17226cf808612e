"""Moves of different rooms share a commit, and nothing else is kept waiting for one."""

import asyncio
from contextlib import closing

import pytest

from moonmoot.store import commit_thread
from moonmoot.store.commit_thread import CommitThread
from moonmoot.store.interface import StoreError
from moonmoot.store.sqlite import SqliteStore


@pytest.fixture
def batches():
    return []


@pytest.fixture
async def thread(monkeypatch, batches):
    """The spacing is so long that a job which waits it out fails the test."""

    def commit(jobs):
        batches.append(jobs)
        if "fault" in jobs:
            raise OSError("the disk is full")
        return jobs

    monkeypatch.setattr(commit_thread, "SPACING_SECONDS", 3600)
    with closing(CommitThread(commit)) as thread:
        yield thread


async def test_a_room_that_is_alone_never_waits(thread):
    for move in range(20):
        assert await thread.run(move, "room") == move


async def test_other_rooms_moves_gather_until_somebody_is_in_a_hurry(thread, batches):
    await thread.run("first", "a")
    waiting = [thread.run("second", "b"), thread.run("third", "c"), thread.run("read")]
    assert await asyncio.gather(*waiting) == ["second", "third", "read"]
    assert batches == [["first"], ["second", "third", "read"]]


async def test_a_move_is_committed_when_the_spacing_is_over(thread, monkeypatch):
    monkeypatch.setattr(commit_thread, "SPACING_SECONDS", 0.001)
    for room in "abc":
        assert await thread.run("move", room) == "move"


async def test_a_failed_commit_fails_its_own_jobs_only(thread):
    await thread.run("first", "a")
    failed = await asyncio.gather(thread.run("move", "b"), thread.run("fault"), return_exceptions=True)
    assert [type(it) for it in failed] == [StoreError, StoreError]
    assert await thread.run("later") == "later"


async def test_closing_commits_what_is_waiting_and_refuses_more(thread):
    await thread.run("first", "a")
    waiting = thread.run("last", "b")
    thread.close()
    assert await waiting == "last"
    with pytest.raises(StoreError):
        thread.run("late")


async def test_a_commit_is_synced_through_the_drives_cache(tmp_path):
    store = SqliteStore(tmp_path)
    settings = [await store._db.read(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
    await store.close()
    assert settings == [[(2,)], [(1,)]]
