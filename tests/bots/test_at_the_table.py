"""Bots in a real room."""

import asyncio
from dataclasses import replace
from itertools import groupby
from random import Random

import pytest

from moonmoot import bots
from moonmoot.bots.policy import Policy, TurnPriority
from moonmoot.rules.claims import claims_in, is_story
from moonmoot.rules.marks import SAID
from moonmoot.simulation.game import TableSpec
from moonmoot.simulation.measured import measured
from moonmoot.simulation.meter import Meter
from tests.support.server import Clock, serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path, chance=Random(1), meter=Meter(most_games=6)) as server:
        yield server


async def with_bots(server, count=4):
    [ann] = await server.party("Ann")
    for _ in range(count):
        await ann.do("add-bot")
    return ann


async def reach_the_talk(ann):
    await ann.do("start", after=0)
    for phase in ("night", "talk"):
        await ann.act()
        await ann.until(lambda: ann.game.phase.name == phase)  # noqa: B023


async def bots_fall_silent(ann):
    await ann.until(lambda: len(ann.game.marks.get("ready", ())) == len(ann.game.seats) - 1)


async def finish(ann):
    await ann.act("skip")
    await ann.until(lambda: ann.game.phase.name == "vote")
    await ann.act()
    await ann.until(lambda: ann.game.ending)


@pytest.mark.full
async def test_bots_tell_their_stories_in_turn_answer_questions_and_show_their_minds_afterwards(server):
    ann = await with_bots(server)
    await reach_the_talk(ann)
    await bots_fall_silent(ann)
    claims = claims_in(ann.game.journal)
    stories = [it.speaker for it in claims if is_story(it.action) or it.action == "ask-role"]
    assert sorted(speaker for speaker, _ in groupby(stories)) == ["s2", "s3", "s4", "s5"]

    for question, reply in (("ask-role", "say-role"), ("ask-suspect", "say-suspect")):
        before = len(claims_in(ann.game.journal))
        await ann.act(question, "s3")
        await ann.until(lambda: ("s3", reply) in [it[:2] for it in claims_in(ann.game.journal)[before:]])  # noqa: B023
        since = [it[:2] for it in claims_in(ann.game.journal)[before:] if it.speaker != "s1"]
        assert {speaker for speaker, _ in since[: since.index(("s3", reply)) + 1]} == {"s3"}
    assert len({it.targets for it in claims_in(ann.game.journal) if it[:2] == ("s3", "say-role")}) == 1

    await finish(ann)
    assert not any("believed" in frame for frame in ann.frames)
    await server.restart()
    status, beliefs = await server.get(f"/api/replays/{ann.room['replay']}/beliefs")
    assert status == 200
    assert [belief["seat"] for belief in beliefs] == ["s2", "s3", "s4", "s5"]
    assert all(belief["facts"] and len(belief["suspicion"]) == 5 for belief in beliefs)
    assert (await server.get("/api/replays/nothing/beliefs"))[0] == 404


async def test_bots_speak_one_at_a_time_after_a_pause_and_carry_on_after_a_restart(tmp_path):
    async with serving(tmp_path, clock=Clock(), chance=Random(1), bot_delay=(2, 2)) as server:
        ann = await with_bots(server)
        await ann.do("start", after=0)
        await ann.skip_to("talk")
        heard = []
        for second in range(120):
            if second == 8:
                await server.restart()
                await ann.connect()
            await server.clock.advance(1)
            heard.append(sum((await ann.sync()).game.all(SAID).values()))
        assert heard[3] == 0
        assert all(later - earlier <= 1 for earlier, later in zip(heard, heard[2:], strict=False))
        assert heard[7] > 0
        assert [it.action for it in claims_in(ann.game.journal)].count("say-role") == 4


async def test_an_accused_bot_speaks_up_soon_and_leaves_time_to_read_its_defence(tmp_path):
    async with serving(tmp_path, clock=Clock(), chance=Random(1), bot_delay=(2, 2)) as server:
        ann, *others = await server.party("Ann", "Bo", "Cy", "Di", rules="town")
        await ann.do("add-bot")
        await ann.do("start", after=0)
        await ann.skip_to("accusation")
        (bot,) = (member["seat"] for member in ann.room["members"] if member["bot"])
        for accuser in others:
            await accuser.act("accuse", bot)
        await ann.skip_to("defence")
        heard = []
        while (await ann.sync()).game.phase.name == "defence":
            heard.append(len(claims_in(ann.game.journal)))
            await server.clock.advance(1)
        assert heard[4] > 0
        assert heard.count(heard[-1]) == 6


async def test_no_bot_goes_past_one_that_has_a_secret_move_to_make(tmp_path, monkeypatch):
    def priority(view):
        if view.phase.name != "vote" or view.seat in view.answers:
            return TurnPriority.NONE
        return TurnPriority.MOVE if view.seat == "s4" else TurnPriority.FINISH

    monkeypatch.setattr(bots, "ONE_NIGHT", replace(bots.ONE_NIGHT, priority=priority))
    async with serving(tmp_path, clock=Clock(), chance=Random(1), bot_delay=(2, 2)) as server:
        ann = await with_bots(server)
        await ann.do("start", after=0)
        await ann.skip_to("vote")
        await ann.act()
        while len((await ann.sync()).game.marks["ready"]) < 2:
            await server.clock.advance(0.25)
        assert set(ann.game.marks["ready"]) == {"s1", "s4"}


async def test_a_bot_whose_reasoning_fails_plays_on_at_random(server, monkeypatch, caplog):
    def fails(view):
        raise RuntimeError

    monkeypatch.setattr(bots, "ONE_NIGHT", Policy(fails, fails, fails))
    ann = await with_bots(server, 2)
    await reach_the_talk(ann)
    await finish(ann)
    assert "could not reason" in caplog.text


@pytest.mark.full
async def test_the_meter_reads_the_present_set_up(server):
    ann = await with_bots(server, 1)
    path = f"/api/rooms/{ann.room['code']}/balance"
    status, problem = await server.get(path)
    assert (status, problem["reason"]) == (400, ["too-few-players", "3"])
    assert (await server.get(f"{path}?players=five"))[0] == 400

    await ann.do("add-bot")
    while not (reading := (await server.get(path))[1])["final"]:
        pass
    shipped = measured(TableSpec("quick-night", 3))
    assert (reading["players"], reading["balance"]["games"]) == (3, len(shipped.outcomes()))
    assert set(reading["balance"]["wins"]) == {"village", "wolves"}
    assert [it[1] for it in await asyncio.gather(server.get(path), server.get(path))] == [reading] * 2
    assert "tanner" in (await server.get(f"{path}?players=6"))[1]["balance"]["wins"]


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [("single-night", {"deck": ["werewolf"]}, "add-cards"), ("town", {"deck": ["seer"]}, "add-roles")],
)
async def test_the_meter_refuses_a_deck_in_its_games_own_words(server, game, options, reason):
    ann = await server.create(rules=game)
    await ann.do("configure", rules=game, options=options)
    status, problem = await server.get(f"/api/rooms/{ann.room['code']}/balance?players=5")
    assert (status, problem["reason"][0]) == (400, reason)
    assert problem["message"].startswith("Add ")


async def test_the_meter_reads_a_classic_list_with_a_role_of_the_hosts(server):
    ann = await with_bots(server)
    roles = {"owl": {"team": "town", "abilities": [{"does": "identify"}]}}
    lists = [["any-wolf", it, "villager", "villager", "villager"] for it in ("owl", "witch")]
    await ann.do("configure", rules="classic", options={"roles": roles, "variants": lists})
    while not (reading := (await server.get(f"/api/rooms/{ann.room['code']}/balance"))[1])["final"]:
        pass
    assert (reading["rules"], reading["balance"]["finished"]) == ("classic", 6)
    assert set(reading["balance"]["wins"]) == {"town", "wolves"}
