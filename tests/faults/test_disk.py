"""A disk that is full or failing, as SQLite really meets it, for one server alone."""

import sys

import pytest

from tests.support.client import Visitors
from tests.support.server import ServerProcess


async def refused_then_recovered(server, guests, mend):
    ann, bo, _ = guests
    said = [post["text"] for post in (await bo.sync()).chat]
    for number in range(8):
        command = {"id": f"post-{number}", "text": f"{number}" + "🐺" * 499}
        if (reply := await ann.ask("say", **command))["type"] == "refused":
            break
        said.append(command["text"])
    assert reply["reason"] == ["not-saved"]
    assert "save" in reply["message"]

    # Nobody heard of it, and everybody can still come and look.
    assert [post["text"] for post in (await bo.sync()).chat] == said
    for guest in guests:
        assert [post["text"] for post in (await (await guest.connect()).sync()).chat] == said
    assert (await server.get(f"/api/rooms/{ann.ticket['code']}"))[0] == 200

    await mend()
    await ann.do("say", **command)
    return [*said, command["text"]]


async def test_a_full_disk_refuses_the_move_says_so_and_recovers(server, lobby, caplog):
    async def allow(pages):
        await server.store._db.read(f"PRAGMA max_page_count = {pages}")

    await allow(1)  # SQLite takes this as "no more than now"
    said = await refused_then_recovered(server, lobby, lambda: allow(10**6))
    assert "disk is full" in caplog.text
    await server.restart()
    assert [post["text"] for post in (await lobby[1].connect()).chat] == said


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit another process")
@pytest.mark.full
async def test_writes_that_fail_half_way_lose_nothing_even_if_a_kill_follows(tmp_path):
    import resource

    with ServerProcess(tmp_path) as process:

        async def allow(size):
            resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        async with Visitors(process.url) as server:
            guests = await server.party("Ann", "Bo", "Cy")
            await guests[0].do("say", text="Before")
            await allow(next((tmp_path / "data").glob("*-wal")).stat().st_size + 6000)
            said = await refused_then_recovered(server, guests, lambda: allow(resource.RLIM_INFINITY))
            assert "could not be saved" in process.console
            assert "Traceback" not in process.console
            process.kill()
            process.start()
            assert [post["text"] for post in (await guests[1].connect()).chat] == said
