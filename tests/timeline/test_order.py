"""What the timeline holds, in what order, and how it is paged."""

import pytest

from tests.support.manor import deal_manor, name, seat, texts
from tests.support.mixed import TOWN_BY_POST
from tests.support.timeline import entries, on_both_databases, page, publish, ref, tally


def kinds(found):
    return [it["kind"] for it in found if it["kind"] != "news"]


async def test_a_thread_has_everything_in_the_order_that_it_happened(manor):
    ann, bo, cy = manor.town[:3]
    await ann.do("say", channel="day-1", text="Morning")
    await bo.act("say-suspect", seat(ann))
    await publish(manor.host, "hint", "Look **up**")
    await cy.act("vote", seat(bo))
    await ann.do("say", channel="day-1", text=f"Vote: {name(bo)}")
    await cy.act("unvote")
    await manor.host.skip_to("night")
    await publish(manor.host, "story", "It rains")
    await manor.host.skip_to("day")

    day = await entries(manor.watcher, channel="day-1")
    assert kinds(day) == "dawn post claim hint vote post vote vote death dusk hint".split()  # noqa: SIM905
    assert [it["index"] for it in day] == list(range(1, len(day) + 1))
    votes = [(it["name"], it["choice"], it["typed_in"]) for it in day if it["kind"] == "vote"]
    assert votes == [(name(cy), seat(bo), None), (name(ann), seat(bo), 2), (name(cy), "", None)]
    assert "<strong>up</strong>" in next(it["html"] for it in day if it["kind"] == "hint")
    morning = await entries(manor.watcher, channel="day-2")
    assert ([it["fact"] for it in morning], {it["day"] for it in morning}) == (
        [["nobody-died"], ["day", "2"]],
        {2},
    )
    assert await entries(manor.watcher) == day + morning


@pytest.mark.parametrize("game", [TOWN_BY_POST])
async def test_a_game_that_opens_at_night_begins_in_the_first_days_thread(server, game):
    host, *_ = await server.party("Ann", "Bo", "Cy", "Di", "Ed", rules=game)
    await host.do("start", after=0)
    await server.restart()
    await (await host.connect()).skip_to("day")
    await host.do("say", channel="day-1", text="Morning")
    assert kinds(await entries(host, channel="day-1")) == ["dusk", "dawn", "post"]


async def test_a_live_game_has_no_timeline(server):
    host, *_ = await server.party("Ann", "Bo", "Cy")
    await host.do("start", after=0)
    assert await entries(host) == []
    assert await host.refusal("read-tally") == "no-game"


@on_both_databases
@pytest.mark.parametrize("narrowed", [{}, {"channel": "day-1"}, {"search": "word"}])
async def test_pages_join_up_in_both_directions_and_around_a_post(manor, narrowed):
    wolf = manor.wolves[0]
    for number in range(7):
        await wolf.do("say", channel="day-1", text=f"word {number}")
        await wolf.do("say", channel="den", text=f"word {number}")
    whole = await entries(wolf, **narrowed)

    back = await page(wolf, count=3, **narrowed)
    read = back["entries"]
    assert not back["later"]
    while back["earlier"]:
        back = await page(wolf, count=3, before=ref(read[0]), **narrowed)
        read = back["entries"] + read
        assert back["later"]
    assert read == whole

    on = await page(wolf, count=3, oldest=True, **narrowed)
    read = on["entries"]
    assert not on["earlier"]
    while on["later"]:
        on = await page(wolf, count=3, after=ref(read[-1]), **narrowed)
        read = read + on["entries"]
        assert on["earlier"]
    assert read == whole

    middle = await page(wolf, count=3, around_post={"channel": "day-1", "number": 4}, **narrowed)
    at = next(n for n, it in enumerate(whole) if it["post"] and it["post"]["text"] == "word 3")
    assert (middle["entries"], middle["earlier"], middle["later"]) == (whole[at - 1 : at + 2], True, True)
    assert await entries(wolf, count=3, around=ref(whole[at]), **narrowed) == middle["entries"]
    assert await wolf.refusal("read-timeline", oldest=True, before=ref(whole[at])) == "malformed"


async def test_new_entries_reach_only_those_who_ask_and_may_read_them(server, manor):
    wolf, villager, old_client = manor.wolves[0], manor.town[0], manor.town[1]
    for guest in (wolf, villager):
        await guest.connect(timeline=True)
    await wolf.do("say", channel="den", text="*Psst*")
    await publish(manor.host, "hint", "*Hm*")
    await old_client.act("vote", seat(wolf))
    await manor.sync()

    def pushed(guest):
        return [it for sent in guest.messages if sent["type"] == "new-entries" for it in sent["entries"]]

    assert pushed(wolf) == await entries(wolf, count=3)
    assert pushed(villager) == pushed(wolf)[1:]
    assert pushed(old_client) == []


async def test_a_secret_post_changes_nothing_that_anybody_else_reads(manor):
    wolf, villager = manor.wolves[0], manor.town[0]
    await wolf.do("say", channel="den", text="one")
    await wolf.do("say", channel="day-1", text="two")
    seen = await entries(villager)
    assert [(it["channel"], it["index"]) for it in seen] == [("day-1", n + 1) for n in range(len(seen))]
    for index in (1, 2):  # the first exists, and the second doesn't
        assert await villager.refusal("read-timeline", around={"channel": "den", "index": index}) == "no-post"
    assert await wolf.refusal("read-tally", post={"channel": "den", "number": 1}) == "no-post"


@on_both_databases
async def test_the_tally_is_as_it_stood_at_each_post(manor):
    ann, bo, cy = manor.town[:3]
    await ann.do("say", channel="day-1", text="Morning")
    await bo.act("vote", seat(ann))
    await cy.do("say", channel="day-1", text=f"Vote: {name(ann)}")
    await bo.act("vote", seat(cy))
    await ann.act("vote", seat(cy))
    await manor.host.skip_to("night")
    await manor.host.skip_to("day")

    first, second = [await tally(ann, post={"channel": "day-1", "number": number}) for number in (1, 2)]
    assert (first["votes"], first["needed"]) == ([], 7)
    assert second["votes"] == [[seat(bo), seat(ann)], [seat(cy), seat(ann)]]
    final = await tally(ann, entry=ref((await entries(ann, kinds=["dusk"]))[0]))
    assert final["votes"] == [[seat(cy), seat(ann)], [seat(bo), seat(cy)], [seat(ann), seat(cy)]]
    assert (final["closed"], len(final["living"]), final["needed"]) == (True, 12, 7)
    now = await tally(ann)
    assert (now["day"], now["votes"], len(now["living"]), now["needed"]) == (2, [], 11, 6)


async def test_the_vote_that_ends_the_day_is_in_its_final_count_even_after_a_restart(server, manor):
    target, *voters = manor.town[:8]
    for voter in voters[:-1]:
        await voter.act("vote", seat(target))
    await server.restart()
    await (await voters[-1].connect()).act("vote", seat(target))
    final = await tally(voters[-1])
    assert (final["closed"], final["votes"]) == (True, [[seat(it), seat(target)] for it in voters])


async def test_a_substitution_rewrites_nothing_and_passes_on_only_what_the_seat_needs(server, manor):
    leaver, other, substitute = manor.wolves[0], manor.town[0], manor.watcher
    place, was = seat(leaver), name(leaver)
    await leaver.act("vote", seat(other))
    await leaver.act("say-trust", seat(other))
    await other.act("vote", place)
    for channel in ("notes", f"line-{place}", "den"):
        await leaver.do("say", channel=channel, text="mine")
    await manor.host.do("substitute", seat=place, member=substitute.id)
    await substitute.act("unvote")
    await substitute.do("say", channel="notes", text="fresh")

    own = await entries(other, author=place)
    assert [(it["kind"], it["name"]) for it in own] == [
        ("vote", was), ("claim", was), ("substitution", "Wat"), ("vote", "Wat"),
    ]  # fmt: skip
    assert own[2]["fact"] == own[2]["post"]["notice"] == ["substituted", "Wat", was]
    assert (await entries(other, author=seat(other)))[0]["names"] == {place: was}
    assert [it["channel"] for it in await entries(substitute, search="mine")] == ["den"]
    assert await texts(substitute) == ["mine", "fresh"]
    assert [it["index"] for it in await entries(substitute, channel="notes")] == [1]
    assert await texts(leaver, "notes") == await texts(manor.host, f"line-{place}") == ["mine"]

    (handover,) = (await other.sync()).game.handovers
    assert (handover.leaver, handover.substitute, handover.votes) == (was, "Wat", 2)
    assert other.game.journal[handover.told - 1].fact[1] == place
    assert (await other.connect()).game.handovers == [handover]


async def test_in_town_the_story_keeps_the_leavers_name(server):
    host, bo, *_ = await server.party("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", rules="town")
    await host.do("start", after=0)
    await (await bo.sync()).do("say", channel="notes", text="mine")
    place, substitute = seat(bo), await server.join(host, "Wat")
    await bo.go_offline(host)
    await host.do("substitute", seat=place, member=substitute.id)
    assert await texts(substitute) == []
    await host.skip_to(None)
    story = host.game.ending.story
    assert (story[0].names, story[-1].names) == ({place: "Bo"}, {})
    assert [(it.leaver, it.substitute) for it in host.game.handovers] == [("Bo", "Wat")]


async def test_a_finished_games_timeline_has_the_den_but_no_notes_or_lines(server):
    manor = await deal_manor(server, moderated=True, resolve="auto", stalemate=2)
    wolf = manor.wolves[0]
    for channel in ("day-1", "den", "notes", f"line-{seat(wolf)}"):
        await wolf.do("say", channel=channel, text="hello")
    await manor.host.do("say", channel="notes", text="hello")
    await wolf.act("vote", "no-one")
    await manor.host.skip_to(None)
    path = f"/api/replays/{manor.host.room['replay']}"

    _, found = await server.get(f"{path}/timeline?search=hello&kinds=post,hint")
    assert [it["channel"] for it in found["entries"]] == ["day-1", "den"]
    _, later = await server.get(f"{path}/timeline?after=day-1.1&channel=day-1&count=100")
    assert later["entries"] == (await entries(wolf, channel="day-1"))[1:]
    assert (await server.get(f"{path}/tally?post=day-1.1"))[1]["tally"]["votes"] == []
    for wrong in ("timeline?before=x", "timeline?kinds=x", "timeline?count=101", "tally?post=notes.1"):
        assert 400 <= (await server.get(f"{path}/{wrong}"))[0] < 500
