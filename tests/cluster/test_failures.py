"""Two real nodes, and what can befall them or their database."""

import asyncio

import pytest

from tests.cluster.tap import Tap
from tests.support.nodes import said, until
from tests.support.postgres import sql
from tests.support.server import eventually

HELLO = {"type": "say", "id": "hello", "text": "hello"}


async def repeat(guest, command):
    """What a client does with a command that it has had no answer to."""
    await guest.send(command)
    reply = await guest.next("done", "refused")
    return reply["reason"][0] if reply["type"] == "refused" else "done"


async def test_a_killed_node_loses_no_move_and_its_game_goes_on_elsewhere(nodes, pair):
    a, b = pair
    ann, bo = await a.party("Ann", "Bo")
    cy = await b.join(ann, "Cy")
    await ann.do("configure", rules="quick-night", options={"vote_seconds": 600})
    await ann.do("start", after=0)
    await ann.skip_to("vote")
    await cy.act()
    before = [(await guest.sync()).game for guest in (ann, bo, cy)]

    a.server.kill()
    assert await cy.until_closed() is None
    joining = asyncio.create_task(b.join(ann, "Di"))  # kept waiting, not turned away
    await nodes.expire(a)
    await joining
    players = ann, bo, cy = [await b.resume(guest) for guest in (ann, bo, cy)]
    assert [guest.game for guest in players] == before
    await ann.act()
    await bo.act()
    await ann.skip_to(None)
    assert ann.game.ending


async def test_a_dead_nodes_lease_runs_out_and_its_deadline_is_met_with_nobody_visiting(nodes):
    a, b = await asyncio.gather(nodes.start("a", lease=6), nodes.start("b"))
    ann, *_ = await a.party("Ann", "Bo", "Cy")
    await ann.do("configure", rules="quick-night", options={"round_seconds": 5})
    await ann.do("start", after=0)
    await ann.end_phase()
    a.server.kill()
    missed = ann.game.clock.deadline

    await until(lambda: sql(nodes.database, "SELECT 1 FROM log WHERE at >= $1", missed))
    assert await nodes.owner(ann) == b.url
    [(events,)] = await sql(
        nodes.database, "SELECT events FROM log WHERE at >= $1 ORDER BY number LIMIT 1", missed
    )
    assert b'"dawn"' not in events, "the night closed while nobody could act"
    ann = await b.resume(ann)
    await ann.until(lambda: ann.game.phase.name == "talk")


async def test_a_node_that_is_stopped_hands_over_first(nodes, pair):
    a, b = pair
    ann, elsewhere = await a.create(), await b.create()
    bo, relayed = await b.join(ann, "Bo"), await a.join(elsewhere, "Cy")
    await bo.do("say", text="before")

    status, *goodbyes = await asyncio.gather(a.stop(), *(it.until_closed() for it in (ann, bo, relayed)))
    assert (status, goodbyes) == (0, [None] * 3)
    assert a.server.console.endswith("Ctrl+C to stop.\n")
    assert await nodes.owner(ann) is None
    assert said(await b.resume(bo)) == ["before"]
    await elsewhere.do("say", text="undisturbed")


async def test_a_frozen_owner_that_wakes_up_writes_nothing_and_goes_back_to_work(nodes, pair):
    a, b = pair
    ann = await a.create()
    bo = await b.join(ann, "Bo")
    a.freeze()
    await ann.send(HELLO)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(a.socket(), 0.5)
    await nodes.expire(a)
    assert await bo.until_closed() is None
    bo = await b.resume(bo)

    a.thaw()
    assert await ann.until_closed() is None
    assert not [message for message in ann.messages if message.get("id") == "hello"]
    assert not await sql(nodes.database, "SELECT 1 FROM log WHERE command LIKE '%/hello'")
    assert await repeat(await a.resume(ann), HELLO) == "done"
    assert said(await bo.sync()) == ["hello"]
    assert await nodes.owner(ann) == b.url
    await eventually(lambda: "back at work" in a.server.console)
    assert await nodes.owner(await a.create()) == a.url
    assert "Traceback" not in a.server.console


async def test_an_owner_that_freezes_in_mid_transaction_blocks_nobody(nodes):
    async with Tap(nodes.database) as tap:
        a, b = await asyncio.gather(nodes.start("a", database=tap.url), nodes.start("b"))
        ann = await a.create()
        reached = tap.at_commit_of(b"hello", "stall")
        await ann.send(HELLO)
        await reached
        a.freeze()
        await nodes.expire(a)
        ann = await b.resume(ann)
        assert await repeat(ann, HELLO) == "done"
        assert said(ann) == ["hello"]


@pytest.mark.parametrize(("mishap", "second_time"), [("lose commit", "done"), ("lose reply", "repeated")])
async def test_a_commit_with_an_unknown_outcome_counts_exactly_once(nodes, mishap, second_time):
    async with Tap(nodes.database) as tap:
        node = await nodes.start("a", database=tap.url)
        ann = await node.create()
        bo = await node.join(ann, "Bo")
        tap.at_commit_of(b"hello", mishap)
        await bo.send(HELLO)
        assert await bo.until_closed() is None
        assert not [message for message in bo.messages if message.get("id") == "hello"]

        bo = await node.resume(bo)
        assert await repeat(bo, HELLO) == second_time
        assert said(bo) == said(await node.resume(ann)) == ["hello"]

        tap.at_commit_of(b"Cyril", mishap)
        status, problem = await node.post(f"/api/rooms/{ann.ticket['room']}/members", name="Cyril")
        assert (status, problem["reason"]) == (503, ["unconfirmed"])


async def test_the_database_crashes_under_load_and_comes_back(postgres_cluster, database, pair):
    a, b = pair
    hosts = [await node.create() for node in (a, b, a, b)]
    guests = [await node.join(host, "Bo") for node, host in zip((a, a, b, b), hosts, strict=True)]
    names = [f"Bo {number}" for number in range(30)]
    progress = []

    async def keep_renaming(node, guest):
        for name in names:
            outcome = None
            while outcome not in ("done", "repeated"):
                try:
                    outcome = await repeat(guest, {"type": "set-name", "id": name, "name": name})
                    assert outcome in ("done", "repeated", "not-saved")
                except ConnectionError:
                    guest = await node.resume(guest)
                await asyncio.sleep(0.06)  # within a socket's allowance
            progress.append(name)

    async def outage():
        while len(progress) < 10:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        await asyncio.to_thread(postgres_cluster.crash)
        try:
            assert (await a.post("/api/rooms", name="Ann", rules="quick-night"))[0] == 503
        finally:
            await asyncio.to_thread(postgres_cluster.start)

    await asyncio.gather(outage(), *map(keep_renaming, (a, a, b, b), guests))
    for host in hosts:
        stored = "SELECT command FROM log WHERE room = $1 AND command IS NOT NULL ORDER BY number"
        commands = await sql(database, stored, host.ticket["room"])
        assert [command.partition("/")[2] for (command,) in commands] == names
        assert (await b.resume(host)).names == ["Ann", names[-1]]


async def test_a_node_that_cannot_reach_the_database_lets_go_and_recovers(postgres_cluster, nodes):
    node = await nodes.start("a", lease=6)
    ann = await node.create()
    await asyncio.to_thread(postgres_cluster.crash)
    try:
        assert await ann.until_closed() is None
        assert not await node.healthy()
    finally:
        await asyncio.to_thread(postgres_cluster.start)
    await until(node.healthy)
    assert (await node.resume(ann)).names == ["Ann"]
    assert "lost its lease" in node.server.console
    assert "Traceback" not in node.server.console
