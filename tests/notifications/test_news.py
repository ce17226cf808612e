"""What a player is told of, and who is told."""

import re

from tests.support.manor import NAMES, name, seat
from tests.support.outside import text_of, with_device

HOUR = 3600


async def test_a_game_is_told_from_its_start_to_its_end(world):
    mod, ann, *_ = await world.server.party("Mod", *NAMES, rules="manor")
    phone = await world.push(ann, zone="Europe/Madrid")
    await mod.do("set-moderating", moderating=True)
    options = {"resolve": "auto", "missed_kill": "none", "day_seconds": 57600, "night_seconds": 28800}
    await mod.do("configure", rules="manor", options=options)
    await mod.do("start", after=0)
    await world.settle()
    assert phone.take() == [
        "The game has begun. Day 1 begins. Talk it over, and vote before twilight."
        " Deadline: Sat, Jan 16, 1:00 AM (CET)."
    ]
    assert phone.messages[-1]["title"] == f"Manor, room {ann.ticket['code']}"
    assert phone.messages[-1]["url"] == f"https://moot.example/room/{ann.ticket['room']}"

    await mod.end_phase()
    await world.settle()
    assert [it.split(".")[0] for it in phone.take()] == ["Night 1 falls"]
    await mod.do("to-lobby")
    await world.settle()
    assert phone.take() == ["The host has stopped the game."]


async def test_a_live_game_tells_only_its_nightfall_its_dawn_and_its_result(world):
    ann, bo, _ = await world.server.party("Ann", "Bo", "Cy")
    phone = await world.push(bo)
    await ann.do("start", after=0)
    while not (await ann.sync()).game.ending:
        await world.settle()
        await ann.end_phase()
    await world.after(HOUR)
    began, night, day, ended = phone.take()
    assert began == "The game has begun."
    assert re.fullmatch(r"The game is over\. [\w ]+ wins?\.", ended)
    assert night != day


async def test_an_ending_is_told_even_if_the_next_game_has_begun(world):
    ann, bo, _ = await world.server.party("Ann", "Bo", "Cy")
    await ann.do("start", after=0)
    phone = await world.push(bo)
    await ann.skip_to(None)
    await ann.do("start", after=1)
    await world.settle()
    assert phone.take() == ["The game is over.", "The game has begun."]
    assert phone.messages[-2]["url"].endswith(f"/replay/{ann.room['replay']}")


async def test_only_those_who_have_not_voted_are_reminded_and_once(world, manor):
    ann, bo, cy, *_ = manor.players
    phones = [await world.push(it) for it in (ann, bo, cy, manor.host, manor.watcher)]
    await ann.act("vote", "no-one")
    await manor.host.do("remove-player", seat=seat(cy))
    await world.after(13 * HOUR - 1)
    assert not any(it.take() for it in phones)
    await world.after(1)
    assert [it.take() for it in phones] == [
        [],
        ["You haven't voted yet. Deadline: Sat, Jan 16, 12:00 AM (UTC)."],
        *([], [], []),
    ]
    assert phones[1].requests[-1][0]["TTL"] == str(3 * HOUR)
    await ann.do("say", channel="day-1", text="Well?")
    await world.after(60)
    assert phones[1].take() == []

    await manor.host.do("add-time", seconds=10 * HOUR)
    await world.after(10 * HOUR)
    assert phones[1].take() == ["You haven't voted yet. Deadline: Sat, Jan 16, 10:00 AM (UTC)."]


async def test_a_room_that_is_not_in_memory_is_reminded(world, manor):
    phone = await world.push(manor.players[0])
    await world.server.hang_up()
    await world.restart()
    for hours in (12, 1):
        await world.after(hours * HOUR)
    assert [it[:22] for it in phone.take()] == ["You haven't voted yet."]
    assert world.server.hub.loaded == []


async def test_mentions_and_replies_lead_to_their_posts(world, manor):
    ann, bo, cy, *_ = manor.players
    await bo.do("say", channel="day-1", text="@Ann, before she asked to be told")
    phone = await world.push(ann)
    await ann.do("say", channel="day-1", text="I, @Ann, am here")
    await bo.do("say", channel="day-1", text="Not for her")
    await world.settle()
    assert phone.take() == []

    await bo.do("say", channel="day-1", text="> quoted\n\n**Why**, @Ann?")
    await world.settle()
    assert phone.take() == ["Bo mentioned you: “Why, @Ann?”"]
    assert phone.messages[-1]["url"].endswith("#post=day-1.4&game=1")
    await cy.do("say", channel="day-1", text="So " * 100, reply={"channel": "day-1", "number": 2})
    await bo.do("say", channel="day-1", text="@Ann again")
    await world.settle()
    assert phone.take() == [f"Cy replied to you: “{'So ' * 46}S…” (And one more.)"]


async def test_a_mention_gives_away_no_spoiler(world, manor):
    phone = await world.push(manor.players[0])
    await manor.players[1].do("say", channel="day-1", text="@Ann, it was ||the **butler**|| all along")
    await world.settle()
    assert phone.take() == ["Bo mentioned you: “@Ann, it was […] all along”"]


async def test_a_prod_by_day_is_told(world, manor):
    phone = await world.push(manor.players[0])
    await manor.host.do("prod", seats=["s1"])
    await world.settle()
    assert phone.take() == ["You have been prodded. The others would like to hear from you."]


async def test_each_player_has_their_own_topics_and_language(world, manor):
    ann, bo, cy, *_ = manor.players
    anns, bos = await world.push(ann, topics=["mention"], language="de"), await world.push(bo, language="es")
    await world.set(bo, topics=["phase", "phase"])
    await cy.do("say", channel="day-1", text="@Ann @Bo")
    await manor.host.do("prod", seats=["s1", "s2"])
    await world.after(14 * HOUR)
    await world.after(2 * HOUR)
    assert anns.take() == ["Cy hat dich erwähnt: „@Ann @Bo“"]
    assert ["Plazo: sáb, 16 ene, 8:00 (UTC)." in it for it in bos.take()] == [True]
    assert (await world.set(bo))["topics"] == ["phase"]


async def test_links_use_the_address_that_the_server_has_now(world, manor):
    phone = await world.push(manor.players[0])
    phone.status = 503
    await manor.host.end_phase()
    await world.settle()
    phone.status, world.server.hub.services.public_url = 201, "https://moved.example"
    await world.retry()
    assert phone.messages[-1]["url"].startswith("https://moved.example/room/")


async def test_a_substitute_is_told_in_place_of_the_leaver(world, manor):
    ann, bo, *_ = manor.players
    leavers, substitutes = await world.push(ann), await world.push(manor.watcher)
    address = await world.email(ann, "ann@example.org")
    leavers.status = 503
    await bo.do("say", channel="day-1", text="@Ann, hello")
    await world.settle()
    await manor.host.do("substitute", seat="s1", member=manor.watcher.id)
    leavers.status = 201
    await world.retry()
    assert [it[:19] for it in substitutes.take()] == ["The game has begun."]

    await bo.do("say", channel="day-1", text=f"@{name(await manor.watcher.sync())}, welcome")
    await manor.host.end_phase()
    await world.after(HOUR)
    assert len(substitutes.take()) == 2
    assert (leavers.take(), [text_of(it) for it in world.post.take(address)]) == ([], [])


async def test_a_device_hears_of_the_seats_other_subscriptions_but_not_their_secrets(world, manor):
    ann = manor.players[0]
    await world.push(ann)
    await world.email(ann, "ann@example.org")
    laptop = await world.server.enter({key: ann.ticket[key] for key in ("room", "token")})
    assert await world.set(await with_device(laptop, "Laptop")) == {
        "topics": ["phase", "deadline", "mention", "prod", "game"],
        "offers_push": True,
        "offers_email": True,
        "push": False,
        "other_devices": ["Phone"],
        "email": "ann@example.org",
        "confirmed": True,
    }


async def test_nobody_else_is_sent_anything_when_a_player_subscribes(world, manor):
    ann, bo, *_ = manor.players
    await with_device(ann)
    frames = len((await bo.sync()).frames)
    await world.push(ann)
    await world.email(ann, "ann@example.org")
    assert (await bo.sync()).frames[frames:] == []
    assert "example.org" not in "".join((await manor.host.connect()).frames)
