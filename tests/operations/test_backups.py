"""`moonmoot backup` and `moonmoot restore`, on both databases."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from moonmoot.store import backups
from moonmoot.store.interface import StoreError
from moonmoot.store.schema import FORMAT
from moonmoot.store.sqlite import FILE_NAME, SqliteStore
from tests.support.nodes import Running
from tests.support.postgres import NodeStore, sql
from tests.support.tables import table_names


def tables(file):
    with closing(sqlite3.connect(file)) as db:
        return {name: set(db.execute(f"SELECT * FROM {name}")) for name in table_names()}


@pytest.fixture
async def backup(tmp_path):
    """Of a store with one room."""
    store = SqliteStore(tmp_path / "original")
    await store.add_room("r", b"record", 5)
    await store.close()
    backups.back_up(tmp_path / "original", tmp_path / "my #1 backup?.db")
    return tmp_path / "my #1 backup?.db"


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
@pytest.mark.full
async def test_a_backup_taken_in_mid_game_is_restored_and_played_on(request, tmp_path, command, kind):
    old, new = ("data", tmp_path / "old" / "data"), ("data", tmp_path / "new" / "data")
    if kind == "postgres":
        cluster = request.getfixturevalue("postgres_cluster")
        old, new = ("database", cluster.new_database()), ("database", cluster.new_database())
    file = tmp_path / "backup"

    async with Running(tmp_path / "old", **dict([old]), lease=600) as server:
        ann, *_ = guests = await server.party("Ann", "Bo", "Cy")
        await ann.do("configure", rules="quick-night", options={"vote_seconds": 600})
        await ann.do("start", after=0)
        await ann.skip_to("vote")
        await ann.act()
        before = [((await guest.sync()).game, guest.chat) for guest in guests]

        busy, renames = await server.create("Busy 0"), 0
        backing_up = asyncio.create_task(command("backup", file, f"--{old[0]}", old[1]))
        while not backing_up.done():
            renames += 1
            await busy.do("set-name", name=f"Busy {renames}")
            await asyncio.sleep(0.06)  # within a socket's allowance
    assert backing_up.result()[0] == 0
    assert "2 rooms" in backing_up.result()[1]
    assert file.stat().st_mode & 0o077 == 0

    assert (await command("restore", file, f"--{new[0]}", new[1]))[0] == 0
    async with Running(tmp_path / "new", **dict([new]), lease=600) as server:
        guests = [await server.resume(guest) for guest in guests]
        assert [(guest.game, guest.chat) for guest in guests] == before
        await guests[0].skip_to(None)
        assert guests[0].game.ending
        steps = sum(room == busy.ticket["room"] for room, *_ in tables(file)["log"])
        assert (await server.resume(busy)).names == [f"Busy {steps}"], "the record and the log disagree"


async def test_a_data_folder_moves_to_postgres_row_for_row(tmp_path, command, database):
    async with Running(tmp_path) as server:
        ann, bo, _ = await server.party("Ann", "Bø 🐺", "Cy")
        await bo.do("say", text="it's 100%")
        await ann.do("start", after=0)
        await ann.skip_to(None)
        replay = await server.get(path := f"/api/replays/{ann.room['replay']}")

    moved = await command("restore", tmp_path / "data", "--database", database)
    assert moved == (0, "Restored 1 room into PostgreSQL.\n")
    await asyncio.to_thread(backups.back_up, database, tmp_path / "back")
    assert tables(tmp_path / "back") == tables(tmp_path / "data" / FILE_NAME)
    async with Running(tmp_path, database=database) as server:
        assert await server.get(path) == replay


async def test_a_flag_for_one_store_beats_a_variable_for_the_other(tmp_path, command, backup, database):
    folder = tmp_path / "new"
    restored = await command("restore", backup, "--data", folder, env={"MOONMOOT_DATABASE": database})
    assert restored == (0, f"Restored 1 room into {folder}.\n")
    restored = await command("restore", backup, "--database", database, env={"MOONMOOT_DATA": str(folder)})
    assert restored == (0, "Restored 1 room into PostgreSQL.\n")


async def test_nothing_is_overwritten(tmp_path, backup, database):
    with pytest.raises(StoreError, match="already exists"):
        backups.back_up(tmp_path / "original", backup)
    for target in (tmp_path / "target", database):
        assert await asyncio.to_thread(backups.restore, backup, target) == 1
        with pytest.raises(StoreError, match="has rooms already"):
            await asyncio.to_thread(backups.restore, backup, target)


async def test_a_store_that_is_being_served_is_not_restored_into(tmp_path, backup, database):
    served = {tmp_path / "served": SqliteStore(tmp_path / "served"), database: await NodeStore.open(database)}
    for target, store in served.items():
        with pytest.raises(StoreError, match="server is using it"):
            await asyncio.to_thread(backups.restore, backup, target)
        await store.close()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "isn't a Moonmoot store"),
        (lambda data: b"a shopping list" * 100, "not a database"),
        (lambda data: data[: len(data) // 2], "malformed"),
        (lambda data: data[:60] + (FORMAT + 1).to_bytes(4) + data[64:], "newer version"),
    ],
)
@pytest.mark.full
async def test_a_bad_backup_is_refused_before_anything_is_made(tmp_path, backup, spoil, cause):
    backup.write_bytes(spoil(backup.read_bytes()))
    with pytest.raises(StoreError, match=cause):
        backups.restore(backup, tmp_path / "target")
    assert not (tmp_path / "target").exists()


async def test_a_failed_backup_says_why_and_leaves_no_file(tmp_path, command, database):
    for where in (("--data", tmp_path / "typo"), ("--database", database)):
        status, words = await command("backup", tmp_path / "backup", *where)
        assert (status, words.count("\n")) == (1, 1)
        assert "there is no store" in words
    assert not list(tmp_path.iterdir())
    assert await sql(database, "SELECT to_regclass('rooms')") == [(None,)]


async def test_the_push_key_is_copied_to_postgres_and_back_in_place_of_any_that_is_there(tmp_path, database):
    store = SqliteStore(tmp_path / "original")
    await store.add_server_value("push-key", b"the one that browsers know")
    await store.close()
    backups.back_up(tmp_path / "original", tmp_path / "first")
    await asyncio.to_thread(backups.restore, tmp_path / "first", database)
    await sql(database, "UPDATE memos SET value = 'another'")
    await asyncio.to_thread(backups.restore, tmp_path / "first", database)
    await asyncio.to_thread(backups.back_up, database, tmp_path / "second")
    assert tables(tmp_path / "second")["memos"] == {("", "push-key", b"the one that browsers know")}
