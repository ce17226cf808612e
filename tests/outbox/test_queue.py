"""The outbox alone, on a real store, delivering a feed of words to a service that can be made to fail."""

import asyncio

import pytest

from moonmoot.outbox.queue import DeliveryQueue, QueueState, QueueTiming
from moonmoot.store.sqlite import SqliteStore
from tests.support.server import eventually

NEVER = 10**6
BY_HAND = QueueTiming(pause=0, first_retry=NEVER, longest_retry=NEVER, longest_blocked=NEVER)


class WordQueue(DeliveryQueue):
    """Its cursor counts the words of the feed that it has collected."""

    state_type = QueueState[int, str]

    def __init__(self, store, feed, key="words", timing=BY_HAND):
        super().__init__(store, "room", key, 0, timing)
        self.feed, self.failing = feed, {}
        self.tried, self.received, self.errors = [], [], []

    async def collect(self, cursor):
        return len(self.feed), self.feed[cursor:]

    async def deliver(self, item, number):
        self.tried.append((number, item))
        if item in self.failing:
            raise self.failing[item]
        self.received.append(item)

    def failed(self, error):
        self.errors.append(error)
        return isinstance(error, PermissionError)

    async def run(self):
        self.wake()
        self.retry_now()
        await eventually(lambda: self.task is None)


class FullStore(SqliteStore):
    full = False

    async def set_room_values(self, room, values):
        if self.full:
            raise OSError("the disk is full")
        await super().set_room_values(room, values)


@pytest.fixture
async def store(tmp_path):
    store = FullStore(tmp_path)
    await store.add_room("room", b"{}", 0)
    yield store
    await store.close()


async def test_a_failed_item_is_retried_and_nothing_overtakes_it(store):
    queue = WordQueue(store, ["a", "b", "c"])
    queue.failing["b"] = OSError()
    await queue.run()
    queue.feed.append("e")
    queue.add("d")
    await queue.run()
    assert queue.received == ["a"]
    queue.failing.clear()
    await queue.run()
    assert queue.received == ["a", "b", "c", "d", "e"]


async def test_a_restart_loses_nothing_and_repeats_only_the_item_in_flight_under_its_number(store):
    first = WordQueue(store, ["a", "b", "c"])
    first.failing["b"] = OSError()
    first.add("added")
    await first.run()
    first.stop()
    second = WordQueue(store, ["not", "collected", "again", "d"])
    await second.run()
    assert first.tried == [(0, "added"), (1, "a"), (2, "b")]
    assert second.tried == [(2, "b"), (3, "c"), (4, "d")]


async def test_nothing_is_tried_until_it_is_stored(store):
    queue, store.full = WordQueue(store, ["a"]), True
    await queue.run()
    assert (queue.tried, len(queue.errors)) == ([], 1)
    store.full = False
    await queue.run()
    assert queue.received == ["a"]


async def test_a_queue_that_hangs_holds_up_no_other(store):
    stuck, other = WordQueue(store, ["a"], "stuck"), WordQueue(store, ["b"], "other")
    stuck.deliver = lambda item, number: asyncio.Event().wait()
    stuck.wake()
    await other.run()
    assert other.received == ["b"]
    assert not stuck.task.done()
    stuck.stop()


async def test_waking_does_not_cut_a_wait_short_and_a_stopped_queue_stays_stopped(store):
    queue = WordQueue(store, ["a"])
    queue.failing["a"] = OSError()
    await queue.run()
    queue.wake()
    assert queue.task is None
    queue.stop()
    await queue.run()
    assert len(queue.tried) == 1


@pytest.mark.parametrize(
    ("error", "waits"), [(OSError(), [100, 200, 300, 300]), (PermissionError(), [100, 200, 400, 700])]
)
async def test_the_wait_doubles_to_a_limit_and_starts_again_after_a_delivery(
    store, monkeypatch, error, waits
):
    loop, scheduled = asyncio.get_running_loop(), []
    call_later = loop.call_later
    queue = WordQueue(store, ["a"], timing=QueueTiming(0, 100, 300, 700))

    def record(delay, callback, *arguments, **named):
        if callback == queue.retry_now:
            scheduled.append(delay)
        return call_later(delay, callback, *arguments, **named)

    monkeypatch.setattr(loop, "call_later", record)
    queue.failing["a"] = error
    for _ in waits:
        await queue.run()
    assert queue.blocked == isinstance(error, PermissionError)
    queue.failing = {"b": OSError()}
    await queue.run()
    queue.feed.append("b")
    await queue.run()
    assert not queue.blocked
    assert scheduled == [*waits, 100]


async def test_it_retries_by_itself(store):
    queue = WordQueue(store, ["a"], timing=QueueTiming(0, 0.001, 0.001, 0.001))
    queue.failing["a"] = OSError()
    queue.wake()
    await eventually(lambda: len(queue.errors) >= 3)
    queue.failing.clear()
    await eventually(lambda: queue.received == ["a"] and queue.task is None)
