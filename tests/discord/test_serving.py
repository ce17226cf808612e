"""The bot inside the real `moonmoot serve`, alone and among several nodes."""

import sys

import pytest

from tests.discord.community import Community, fake_discord
from tests.discord.fake import TOKEN
from tests.support import server
from tests.support.nodes import Nodes, Running
from tests.support.postgres import sql
from tests.support.server import eventually

LAUNCH = """
import discord, yarl
discord.http.Route.BASE = {fake.url!r} + "/api/v10"
discord.Asset.BASE = {fake.url!r}
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL({fake.gateway!r})
from moonmoot.cli import main
main()
"""


class Outsiders(Community):
    """People who can't see inside the bot, and so wait for its replies."""

    async def settle(self):
        await eventually(lambda: all(exchange.text for exchange in self.fake.exchanges.values()))


@pytest.fixture
async def outsiders(monkeypatch):
    """Any server that a test starts has its discord.py pointed at the fake before it runs."""
    async with fake_discord() as fake:
        command = server.moonmoot

        def launched(*words, **settings):
            return command(*words, **settings) | {
                "args": [sys.executable, "-c", LAUNCH.format(fake=fake), *map(str, words)]
            }

        monkeypatch.setattr(server, "moonmoot", launched)
        yield Outsiders(None, fake)


@pytest.mark.full
async def test_serve_runs_the_bot_and_stops_cleanly(outsiders, tmp_path):
    async with Running(tmp_path, discord_token=f" {TOKEN}\n") as node:
        await eventually(lambda: "Discord: connected" in node.server.console)
        assert "permissions=326417591296" in node.server.console
        await outsiders.person("Ann").use("moot new", game="quick-night")
        await eventually(lambda: "**Ann** hosts" in outsiders.home.text)
        console = node.server.console
        assert await node.stop() == 0
        assert node.server.console == console


@pytest.mark.full
async def test_a_bad_token_leaves_the_web_running(outsiders, tmp_path):
    async with Running(tmp_path, discord_token="wrong") as node:
        await eventually(lambda: "Discord refused" in node.server.console)
        assert await node.create()
        assert "Traceback" not in node.server.console


async def test_nobody_but_a_node_can_send_an_account_command(village, manor):
    (room,) = village.bot.directory.rooms.values()
    command = {
        "type": "Submit",
        "account": f"discord:{manor[0].id}",
        "command": {"type": "to-lobby", "id": "1"},
    }
    for headers, status in (({}, 404), ({"Moonmoot-Node": ""}, 421)):
        path = f"/api/rooms/{room.id}/errands"
        assert (await village.server.request("POST", path, json=command, headers=headers)).status == status
    assert (await room.read()).in_game


async def test_one_node_runs_the_bot_for_rooms_on_any_and_another_takes_over(outsiders, tmp_path, database):
    async with Nodes(tmp_path, database) as nodes:
        first = await nodes.start("first", discord_token=TOKEN)
        await eventually(lambda: "Discord: connected" in first.server.console)
        second = await nodes.start("second", discord_token=TOKEN)
        ann, bo = outsiders.person("Ann"), outsiders.person("Bo")
        await ann.use("moot new", game="quick-night")
        await eventually(lambda: outsiders.home.messages)
        assert "Discord" not in second.server.console

        owner = await nodes.start("owner")
        await first.stop()
        ((room,),) = await sql(database, "SELECT id FROM rooms")
        screen = await owner.enter({"room": room})
        await eventually(lambda: "Discord: connected" in second.server.console)
        assert "You're in" in (await bo.press(outsiders.board, "Join")).text
        assert "at least 3" in (await ann.use("host start")).text
        await ann.use("host add-bot")
        await ann.use("host start")
        await eventually(lambda: "Your card is" in bo.dm.text)
        assert await nodes.owner(screen) == owner.url
        await ann.press(await ann.use("host stop"), "Stop the game")
        await ann.use("host game", game="manor")
        for _ in range(6):
            await ann.use("host add-bot")
        await ann.use("host start")
        assert "Day 1 begins" in (await bo.use("search", day=1)).text
