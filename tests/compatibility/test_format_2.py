"""The files in `format-2` were written when that format was new. Never make them again: fix the code."""

import gzip
import json
from pathlib import Path

from tests.compatibility.test_first_release import keeps
from tests.support.server import Clock, serving
from tests.support.timeline import found

FROZEN = Path(__file__).parent / "format-2"


async def test_games_open_whole_can_be_searched_and_can_be_finished(tmp_path):
    then = json.loads(gzip.decompress((FROZEN / "contents.json.gz").read_bytes()))
    (tmp_path / "moonmoot.sqlite3").write_bytes(
        gzip.decompress((FROZEN / "moonmoot.sqlite3.gz").read_bytes())
    )
    async with serving(tmp_path, clock=Clock(then["now"]), public_url="http://moonmoot.test") as server:
        for path, answer in then["replay"].items():
            assert keeps((await server.get(path))[1], answer), path
        guests = []
        for member in then["members"]:
            guests.append(guest := await server.enter(member["ticket"]))
            assert keeps(guest.messages[0], member["welcome"])
            for kind, fields, answer in member["answers"]:
                assert keeps(await guest.ask(kind, **fields), answer), (kind, fields)

        moderator, player, *_ = guests
        await player.do("say", channel="day-2", text="Another lantern")
        assert (await found(player, "lantern", day=2))[-2:] == ["The lantern is out", "Another lantern"]
        await moderator.skip_to(None)
        assert (
            await server.request("GET", f"/api/replays/{moderator.room['replay']}/export.html")
        ).status == 200
