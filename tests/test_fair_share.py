"""Rooms share slow work fairly. The clock is the test's, so nothing here is timed."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from moonmoot.fair_share import HALF_LIFE_SECONDS, FairShare


class Bench:
    def __init__(self, slots=1):
        self.now, self.started = 0.0, []
        self.share = FairShare(slots, lambda: self.now)

    def job(self, room, seconds=1.0, until=None):
        async def work():
            async with self.share.turn(room):
                self.started.append(room)
                await (until.wait() if until else asyncio.sleep(0))
                self.now += seconds

        return asyncio.create_task(work())


async def settle():
    for _ in range(10):
        await asyncio.sleep(0)


async def test_a_quiet_room_waits_only_for_the_job_that_is_running():
    bench, ended = Bench(), asyncio.Event()
    await asyncio.gather(*(bench.job(f"busy {n}") for n in range(12)))
    jobs = [bench.job(f"busy {n}", until=ended) for n in range(12) for _ in range(20)]
    jobs += [bench.job("quiet", 0.01) for _ in range(7)]
    await settle()
    ended.set()
    await asyncio.gather(*jobs)
    assert bench.started[13:20] == ["quiet"] * 7


async def test_new_rooms_with_much_to_do_do_not_go_before_a_quiet_one():
    bench = Bench()
    await bench.job("quiet")
    await asyncio.gather(*map(bench.job, ["x", *(f"new {n}" for n in range(12) for _ in range(19)), "quiet"]))
    assert bench.started[:3] == ["quiet", "x", "quiet"]


async def test_rooms_take_turns_even_if_the_clock_stands_still():
    bench = Bench()
    await asyncio.gather(*(bench.job(room, 0) for room in "xaaabbb"))
    assert "".join(bench.started) == "xababab"


async def test_time_that_was_used_long_ago_is_forgotten():
    bench = Bench()
    await bench.job("a", 100)
    bench.now += 20 * HALF_LIFE_SECONDS
    await bench.job("b", 1)
    await asyncio.gather(*map(bench.job, "xba"))
    assert bench.started[-2:] == ["a", "b"]


async def test_one_room_never_holds_every_slot():
    bench, ended = Bench(3), asyncio.Event()
    jobs = [bench.job("a", until=ended) for _ in range(5)]
    await bench.job("b")
    assert bench.started == ["a", "a", "b"]
    ended.set()
    await asyncio.gather(*jobs)


async def test_a_job_that_nobody_waits_for_never_starts_and_frees_its_place():
    bench = Bench()
    async with bench.share.turn("x"):
        early, late, kept = map(bench.job, "abc")
        await settle()
        early.cancel()
        await settle()
    late.cancel()  # it has just been given the slot
    await kept
    assert (bench.started, bench.share.waiting("a")) == (["c"], 0)


async def test_abandoned_work_in_a_thread_holds_its_slot_until_it_ends():
    bench, ended = Bench(), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        abandoned = asyncio.create_task(bench.share.run("a", thread, ended.wait))
        await settle()
        abandoned.cancel()
        following = bench.job("b")
        await settle()
        early = list(bench.started)
        ended.set()
        await following
    assert (early, bench.started) == ([], ["b"])
