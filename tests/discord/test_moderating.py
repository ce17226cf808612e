"""A moderator's private rooms, scheduled posts and prods."""

from tests.discord.community import labels


def who_heard(village, words):
    return [channel.name for channel in village.fake.channels.values() if words in channel.text]


async def test_a_private_room_goes_by_dm_to_its_members_alone(village, moderated):
    mod, (one, two, three, *_) = moderated[0], await village.with_mark("team", "town")
    assert f"{one.name}, {two.name}" in await mod.complete("mod room open", players=f"{one.name}, ")
    await mod.use("mod room open", name="*Masons*", players=f"{one.name}, <@{two.id}>")
    assert "The moderator opened “\\*Masons\\*”" in one.dm.text
    assert (await one.type(one.dm, "Trust me"))["reacted"]
    assert who_heard(village, "Masons") == who_heard(village, "Trust me") == ["Mod", one.name, two.name]

    await mod.use("mod room change", room="*Masons*", players=f"{two.name},{three.name}", name="Lodge")
    assert "taken you out" in one.dm.texts[-1]
    await mod.use("say", where="Lodge", text="Sit down")
    assert who_heard(village, "Lodge") == who_heard(village, "Sit down") == ["Mod", two.name, three.name]
    assert "Trust me" not in (await three.use("read", where="Room: Lodge")).text
    assert "**Lodge:** closed" in (await mod.use("mod room close", room="Lodge")).text
    await two.type(two.dm, "Hello?")
    assert "reached nobody" in two.dm.texts[-1]


async def test_a_player_with_two_private_chats_is_asked_where_a_dm_goes(village, moderated):
    mod, (wolf, mate) = moderated[0], await village.with_mark("team", "wolves")
    other, *_ = await village.with_mark("team", "town")
    await mod.use("mod room open", name="The den", players=f"{wolf.name}, {other.name}")
    await wolf.type(wolf.dm, "Kill the neighbour")
    question = wolf.dm.messages[-1]
    assert labels(question) == ["The den", "Room: The den"]
    assert who_heard(village, "neighbour") == [wolf.name]
    await wolf.press(question, "The den")
    assert "already" in (await wolf.press(question, "Room: The den")).text
    assert set(who_heard(village, "neighbour")) == {"Mod", wolf.name, mate.name}


async def test_an_answer_to_the_moderator_is_not_passed_to_a_room(village, moderated):
    mod, (one, two, *_) = moderated[0], await village.with_mark("team", "town")
    await mod.use("mod room open", name="Attic", players=f"{one.name}, {two.name}")
    await mod.use("mod prod", players=one.name)
    await one.type(one.dm, "Sorry, I was away")
    await one.press(one.dm.messages[-1], "Private line to the host")
    assert who_heard(village, "Sorry") == ["Mod", one.name]


async def test_posts_are_scheduled_listed_and_cancelled(village, moderated):
    mod, ann, *_ = moderated
    soon = village.server.clock.now // 1000 + 5400
    assert "can't read" in (await mod.use("mod schedule add", text="Boo", when="soonish")).text
    assert f"<t:{soon}:f>" in (await mod.use("mod schedule add", text="Half time", when="1h 30m")).text
    await mod.use("mod schedule add", text="Never mind", when=f"<t:{soon}:R>")
    await mod.use("mod schedule add", text="An owl", when="When the next night falls", kind="hint")
    await mod.use("mod room open", name="Attic", players="Ann")
    await mod.use("mod schedule add", text="Too late", when="1h", where="Attic")
    await mod.use("mod room close", room="Attic")
    (choice,) = await mod.complete("mod schedule cancel", post="never")
    assert "Never mind" not in (await mod.use("mod schedule cancel", post=choice)).text
    assert await ann.complete("mod schedule cancel", post="") == []
    await village.wait(5401)
    assert village.thread.texts[-1] == "**Mod**\n> Half time"
    assert mod.dm.text.count("post 4 could not be posted") == 1
    assert (
        who_heard(village, "Never mind")
        == who_heard(village, "Too late")
        == who_heard(village, "An owl")
        == []
    )
    await village.deadline()
    assert "A hint: An owl" in village.home.text


async def test_the_quiet_are_listed_and_prodded_in_private(village, moderated):
    mod, ann, bo, cy, *_ = moderated
    await ann.type(village.thread, "Here")
    await bo.use("vote", player="Ann")
    assert "Prodded in private: Cy" in (await mod.use("mod prod", players="Cy")).text
    assert who_heard(village, "would like to hear") == ["Cy"]
    quiet = await mod.use("mod quiet")
    assert "- 💤 **Cy:** no posts, no vote, prodded once" in quiet.text
    assert "Cy" not in (await mod.press(quiet, "Prod all who are quiet")).text
    assert who_heard(village, "would like to hear") == [person.name for person in moderated[3:]]
    assert cy.dm.text.count("would like to hear") == 1
    assert "a short while ago" in (await mod.use("mod prod")).text


async def test_no_player_can_use_or_probe_the_moderators_commands(village, moderated):
    mod, _, bo, *_ = moderated
    await mod.use("mod room open", name="Attic", players="Ann")
    given = {"name": "Attic", "room": "Attic", "players": "Bo", "text": "Boo", "when": "1h", "post": "1"}
    (group,) = (it for it in village.fake.commands if it["name"] == "mod")
    for entry in group["options"]:
        for command in entry["options"] if entry["type"] == 2 else [entry]:
            path = " ".join(dict.fromkeys(("mod", entry["name"], command["name"])))
            options = {it["name"]: given[it["name"]] for it in command.get("options", []) if it["required"]}
            assert (await bo.use(path, **options)).text.startswith("⚠️ Only"), path
    assert await bo.complete("mod room close", room="") == []


async def test_an_amended_order_is_explained_to_its_player(village, moderated):
    mod, (wolf, _) = moderated[0], await village.with_mark("team", "wolves")
    first, second, *_ = await village.with_mark("team", "town")
    await mod.use("host end-phase")
    await wolf.press(wolf.prompt, "Kill", first.name)
    await village.deadline()
    await mod.press(await mod.press(mod.prompt, "Change an order"), "Change an order", wolf.name)
    await mod.press(await mod.press(mod.prompt, "Kill"), "Kill", second.name)
    step = await mod.press(mod.prompt, "Explain a changed order")
    await mod.press(step, "Explain a changed order", "Say what it was changed to")
    await mod.press(step, "And then", wolf.name)
    await mod.press(mod.prompt, "Continue to dawn")
    assert who_heard(village, f"changed your order to: Kill {second.name}") == ["Mod", wolf.name]


async def test_a_post_that_falls_due_at_night_is_shown_in_the_channel(village, moderated):
    await village.deadline()
    await moderated[0].use("mod schedule add", text="An owl calls", when="30m")
    await village.wait(1801)
    assert village.home.text.count("An owl calls") == 1
