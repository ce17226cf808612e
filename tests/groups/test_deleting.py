"""Deleting a room leaves nothing of it, and a backup leaves nothing out."""

import asyncio
import sqlite3

import pytest

from moonmoot.store import backups, erasing
from moonmoot.store.interface import Charge, StoreError
from tests.support.groups import counted, erase_deleted_rooms, play_to_the_end, records
from tests.support.manor import deal_manor
from tests.support.postgres import NodeStore
from tests.support.server import Clock, serving
from tests.support.tables import table_names


async def every_row(store):
    return {table: await store._db.read(f"SELECT * FROM {table}") for table in table_names()}


async def indexed_words(store):
    """SQLite's search index is not among the store's tables."""
    await store._db.write(
        ("CREATE VIRTUAL TABLE IF NOT EXISTS temp.terms USING fts5vocab (main, timeline_words, row)", ())
    )
    return len(await store._db.read("SELECT term FROM temp.terms"))


async def full_room(server):
    """A kept room with something in every table: a finished game by post, and another that is on."""
    manor = await deal_manor(server)
    host, bo = manor.players[:2]
    await host.do("keep-room", name="Thursdays")
    await host.do("save-set-up", name="The usual")
    for finishing in (True, False):
        await host.skip_to("day")
        for text in ("A lantern", "Another lantern", "A third"):
            await bo.do("say", channel="day-1", text=text)
        await host.do("mark-read", channel="day-1", number=1)
        await bo.ask("save-draft", game=host.room["games"], name="day-1", revision=0, value="Perhaps")
        if finishing:
            await host.skip_to(None)
            await host.do("start", after=1)
    await host.do("hand-over", member=bo.id)  # which puts notices in the room's own chat
    await bo.do("hand-over", member=host.id)
    assert await records(host)
    return manor


async def test_no_row_is_left_and_everybody_is_told(either_server, monkeypatch):
    monkeypatch.setattr(erasing, "ROWS_AT_ONCE", 20)
    server, store = either_server, either_server.store
    neighbour, *_ = await server.party("Ann", "Bo", "Cy")
    await play_to_the_end(neighbour)
    before = await every_row(store)
    manor = await full_room(server)
    host, table = manor.host, await server.table(manor.host)
    grown = [name for name, rows in (await every_row(store)).items() if len(rows) > len(before[name])]
    assert set(before) - set(grown) == {"upgrades_due"}

    assert await manor.players[1].refusal("delete-room") == "keeper-only"
    await host.do("delete-room")
    assert {await it.until_closed() for it in (*manor.players, manor.watcher, table)} == {"room-deleted"}
    paths = (f"rooms/{host.room['id']}", f"rooms/{host.room['code']}", f"replays/{host.room['replay']}")
    assert [(await server.get(f"/api/{path}"))[0] for path in paths] == [404] * 3

    await erase_deleted_rooms(server)
    await store.set_room_values(host.room["id"], {"queue": b"saved too late"})
    await store.delete_room_value(host.room["id"], "queue")
    await store.charge(host.room["id"], Charge("late", 1))
    after = await every_row(store)
    assert {name: sorted(rows, key=repr) for name, rows in after.items()} == {
        name: sorted(rows, key=repr) for name, rows in before.items()
    }
    assert (await host.connect()).goodbye == "no-room"
    await play_to_the_end(neighbour)


async def test_erasing_goes_on_after_a_failure_and_a_restart(server, monkeypatch, caplog):
    host = (await full_room(server)).host
    assert await indexed_words(server.store) > 0
    await host.do("delete-room")
    write, writes = server.store._db.write, []

    async def fails_half_way(*statements, **more):
        writes.append(statements)
        if len(writes) > 3:
            raise StoreError("the disk is full")
        await write(*statements, **more)

    monkeypatch.setattr(server.store._db, "write", fails_half_way)
    await erase_deleted_rooms(server)
    assert "could not be erased" in caplog.text
    await server.restart()
    await server.hub._erasing
    assert not any((await every_row(server.store)).values())
    assert await indexed_words(server.store) == 0


async def test_a_later_backup_holds_no_trace_of_what_a_deleted_room_stored(tmp_path, monkeypatch):
    """Some builds of SQLite, such as Python's on Windows, leave deleted text in the file unless asked."""
    connect = sqlite3.connect

    def as_on_windows(*place, **settings):
        (db := connect(*place, **settings)).execute("PRAGMA secure_delete = OFF")
        return db

    monkeypatch.setattr(sqlite3, "connect", as_on_windows)
    async with serving(tmp_path / "data", clock=Clock()) as server:
        host = await server.create("Bartholomew")
        await host.do("say", text="Meet me by the old oak")
        for name, held in (("before", True), ("after", False)):
            await asyncio.to_thread(backups.back_up, tmp_path / "data", tmp_path / name)
            content = (tmp_path / name).read_bytes()
            assert [words in content for words in (b"Bartholomew", b"old oak")] == [held, held]
            if held:
                await host.do("delete-room")
                await erase_deleted_rooms(server)


async def test_a_room_at_its_cap_can_be_deleted(server, lobby):
    await server.store.charge(lobby[0].room["id"], Charge("", 2 * server.hub.services.caps.room))
    assert await lobby[1].refusal("delete-room") == "host-only"
    await lobby[0].do("delete-room")


@pytest.mark.parametrize("target", ["sqlite", pytest.param("postgres", marks=pytest.mark.full)])
async def test_a_backup_of_a_kept_room_opens_on_either_database(
    request, either_server, place, tmp_path, target
):
    host = (await full_room(either_server)).host
    before = host.room, await records(host), (await counted(host, "read-past-games"))["games"]
    await either_server.store.set_room_values("", {"the server's own": b"\x00\xff"})
    rows = await every_row(either_server.store)
    await asyncio.to_thread(backups.back_up, place, tmp_path / "backup")
    new, settings = tmp_path / "new", {}
    if target == "postgres":
        new = request.getfixturevalue("postgres_cluster").new_database()
    await asyncio.to_thread(backups.restore, tmp_path / "backup", new)
    if target == "postgres":
        store = await NodeStore.open(new)
        settings = {"store": lambda _: store, "cluster": store.node}
    async with serving(new, clock=Clock(), public_url=either_server.url, **settings) as server:
        restored = await every_row(server.store)
        assert [set(restored[it]) for it in ("memos", "rooms")] == [
            set(rows[it]) for it in ("memos", "rooms")
        ]
        host = await server.enter(host.ticket)
        host._device = "restored"
        assert (host.room, await records(host), (await counted(host, "read-past-games"))["games"]) == before
        assert (await server.store.kept_rooms(""))[1] == 1
        await host.do("load-set-up", number=host.room["group"]["set_ups"][0]["number"])
