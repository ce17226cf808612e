"""One room's stored log is spoilt. It says so, and takes no other room down."""

import sqlite3
from contextlib import closing

import pytest

from moonmoot.store.sqlite import FILE_NAME

FIRST_STEP = "room = :room AND number = (SELECT min(number) FROM log WHERE room = :room AND game IS NOT NULL)"

DAMAGE = {
    "torn": f"UPDATE log SET events = substr(events, 1, 99) WHERE {FIRST_STEP}",
    "not text": f"UPDATE log SET events = x'ff00fe' WHERE {FIRST_STEP}",
    "empty": f"UPDATE log SET events = NULL WHERE {FIRST_STEP}",
    "unknown event": f"""UPDATE log SET events = '[[[], {{"type": "eclipse"}}]]' WHERE {FIRST_STEP}""",
    "no beginning": f"DELETE FROM log WHERE {FIRST_STEP}",
    "no steps": "DELETE FROM log WHERE room = :room AND game IS NOT NULL",
    "unknown game": "UPDATE log SET events = replace(events, 'quick-night', 'chess') WHERE room = :room",
    "torn chat": "UPDATE posts SET post = '{' WHERE scope = :room",
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
async def test_a_corrupt_log_costs_its_own_room_alone(server, lobby, damage, caplog):
    neighbour, *_ = await server.party("Di", "Ed", "Flo")
    for host in (lobby[0], neighbour):
        await host.do("say", text="Hello")
        await host.do("start", after=0)
        await host.skip_to("night")
    await server.stop()
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db, db:
        assert db.execute(damage, lobby[0].ticket).rowcount
    await server.start()

    assert (await lobby[0].connect()).goodbye == "room-damaged"
    status, problem = await server.get(f"/api/rooms/{lobby[0].ticket['code']}")
    assert (status, problem["reason"]) == (500, ["room-damaged"])
    await neighbour.connect()
    await server.clock.move_to(neighbour.game.clock.deadline)
    assert (await neighbour.sync()).game.phase.name == "talk"
    await neighbour.skip_to(None)
    assert "could not be read" in caplog.text
