"""The password for making rooms, and metrics."""

import re

import pytest
from prometheus_client.parser import text_string_to_metric_families

from moonmoot.rooms.limits import Limits
from tests.support.nodes import Running, until


@pytest.mark.full
async def test_a_password_guards_making_rooms_and_not_joining_them(tmp_path):
    async with Running(tmp_path, create_password="café noir") as server:

        async def create(**password):
            return await server.post("/api/rooms", name="Ann", rules="quick-night", **password)

        for wrong in ({}, {"password": "cafe noir"}):
            status, problem = await create(**wrong)
            assert (status, problem["reason"]) == (403, ["server-password"])
        status, ticket = await create(password="cafe\u0301 noir ")
        assert status == 201
        assert (await server.join(await server.enter(ticket), "Bo")).names == ["Ann", "Bo"]

        assert 429 in [(await create(password="guess"))[0] for _ in range(2 * Limits().wrong_guesses.burst)]
        assert "noir" not in server.server.console


async def scrape(server):
    async with server.http.get(re.search(r"Metrics are at (\S+)", server.server.console)[1]) as response:
        families = text_string_to_metric_families(await response.text())
    return {(it.name, *it.labels.values()): it.value for family in families for it in family.samples}


def apart_from_timings(metrics):
    return {
        key: value
        for key, value in metrics.items()
        if key[0].startswith("moonmoot_") and "_seconds" not in key[0]
    }


@pytest.mark.full
async def test_metrics_and_the_log_show_nothing_of_a_night(tmp_path):
    async with Running(tmp_path, metrics_port=0) as server:
        ann, *_ = players = await server.party("Ann", "Bo", "Cy")
        await ann.do("configure", rules="quick-night", options={"round_seconds": 600})
        await ann.do("start", after=0)
        await ann.skip_to("night")
        dusk, console = await scrape(server), server.server.console
        assert dusk["moonmoot_rooms", "quick-night", "playing"] == dusk["moonmoot_database_up",] == 1
        assert dusk["moonmoot_sockets",] == 3
        assert ("process_resident_memory_bytes",) in dusk

        for player in players[1:]:
            await player.act()
            await player.do("say", channel="notes", text="I am the wolf")
        await ann.refusal("act", **ann.move("no-such-action"))
        assert apart_from_timings(await scrape(server)) == apart_from_timings(dusk)
        assert server.server.console == console
        assert "moonmoot_" not in await (await server.request("GET", "/metrics")).text()


async def test_metrics_show_a_database_that_is_down(tmp_path, postgres_cluster, database):
    async def shows_trouble():
        metrics = await scrape(server)
        return metrics["moonmoot_errors_total",] and not (
            metrics["moonmoot_database_up",] or metrics["moonmoot_nodes",]
        )

    async with Running(tmp_path, metrics_port=0, database=database) as server:
        postgres_cluster.crash()
        try:
            await until(shows_trouble)
        finally:
            postgres_cluster.start()
