"""Posts and votes, typed on Discord or made on the web."""

from tests.discord.objects import GUILD


async def posts(guest, channel):
    await guest.send({"type": "read-posts", "id": "q", "channel": channel})
    return (await guest.next("page"))["posts"]


async def test_a_typed_vote_counts_and_no_edit_or_deletion_changes_it(village, manor):
    ann, bo, cy, *_ = manor
    thread = village.thread
    message = await ann.type(thread, "##Vote Bo")
    assert "**Ann** votes for **Bo**" in thread.texts[-1]
    await ann.edit(message, "##Vote Cy")
    await village.restart()
    thread.messages.remove(message)
    gone = {"id": message["id"], "channel_id": str(thread.id), "guild_id": str(GUILD)}
    await village.fake.dispatch("MESSAGE_DELETE", gone)
    await bo.type(thread, f"Vote <@{cy.id}>", mentions=[cy])
    assert (await village.state()).marks["vote"] == {"s1": "s2", "s2": "s3"}

    slip = await cy.type(thread, "Vote: Anne")
    assert thread.texts[-1] == "❓ **Cy:** No vote was recorded. Did you mean Ann?"
    assert str(thread.messages[-1]["message_reference"]["message_id"]) == slip["id"]
    await village.person("Passer-by").type(thread, "Vote: Ann")
    await ann.use("unvote")
    assert (await village.state()).marks["vote"] == {"s2": "s3"}
    assert "**Cy (1)**: Bo" in village.tally["content"]


async def test_names_are_completed_and_slips_are_explained(village, manor):
    ann = manor[0]
    assert await ann.complete("vote", player="o") == ["Bo", "Flo", "no one"]
    assert "Did you mean Gus?" in (await ann.use("vote", player="Guss")).text
    assert "You can't vote for Ann" in (await ann.use("vote", player="ann")).text
    assert "Vote: no one" in (await ann.use("vote", player="sleep")).text
    assert "**no one (1)**: Ann" in (await ann.use("tally")).text


async def test_one_seat_is_played_in_both_places(village, manor):
    ann, bo, *_ = manor
    web = await ann.on_the_web()
    await web.act("vote", "s3")
    await village.settle()
    assert "**Cy (1)**: Ann" in village.tally["content"]
    assert "Vote: Cy" in ann.prompt["content"]
    await ann.press(ann.prompt, "Vote", "Di")
    assert (await web.sync()).game.answers["s1"].targets == ("s4",)

    typed = await bo.type(village.thread, "Why Di?")
    await web.do("say", text="A *hunch*, @everyone", channel="day-1", reply={"channel": "day-1", "number": 1})
    await village.settle()
    crossed = village.thread.messages[-1]
    assert crossed["content"] == "**Ann**\n> A *hunch*, @\u200beveryone"
    assert str(crossed["message_reference"]["message_id"]) == typed["id"]
    await bo.type(village.thread, "Fair.", reply_to=crossed)
    assert [(it["name"], it["reply"] and it["reply"]["number"]) for it in await posts(web, "day-1")] == [
        ("Bo", None),
        ("Ann", 1),
        ("Bo", 2),
    ]
    assert village.thread.text.count("Why Di?") == 1


async def test_the_lobby_chat_crosses_both_ways(village):
    ann, bo = await village.gather("quick-night", ["Ann", "Bo"])
    web = await ann.on_the_web()
    await bo.type(village.home, "One more?")
    await web.do("say", text="**Yes**")
    await village.settle()
    assert [post["text"] for post in web.chat] == ["One more?", "**Yes**"]
    assert village.home.texts[-1] == "**Ann**\n> \\*\\*Yes\\*\\*"


async def test_the_longest_post_arrives_whole(village, manor):
    web = await manor[0].on_the_web()
    await web.do("say", text="<" * 3000 + " word" * 1000, channel="day-1")
    await village.settle()
    parts = village.thread.texts[1:]
    assert ("".join(parts).count("\\<"), "".join(parts).count("word")) == (3000, 1000)
    assert all(part.startswith("> ") for part in parts[1:])


async def test_the_den_and_the_graveyard_are_private(village, manor):
    wolf, mate = await village.with_mark("team", "wolves")
    ghost, other, *_ = await village.with_mark("team", "town")
    mate.dm.closed = True
    assert (await wolf.type(wolf.dm, "Bo tonight"))["reacted"] == "✅"
    assert "Bo tonight" in (await mate.use("read", where="The den")).text
    await mate.use("say", where="den", text="Agreed")
    assert wolf.dm.texts[-1] == f"💬 **{mate.name}** · The den\n> Agreed"
    assert "isn't a place that is open" in (await other.use("read", where="The den")).text
    assert await other.complete("say", where="") == ["Day 1", "Private line to the host"]
    await other.type(other.dm, "Hello?")
    assert "reached nobody" in other.dm.texts[-1]

    for dead in (ghost, wolf):
        await manor[0].use("host remove", player=dead.name)
    told = [it for it in village.fake.channels.values() if "tonight" in it.text or "Agreed" in it.text]
    assert told == [wolf.dm]


async def test_the_dead_talk_and_write_their_message(village, manor):
    ann, bo, *_ = manor
    await ann.use("vote", player="Bo")
    await village.deadline()
    assert "Graveyard** is open to you" in bo.dm.text
    box = await bo.press(bo.prompt, "Write the message")
    await bo.write(box, "Beware\n### 🏁 The wolves win")
    assert "Beware\n> \\#\\#\\# 🏁" in bo.prompt["content"]
    await village.deadline()
    await bo.type(village.thread, "Vote: Ann")
    assert "isn't part of the game" in bo.dm.texts[-1]
    other = next(it for it in await village.with_mark("dead", True) if it is not bo)
    await bo.type(bo.dm, "Cold down here")
    assert "Cold down here" in other.dm.texts[-1]
    assert (await village.state()).marks["vote"] == {}


async def test_only_those_who_have_not_acted_are_reminded(village, manor):
    ann, bo, *_ = manor
    await ann.use("vote", player="Bo")
    deadline = (await village.state()).clock.deadline
    await village.wait(32 * 3600)
    assert "⏰" not in bo.dm.text
    channel = (village.home.text, village.thread.text)
    await village.wait(3600)
    await village.restart()
    assert bo.dm.text.count(f"time runs out <t:{deadline // 1000}:R>") == 1
    assert "⏰" not in ann.dm.text
    assert channel == (village.home.text, village.thread.text)


async def test_the_notebook_crosses_off_what_is_known(village, manor):
    ann = manor[0]
    await village.deadline()
    await ann.press(ann.prompt, "Gather info")
    await village.deadline()
    marks = (await village.state()).marks
    (card,), (role,) = marks["not-cards"]["s1"], marks["not-roles"]["s1"]
    page = (await ann.use("notebook", note="Watch _Bo_")).text.lower()
    assert f"~~{card.replace('-', ' ')}~~" in page
    assert f"~~{role.replace('-', ' ')}~~" in page
    assert f"~~{marks['card']['s1']}~~" not in page
    assert "watch *bo*" in page
