"""The system's clock jumps, and timers, which count time as it passes, know nothing of it."""

import pytest

from tests.support.server import Clock, serving

HOUR = 3600


class JumpyClock(Clock):
    def jump(self, seconds):
        self.now += seconds * 1000
        self._sleepers = {task: (at + seconds * 1000, alarm) for task, (at, alarm) in self._sleepers.items()}

    async def tick(self, seconds):
        for _ in range(seconds):
            await self.advance(1)


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, clock=JumpyClock()) as server:
        yield server


async def seconds_left(server, guest):
    return ((await guest.connect()).game.clock.deadline - server.clock.now) / 1000


@pytest.mark.parametrize("jump", [-365 * 24 * HOUR, -HOUR, HOUR, 365 * 24 * HOUR])
@pytest.mark.parametrize("while_stopped", [False, True])
async def test_a_jump_neither_rushes_a_phase_nor_stalls_the_game(server, night, jump, while_stopped):
    ann, length = night[0], night[0].game.clock.length / 1000
    if while_stopped:
        await server.stop()
    server.clock.jump(jump)
    if while_stopped:
        await server.start()
    for seconds in (11, 1):
        await ann.connect()
        await server.clock.tick(seconds)

    assert 15 <= await seconds_left(server, ann) <= length
    assert ann.game.phase.name == "night"
    await server.clock.move_to(ann.game.clock.deadline)
    assert (await ann.sync()).game.phase.name == "talk"


async def test_a_long_day_still_ends_at_its_hour_after_the_machine_has_slept(server):
    host, *_ = await server.party(*"ABCDEFGHI", rules="manor")
    await host.do("configure", rules="manor", options={"majority_ends_day": False})
    await host.do("start", after=0)
    deadline = host.game.clock.deadline
    server.clock.jump(8 * HOUR)
    await server.clock.move_to(deadline)
    assert (await host.sync()).game.phase.name == "night"


async def test_hosting_can_be_claimed_after_the_clock_is_set_back(server, lobby):
    ann, bo, _ = lobby
    await ann.close()
    await bo.until(lambda: bo.presence["claimable"])
    server.clock.jump(-HOUR)
    await server.clock.tick(10)
    await bo.connect()
    await server.clock.tick(30)
    await bo.do("claim-host")
