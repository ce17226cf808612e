"""A store of format 1 gains the timeline and its index."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from moonmoot.protocol.queries import ReadTimeline
from moonmoot.protocol.routes import Archive
from moonmoot.rooms import replays
from moonmoot.rooms.state import upgrade
from moonmoot.store import backups, postgres_connection, postgres_tables, sqlite
from moonmoot.store.interface import StoreError
from moonmoot.store.postgres import Postgres
from moonmoot.store.schema import FORMAT
from moonmoot.store.sqlite import FILE_NAME, SqliteStore
from tests.compatibility.test_first_release import CONTENTS, thawed
from tests.support.manor import name, read, seat, texts
from tests.support.postgres import NodeStore, sql
from tests.support.server import Clock, serving
from tests.support.timeline import entries, publish, tally

MANOR = next(room for room in CONTENTS["rooms"] if room["rules"] == "manor")


@pytest.fixture
def old_folder(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / FILE_NAME).write_bytes(thawed(FILE_NAME))
    return tmp_path / "old"


@pytest.fixture
async def old_database(database, old_folder):
    """The first release's store, in PostgreSQL tables of format 1."""
    db = await postgres_connection.connect(database)
    await postgres_tables.prepare_tables(db, 1)
    with closing(sqlite3.connect(old_folder / FILE_NAME)) as original:
        for table in sqlite.tables_in(original):
            await db.copy_records_to_table(
                table, records=original.execute(f"SELECT * FROM {table}").fetchall()
            )
    await db.close()
    return database


async def finished(store):
    """The finished game's timeline, and what a search for a word of its first post finds."""
    view = (await replays.FinishedGames().open(store, MANOR["replay"])).view
    said = await replays.PastThreads.open(store, MANOR["replay"], view)
    whole = Archive(view, {}, [entry async for entry in said.timeline()], said.tallies)
    post = next(it.post for it in whole.timeline if it.kind == "post" and not it.post.hidden)
    found = await replays.past_timeline(store, MANOR["replay"], ReadTimeline("", search=post.text[:100]))
    assert post.number in [it.post.number for it in found.entries]
    return whole.timeline, whole.tallies, found


@pytest.fixture
async def expected(tmp_path):
    (tmp_path / "plain").mkdir()
    (tmp_path / "plain" / FILE_NAME).write_bytes(thawed(FILE_NAME))
    store = SqliteStore(tmp_path / "plain")
    yield await finished(store)
    await store.close()


async def test_the_first_releases_games_have_every_post_vote_and_announcement(old_folder):
    async with serving(old_folder, clock=Clock(CONTENTS["now"])) as server:
        for place in MANOR["seats"]:
            guest = await server.enter(place["ticket"])
            whole = await entries(guest)
            assert sorted(map(str, (it["post"] for it in whole if it["post"]))) == sorted(
                map(str, await read(guest, count=100))
            )
        game = guest.game
        votes = [[it["seat"], it["choice"]] for it in whole if it["kind"] == "vote"]
        assert votes == [list(it[2:]) for it in game.marks["history"].values()] != []
        told = [it["fact"] for it in whole if it["kind"] in ("claim", "hint", "death", "news")]
        assert told == [list(it.fact) for it in game.journal if it.seat is None]
        assert dict((await tally(guest))["votes"]) == game.marks.get("vote", {})


async def test_an_upgrade_gives_what_the_server_would_have_written_and_keeps_notes_private(server, manor):
    leaver, other, substitute = manor.wolves[0], manor.town[0], manor.watcher
    place, line = seat(leaver), f"line-{seat(leaver)}"
    for step in (
        lambda: leaver.do("say", channel="day-1", text=f"Vote: {name(other)}"),
        lambda: other.do("say", channel="day-1", text="Why?", reply={"channel": "day-1", "number": 1}),
        lambda: other.act("vote", place),
        lambda: publish(manor.host, "hint", "Look up"),
        *(lambda it=it: leaver.do("say", channel=it, text="old") for it in ("den", "notes", line)),
        lambda: manor.host.do("say", channel=line, text="old"),
        lambda: manor.host.do("substitute", seat=place, member=substitute.id),
        lambda: manor.host.do("say", channel=line, text="new"),
        lambda: manor.host.skip_to("night"),
        lambda: manor.host.skip_to("day"),
        lambda: substitute.do("say", channel="day-2", text="new"),
    ):
        await step()
        await server.clock.advance(1)

    async def seen():
        return await entries(other), await entries(other, addressed_to=place), await entries(manor.host)

    before = await seen()
    await server.stop()
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db:
        db.executescript(f"""
            DROP TABLE timeline; DROP TABLE timeline_words; DROP TABLE upgrades_due; DROP TABLE storage_used;
            ALTER TABLE posts DROP echo; PRAGMA user_version = 1;
            UPDATE posts SET reader = '{place}', number = 3,
                post = CAST(json_set(CAST(post AS TEXT), '$.number', 3) AS BLOB)
                WHERE reader = '{substitute.id}';
            UPDATE posts SET reader = '{place}' WHERE reader = '{leaver.id}';
        """)
    await server.start()
    for guest in (other, manor.host, substitute, leaver):
        await guest.connect()
    assert await seen() == before
    assert [await texts(substitute, it) for it in ("den", "notes", line)] == [["old"], [], ["new"]]
    assert await texts(leaver, "notes") == ["old"]
    await substitute.do("say", channel=line, text="newer")
    assert await texts(substitute, line) == ["new", "newer"]


async def test_an_upgrade_of_the_tables_that_fails_changes_nothing(old_folder, monkeypatch, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sqlite, "UPGRADE_EVERY_GAME", "SELECT no_such_column;")
        with pytest.raises(StoreError):
            SqliteStore(old_folder)
    with closing(sqlite3.connect(old_folder / FILE_NAME)) as db:
        assert (sqlite.format_of(db), "timeline" in sqlite.tables_in(db)) == (1, False)
    store = SqliteStore(old_folder)
    assert await finished(store) == expected
    await store.close()


async def test_a_game_whose_upgrade_was_cut_short_is_finished_later(old_folder, monkeypatch, expected):
    monkeypatch.setattr(upgrade, "ROWS_PER_WRITE", 3)
    store = SqliteStore(old_folder)
    add_old = store.timeline.add_old

    async def add_and_die(rows):
        await add_old(rows)
        raise StoreError("killed")

    monkeypatch.setattr(store.timeline, "add_old", add_and_die)
    with pytest.raises(StoreError, match="killed"):
        await finished(store)
    await store.close()
    store = SqliteStore(old_folder)
    assert await finished(store) == expected
    await store.close()


async def test_two_nodes_upgrade_one_database_together(old_database, monkeypatch, expected):
    monkeypatch.setattr(upgrade, "ROWS_PER_WRITE", 3)
    monkeypatch.setattr(upgrade, "_upgrading", NothingShared())
    stores = await asyncio.gather(NodeStore.open(old_database), NodeStore.open(old_database))
    assert await asyncio.gather(*map(finished, stores)) == [expected, expected]
    assert await sql(old_database, "SELECT format FROM moonmoot") == [(FORMAT,)]
    for store in stores:
        await store.close()


class NothingShared:
    """Stands for the locks of separate processes."""

    def setdefault(self, game, lock):
        return lock


async def test_a_database_is_not_upgraded_under_a_running_node(old_database):
    await sql(old_database, "INSERT INTO nodes VALUES ('old', '', '', 'infinity')")
    with pytest.raises(StoreError, match="every node must stop"):
        await Postgres.open(old_database)
    assert await sql(old_database, "SELECT format FROM moonmoot") == [(1,)]


async def test_copies_of_either_format_can_be_searched(old_database, postgres_cluster, tmp_path, expected):
    """Format 1 goes from PostgreSQL to a file and back, is upgraded, and then makes the same trip again."""
    source = old_database
    for trip in ("old", "new"):
        file, folder, target = (
            tmp_path / f"{trip}.db",
            tmp_path / f"{trip}-copy",
            postgres_cluster.new_database(),
        )
        await asyncio.to_thread(backups.back_up, source, file)
        for place in (folder, target):
            await asyncio.to_thread(backups.restore, file, place)
        for store in (SqliteStore(folder), await NodeStore.open(target)):
            assert await finished(store) == expected
            await store.close()
        source = target

    store = await NodeStore.open(source)  # new rows must follow the copied ones
    async with serving(
        tmp_path, clock=Clock(CONTENTS["now"]), store=lambda _: store, cluster=store.node
    ) as server:
        assert await entries(await server.enter(MANOR["seats"][0]["ticket"]), kinds=["vote"])


async def test_a_deleted_room_leaves_no_word_in_the_index(old_folder):
    store = SqliteStore(old_folder)
    await finished(store)
    await store._db.write(
        ("UPDATE rooms SET wake_at = NULL", ()),
        ("CREATE VIRTUAL TABLE temp.words USING fts5vocab (main, timeline_words, row)", ()),
    )
    assert await store._db.read("SELECT * FROM words")
    for room in await store.rooms_unused(2**62, played=True):
        await store.erase(room)
    for table in ("words", "timeline", "upgrades_due"):
        assert await store._db.read(f"SELECT * FROM {table}") == []
    await store.close()
