"""No loss: a move is on disk before anybody hears of it, and doing it twice does it once."""

import asyncio

import pytest

from moonmoot.store.interface import StoreError
from moonmoot.store.sqlite import SqliteStore
from tests.support.client import Visitors
from tests.support.server import Clock, ServerProcess, eventually, serving


class MoodyStore(SqliteStore):
    """Awaits `before` and `after` around each append."""

    before = after = None

    async def append(self, entry):
        if self.before:
            await self.before()
        await super().append(entry)
        if self.after:
            await self.after()


async def disk_full():
    raise StoreError("the disk is full")


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, clock=Clock(), store=MoodyStore) as server:
        yield server


def knowledge(guest):
    return repr((guest.room, guest.game, guest.chat))


async def test_nobody_is_told_before_the_commit(server, lobby):
    ann, bo, _ = lobby
    reached, gate = asyncio.Event(), asyncio.Event()

    async def hold():
        reached.set()
        await gate.wait()

    server.store.before = hold
    heard = len(bo.frames)
    await ann.send({"type": "start", "id": "deal", "after": 0})
    reply = asyncio.create_task(ann.receive())
    await reached.wait()
    assert len((await bo.sync()).frames) == heard
    assert (await server.enter(bo.ticket)).game is None
    assert (await server.get(f"/api/rooms/{ann.ticket['code']}"))[1]["in_game"] is False
    assert not reply.done()

    gate.set()
    assert (await reply)["type"] == "update"
    assert await ann.receive() == {"type": "done", "id": "deal"}
    assert (await bo.sync()).game.phase.name == "deal"


@pytest.mark.full
async def test_a_killed_server_keeps_all_that_it_acknowledged(tmp_path):
    with ServerProcess(tmp_path) as process:
        async with Visitors(process.url) as visitors:
            guests = ann, bo, cy = await visitors.party("Ann", "Bo", "Cy")
            await ann.do("configure", rules="quick-night", options={"round_seconds": 600})
            await ann.do("start", after=0)
            await ann.end_phase()
            await bo.act()
            known = [knowledge(await guest.sync()) for guest in guests]

            # Another room is in mid-flow, so that the kill lands among commits.
            talker = await visitors.create("Di")
            for number in range(40):
                command = {"type": "lock", "locked": number % 2 == 0} if number % 8 else {"type": "add-bot"}
                await talker.send(command | {"id": f"n{number}"})
            for _ in range(10):
                await talker.next("done")
            process.kill()
            await talker.until_closed()
            done = {message["id"] for message in talker.messages if message["type"] == "done"}
            process.start()

            assert [knowledge(await guest.connect()) for guest in guests] == known
            assert bo.game.answers
            assert bo.game.clock.deadline
            await ann.act()
            await cy.act()
            assert cy.game.phase.name == "talk"

            # A phone sends again whatever it isn't sure of, and each is done once.
            commands = talker.sent[1:]
            await talker.connect()
            for command in commands:
                await talker.send(command)
                reply = await talker.next("done", "refused")
                if command["id"] in done or reply["type"] == "refused":
                    assert reply.get("reason") == ["repeated"]
            assert len(talker.names) == 1 + 5


async def test_a_deadline_outlives_a_restart(server, night):
    ann = night[0]
    deadline = ann.game.clock.deadline
    await server.restart(down_for=10)
    assert (await ann.connect()).game.clock.deadline == deadline
    await server.clock.move_to(deadline)
    assert (await ann.sync()).game.phase.name == "talk"


@pytest.mark.parametrize("outage", [44, 46, 7 * 24 * 3600])
async def test_an_outage_past_a_deadline_gives_grace_and_rushes_nothing(server, lobby, outage):
    ann = lobby[0]
    await ann.do("configure", rules="quick-night", options={"talk": 3})
    await ann.do("start", after=0)
    await ann.end_phase()
    await server.restart(down_for=outage)
    await server.clock.advance(1)

    assert (await ann.connect()).game.phase.name == "night"
    assert ann.game.clock.deadline - server.clock.now >= 25_000
    await ann.act()
    await server.clock.move_to(ann.game.clock.deadline)
    assert (await ann.sync()).game.phase.name == "talk"
    assert ann.game.clock.deadline - server.clock.now == 180_000


async def test_a_laptop_that_slept_past_a_deadline_gives_grace_too(server, night):
    await server.clock.advance(3600)
    assert (await night[0].sync()).game.phase.name == "night"
    assert night[0].game.clock.deadline - server.clock.now == 30_000


@pytest.mark.parametrize("restart", [False, True])
async def test_a_repeated_command_is_harmless(server, lobby, restart):
    ann = lobby[0]
    await ann.do("say", text="Once")
    await ann.do("add-bot")
    await ann.do("start", after=0)
    await ann.act()
    await ann.end_phase()
    await ann.do("add-time", seconds=30)
    commands, known = ann.sent[1:], knowledge(ann)
    if restart:
        await server.restart()
        await ann.connect()

    for command in commands:
        await ann.send(command)
        reply = await ann.next("done", "refused")
        assert (reply["id"], reply.get("reason")) == (command["id"], ["repeated"])
    assert knowledge(await ann.connect()) == known


async def test_a_command_id_belongs_to_its_sender(lobby):
    for guest in lobby:
        await guest.do("say", id="1", text="Hello")
    assert [post["name"] for post in lobby[-1].chat] == ["Ann", "Bo", "Cy"]


async def test_answers_sent_at_once_do_not_spoil_each_other(night):
    await asyncio.gather(*(guest.do("act", **guest.move()) for guest in night))
    assert (await night[0].sync()).game.phase.name == "talk"


async def test_a_failing_store_refuses_and_recovers(server, night):
    ann, bo, _ = night
    known = knowledge(bo)
    server.store.before = disk_full
    assert await bo.refusal("act", id="pick", **bo.move()) == "not-saved"
    status, problem = await server.post(f"/api/rooms/{ann.ticket['code']}/members", name="Di")
    assert (status, problem["reason"]) == (503, ["not-saved"])
    assert knowledge(await bo.sync()) == knowledge(await bo.connect()) == known

    server.store.before = None
    await bo.do("act", id="pick", **bo.move())
    assert (await server.join(ann, "Di")).names == ["Ann", "Bo", "Cy", "Di"]


async def test_a_deadline_that_could_not_be_saved_is_met_later(server, night):
    ann = night[0]
    server.store.before = disk_full
    await server.clock.move_to(ann.game.clock.deadline)
    assert (await ann.sync()).game.phase.name == "night"
    server.store.before = None
    await server.clock.advance(3)
    assert (await ann.sync()).game.phase.name == "talk"


async def test_a_commit_whose_answer_was_lost_is_found_again(server, lobby):
    ann = lobby[0]
    server.store.after = disk_full
    assert await ann.refusal("say", id="once", text="Once") == "not-saved"
    server.store.after = None

    await ann.send({"type": "say", "id": "once", "text": "Once"})
    assert await ann.until_closed() is None
    assert await (await ann.connect()).refusal("say", id="once", text="Once") == "repeated"
    assert [post["text"] for post in ann.chat] == ["Once"]


async def test_a_move_counts_although_its_sender_hung_up_during_the_commit(server, lobby):
    ann, bo, _ = lobby
    gate, held = asyncio.Event(), []
    server.store.before = lambda: held.append(True) or gate.wait()
    await ann.send({"type": "say", "id": "bye", "text": "Bye"})
    await eventually(lambda: held)
    ann.socket._response.close()
    gate.set()
    await bo.until(lambda: bo.chat)
    await bo.do("say", text="Bye, Ann")
