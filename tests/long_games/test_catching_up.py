"""The summary for a player who has been away."""

import pytest

from moonmoot.rooms.handlers import catching_up
from tests.support.manor import NAMES, deal_manor, name, seat
from tests.support.mixed import TOWN_BY_POST


async def summary(guest, **fields):
    reply = await guest.ask("read-catch-up", **fields)
    assert reply["type"] == "catch-up", reply
    return reply


async def fall_asleep(guest):
    await guest.ask("mark-news", game=1, entry=(await summary(guest))["until"])


def mentions(listed):
    return [(it["entry"]["post"]["text"], it["new"], it["read"]) for it in listed]


async def test_it_shows_how_the_tally_moved_and_what_was_said_to_the_sleeper(server):
    ann, bo, cy, di, *_ = (await deal_manor(server)).players
    await ann.do("say", channel="day-1", text="Good night")
    await bo.do("say", channel="day-1", text="Sleep well, @Ann")
    await bo.act("vote", seat(cy))
    await ann.do("mark-read", channel="day-1", number=2)
    await fall_asleep(ann)
    await bo.act("vote", seat(di))
    await cy.do("say", channel="day-1", text="Is it?", reply={"channel": "day-1", "number": 1})
    await cy.do("say", channel="day-1", text="Vote: Di")
    await di.do("say", channel="day-1", text="@Ann, help")
    await ann.ask("mark-posts", game=1, channel="day-1", spans=[[5, 5]])

    missed = await summary(ann)
    assert missed["tally_before"]["votes"] == [[seat(bo), seat(cy)]]
    assert missed["tally"]["votes"] == [[seat(bo), seat(di)], [seat(cy), seat(di)]]
    assert [(it["name"], it["choice"]) for it in missed["moves"]] == [("Bo", seat(di)), ("Cy", seat(di))]
    assert mentions(missed["mentions"]) == [
        ("Sleep well, @Ann", False, True),
        ("Is it?", True, False),
        ("@Ann, help", True, True),
    ]
    assert (missed["posts"], missed["unread"]) == (3, [{"channel": "day-1", "count": 2, "first": 3}])
    assert (missed["news"], missed["deadline"]) == ([], ann.game.clock.deadline)
    assert (missed["awaits_vote"], (await summary(bo))["awaits_vote"]) == (True, False)


@pytest.mark.parametrize("game", ["manor", TOWN_BY_POST])
async def test_a_day_that_was_slept_through_is_told_with_its_death_and_final_count(server, game):
    host, ann, bo, *_ = await server.party(*NAMES, rules=game)
    await host.do("start", after=0)
    await host.skip_to("day")
    day = host.game.phase.day
    voter, victim = [it for it in (host, bo, *_) if (await it.sync()).prompt][:2]
    await fall_asleep(ann)
    await voter.do("say", channel=f"day-{day}", text=f"Vote: {name(victim)}")
    await host.skip_to("night")
    assert (await summary(ann))["tally"]["closed"]
    await host.skip_to("day")

    missed = await summary(ann)
    assert seat(victim) in [it["seat"] for it in missed["news"] if it["kind"] == "death"]
    assert missed["final_tally"]["votes"] == [[seat(voter), seat(victim)]]
    assert (missed["tally"]["day"], missed["tally_before"], missed["moves"]) == (day + 1, None, [])
    assert missed["posts"] == 1
    await fall_asleep(ann)
    await ann.ask("mark-news", game=1, entry={"channel": f"day-{day}", "index": 1})
    assert (await summary(ann))["news"] == []
    since = {part: missed["since"][part] for part in ("channel", "index")}
    assert (await summary(ann, since=since))["news"] == missed["news"]


async def test_with_no_news_marked_it_begins_at_the_last_post_that_was_read_or_written(server):
    ann, bo, cy, di, *_ = (await deal_manor(server)).players
    for guest in (ann, bo, ann, ann):
        await guest.do("say", channel="day-1", text="Hm")
    await cy.do("mark-read", channel="day-1", number=3)
    assert [(await summary(guest))["posts"] for guest in (ann, bo, cy, di)] == [0, 2, 1, 4]


async def test_what_is_secret_is_kept_apart_and_reaches_only_its_owner(server):
    manor = await deal_manor(server)
    (wolf, mate), ann = manor.wolves, manor.town[0]
    await manor.host.skip_to("night")
    before = [await summary(guest) for guest in (wolf, ann)]
    await mate.do("say", channel="den", text=f"@{name(wolf)}, shall we take @{name(ann)}?")
    await wolf.act()

    wolfs, anns = [await summary(guest) for guest in (wolf, ann)]
    assert anns | {"id": ""} == before[1] | {"id": ""}
    assert wolfs | {"id": "", "secret": None} == before[0] | {"id": "", "secret": None}
    assert (before[0]["secret"]["awaits_order"], wolfs["secret"]["awaits_order"]) == (True, False)
    assert wolfs["secret"]["unread"] == [{"channel": "den", "count": 1, "first": 1}]
    assert [it["entry"]["channel"] for it in wolfs["secret"]["mentions"]] == ["den"]
    assert await wolf.refusal("read-catch-up", since={"channel": "den", "index": 1}) == "no-post"
    table = await summary(await server.table(ann))
    assert table["secret"] == {"awaits_order": False, "unread": [], "mentions": []}


async def test_a_longer_thread_costs_no_more_reads_and_no_more_rows(server, monkeypatch):
    for limit in ("MOST_MOVES", "MOST_MENTIONS"):
        monkeypatch.setattr(catching_up, limit, 3)
    ann, bo, *_ = (await deal_manor(server)).players
    entries, rows = server.store.timeline.entries, []

    async def counted(query):
        rows.append(len(found := await entries(query)))
        return found

    monkeypatch.setattr(server.store.timeline, "entries", counted)
    costs = []
    for _ in range(2):
        for target in ("Cy", "Di") * 4:
            await bo.do("say", channel="day-1", text=f"@Ann\n\nVote: {target}")
        rows.clear()
        missed = await summary(ann)
        costs.append(rows.copy())
    assert costs[0] == costs[1]
    assert (missed["posts"], missed["more_moves"], missed["more_mentions"]) == (16, True, True)
    assert [it["typed_in"] for it in missed["moves"]] == [14, 15, 16]


async def test_a_room_with_no_game_by_post_has_nothing_to_catch_up_on(server):
    host, *_ = await server.party("Ann", "Bo", "Cy")
    assert await host.refusal("read-catch-up") == "no-game"
    await host.do("start", after=0)
    assert await host.refusal("read-catch-up") == "no-game"
