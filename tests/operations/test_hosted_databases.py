"""PostgreSQL as it is rented: behind a pooler, over TLS, and as a user with few rights."""

import asyncio
import re
import secrets
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from moonmoot.cluster.interface import OwnedElsewhere
from moonmoot.store import backups
from moonmoot.store.interface import LogEntry, StaleWrite, StoreError
from moonmoot.store.postgres import Postgres
from moonmoot.store.postgres_connection import connect
from tests.support.manor import deal_manor, texts
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import NodeStore, sql
from tests.support.server import Clock, serving

MANUAL = (Path(__file__).parents[2] / "docs/postgresql.md").read_text("utf-8")


async def play(folder, url):
    store = await NodeStore.open(url)
    async with serving(folder, clock=Clock(), store=lambda _: store, cluster=store.node) as server:
        manor = await deal_manor(server, moderated=True, shortest_day=0, resolve="auto")
        await manor.host.skip_to("day")
        await asyncio.gather(*(it.do("say", channel="day-1", text="Łukasz howls") for it in manor.players))
        found = await asyncio.gather(*(texts(it, "day-1", search="howls") for it in manor.players))
        assert found == [["Łukasz howls"] * 12] * 12


@pytest.mark.parametrize(("mode", "connections"), [("session", 20), ("transaction", 2)])
async def test_a_game_is_played_and_backed_up_through_pgbouncer(
    postgres_cluster, tmp_path, mode, connections
):
    size = f"default_pool_size = {connections}"
    with pgbouncer(postgres_cluster.new_database(), mode, size) as url:
        await play(tmp_path, url)
        assert await asyncio.to_thread(backups.back_up, url, tmp_path / "backup") == 1
    with pgbouncer(postgres_cluster.new_database(), mode, size) as url:
        assert await asyncio.to_thread(backups.restore, tmp_path / "backup", url) == 1
        assert await asyncio.to_thread(backups.back_up, url, tmp_path / "again") == 1


async def test_leases_hold_through_pgbouncer(database):
    with pgbouncer(database, "transaction", "default_pool_size = 2") as url:
        first, second = await NodeStore.open(url), await NodeStore.open(url)
        try:
            await first.add_room("a", b"new", 5)
            with pytest.raises(OwnedElsewhere):
                await second.node.claim("a")
            await first.append(LogEntry("a", 1, 0, None, None))
            await sql(database, "UPDATE nodes SET expires = now() WHERE id = $1", first._db.node)
            with pytest.raises(StaleWrite):
                await first._db.write(("UPDATE rooms SET played = 1", ()), owning="a")
            with pytest.raises(StaleWrite):
                await first.append(LogEntry("a", 2, 0, None, None))
            assert (await second.room("a")).length == 1
        finally:
            await first.close()
            await second.close()


async def test_a_direct_connection_is_not_taken_for_a_pooler(database):
    direct = await Postgres.open(database)
    await direct.close()
    assert not direct.pooled


async def test_a_pooler_that_cannot_work_is_refused_with_its_reason(database):
    with pgbouncer(database, "statement") as url:
        with pytest.raises(StoreError, match="session or transaction mode"):
            await Postgres.open(url)
        with pytest.raises(StoreError, match="unsupported startup parameter"):
            await Postgres.open(f"{url}?options=-c%20work_mem%3D1MB")


async def test_a_pasted_url_connects_with_its_settings(database):
    query = "connect_timeout=5&application_name=wolf&options=-c%20work_mem%3D7MB&pgbouncer=true&keepalives=1"
    db = await connect(f" psql '{database}&{query}&channel_binding=prefer' ")
    shown = [await db.fetchval(f"SHOW {name}") for name in ("application_name", "work_mem")]
    await db.close()
    assert shown == ["wolf", "7MB"]


@pytest.mark.parametrize("query", ["sslmode=require", "ssl=true", "channel_binding=require"])
async def test_a_url_that_asks_for_encryption_never_goes_without(database, query):
    with pytest.raises(StoreError, match="rejected SSL"):
        await connect(f"{database}&{query}")


async def test_a_protection_that_the_driver_lacks_is_refused_by_name(database):
    with pytest.raises(StoreError, match="require_auth"):
        await connect(f"{database}&require_auth=scram-sha-256")


async def test_channel_binding_is_replaced_by_a_check_of_the_certificate(database, monkeypatch, tmp_path):
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert"
    names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    await asyncio.to_thread(subprocess.run, f"{make} {names}".split(), cwd=tmp_path, check=True)
    files = {name: (tmp_path / name).read_text() for name in ("key", "cert")}
    tls = ("client_tls_sslmode = require", "client_tls_key_file = key", "client_tls_cert_file = cert")
    with pgbouncer(database, "transaction", *tls, files=files) as url:
        pasted = f"{url}?sslmode=require&channel_binding=require"
        with pytest.raises(StoreError, match=r"certificate isn't trusted.*sslrootcert"):
            await connect(pasted)
        await (await connect(f"{url}?sslmode=require")).close()
        await (await connect(f"{pasted}&sslrootcert={tmp_path / 'cert'}")).close()
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert"))  # as if the system trusted it
        await (await connect(f"{pasted}&application_name=trusted")).close()


async def test_the_manuals_grants_are_enough(database, tmp_path):
    name, admin = f"wolf_{secrets.token_hex(4)}", urlsplit(database)._replace(query="")
    (user, own_database), (grant,) = (
        block.replace("moonmoot", name).splitlines() for block in re.findall(r"(?s)```sql\n(.*?)```", MANUAL)
    )
    password = re.search(r"'(.*)'", user)[1]
    for statement in (user, own_database, f"CREATE DATABASE shared_{name}"):
        await sql(admin.geturl(), statement)
    server = f"postgresql://{name}:{password}@127.0.0.1:{admin.port}"
    await play(tmp_path, f"{server}/{name}")

    shared = admin._replace(path=f"/shared_{name}").geturl()
    await sql(shared, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # as it is from PostgreSQL 15 on
    with pytest.raises(StoreError, match="GRANT USAGE, CREATE ON SCHEMA"):
        await Postgres.open(f"{server}/shared_{name}")
    await sql(shared, grant)
    await (await NodeStore.open(f"{server}/shared_{name}")).close()
