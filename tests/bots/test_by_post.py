"""Bots in a room that plays by post: their hours, mentions, and the den."""

from random import Random

from moonmoot.bots import voice
from moonmoot.bots.many_nights import replies
from moonmoot.bots.policy import BotView
from moonmoot.engine.marks import TEAM
from moonmoot.engine.prompts import Answer
from moonmoot.rules.claims import claim_in, claims_in
from moonmoot.rules.many_nights.marks import ALLIES, ORDER
from moonmoot.rules.talk.facts import SUSPECT_STILL
from tests.bots.test_classic import table_of
from tests.support.manor import query
from tests.support.server import Clock, serving

HOUR = 3600


async def dealt(server, bots, **options):
    ann = await server.create("Ann", "classic")
    await ann.do("configure", rules="classic", options={"pace": "post", "resolve": "auto", **options})
    for _ in range(bots):
        await ann.do("add-bot")
    await ann.do("start", after=0)
    return ann


async def test_bots_speak_at_spread_out_hours_and_answer_a_mention_at_once(tmp_path):
    async with serving(tmp_path, clock=Clock(), chance=Random(1), bot_delay=(1, 1)) as server:
        ann = await dealt(server, 4, opens="day", day_seconds=24 * HOUR, majority_ends_day=False)
        await ann.do("say", channel="day-1", text=f"What do you think, @{ann.game.players[1].name}?")
        for _ in range(4):
            await server.clock.advance(2)
        assert ("s2", "say-reply", ("s1",), 1, "heard") in claims_in((await ann.sync()).game.journal)
        for _ in range(4 * 23):
            for seconds in (HOUR / 4, 3, 3):
                await server.clock.advance(seconds)
        journal = (await ann.sync()).game.journal
        for seat in ann.game.seats[1:]:
            assert len({it.at // 1000 // HOUR for it in journal if it.fact[1:2] == (seat,)}) > 1
        assert len(ann.game.marks["vote"]) == 4


def test_a_bot_that_looks_in_says_twice_that_it_has_not_moved_only_if_a_person_has_spoken():
    table = table_of("werewolf seer").next("day").do("Ed say-suspect Bo, Ed vote Bo")

    def looks_in():
        table.now += HOUR * 1000
        view = BotView(seat="s5", people=("s1",), visited=table.now)
        view.follow(table.log)
        return replies.is_visiting(view)

    assert looks_in()
    still = voice.speech(table.view("s5"), Answer("say-suspect", ("s2",)), [SUSPECT_STILL("s5", "s2")])
    table.answer("s5", still)
    table.do("Cy say-suspect Di")
    assert not looks_in()
    table.do("Ann say-suspect Di")
    assert looks_in()


async def test_bots_look_in_after_a_restart_though_nobody_opens_the_room(tmp_path):
    async with serving(tmp_path, clock=Clock(), chance=Random(1), bot_delay=(1, 1)) as server:
        ann = await dealt(server, 4, opens="day", day_seconds=24 * HOUR, majority_ends_day=False)
        await server.restart()
        for _ in range(20):
            for seconds in (HOUR, 10, 3, 3, 3):
                await server.clock.advance(seconds)
        journal = (await ann.connect()).game.journal
        start = ann.game.clock.deadline - ann.game.clock.length
        assert any(claim_in(it.fact, it.day) and HOUR < (it.at - start) / 1000 < 19 * HOUR for it in journal)


async def test_a_bot_wolf_proposes_in_the_den_and_follows_a_person_who_names_somebody(tmp_path):
    async with serving(tmp_path, chance=Random(1)) as server:
        ann = await dealt(server, 6, deck=["werewolf"] * 2 + ["villager"] * 5)
        while ann.game.get(TEAM, "s1") != "wolves":
            await ann.do("start", after=ann.room["games"])
        (mate,) = set(ann.game.get(ALLIES, "s1")) - {"s1"}
        await ann.until(lambda: ann.game.get(ORDER, mate))
        spared = ("s1", mate, ann.game.get(ORDER, mate)[1])
        victim = next(it for it in ann.game.players if it.seat == spared[-1])
        other = next(it for it in ann.game.players if it.seat not in spared)
        await ann.do("say", channel="den", text=f"Not {victim.name}, let's get {other.name}.")
        await ann.until(lambda: ann.game.get(ORDER, mate) == ("attack", other.seat))
        said = [
            post["notice"]
            for post in (await query(ann, "read-posts", channel="den"))["posts"]
            if post["notice"]
        ]
        assert [it[0].split(".")[1] for it in said] == ["victim", "story", "follow"]
        assert said[-1][1:] == [mate, "s1", other.seat]


async def test_only_the_host_sets_the_bots_strength_and_it_outlasts_a_restart(tmp_path):
    async with serving(tmp_path) as server:
        ann, bo = await server.party("Ann", "Bo")
        assert ann.room["bot_strength"] == "fair"
        assert "host-only" in await bo.refusal("set-bot-strength", strength="gentle")
        await ann.do("set-bot-strength", strength="sharp")
        await server.restart()
        assert (await ann.connect()).room["bot_strength"] == "sharp"


async def test_a_room_is_woken_for_the_next_visit_only_while_it_has_bots(tmp_path):
    async with serving(tmp_path, clock=Clock(), chance=Random(1), bot_delay=(1, 1)) as server:
        ann, *_ = await server.party("Ann", "Bo", "Cy", "Di", "Ed", rules="classic")
        await ann.do("configure", rules="classic", options={"pace": "post", "opens": "day"})
        await ann.do("add-bot")
        await ann.do("start", after=0)
        before_the_deadline = ann.game.clock.deadline - 1
        assert await server.store.rooms_due(before_the_deadline) == [ann.room["id"]]
        await ann.do("kick", member=ann.room["members"][-1]["id"])
        assert ann.game.clock.deadline == before_the_deadline + 1
        assert await server.store.rooms_due(before_the_deadline) == []
