"""Classic on Discord: presets, a host's own roles, and a day of several phases."""

import pytest

from moonmoot.engine.marks import ROLE
from moonmoot.rules.classic.presets import PRESETS
from moonmoot.text.catalogue import LANGUAGES
from tests.discord.community import labels
from tests.support.games import NAMES

SET_UP = """
rules = "classic"
theme = "mafia"
mayor = true
tie = "runoff"
deck = ["goon", "trickster", "witch", "cupid", "hunter", "nurse", "cop", "villager", "villager", "villager"]

[roles.nurse]
name = "@everyone **Nurse**"
team = "town"
abilities = [{ does = "protect", verb = "<@1> _Tuck_" }, { does = "track" }]
"""
ROLES = ("werewolf", "trickster", "witch", "cupid", "hunter", "nurse", "seer")


async def begin(village, set_up, players, *first, **options):
    return await village.begin(
        "classic", [*first, *NAMES[:players]], setup=("game.toml", set_up.encode()), **options
    )


async def holders(village, *roles):
    return [(await village.with_mark(ROLE.name, role))[0] for role in roles]


async def test_a_game_with_the_hosts_own_role_is_played_to_its_end(village):
    people = await begin(village, SET_UP, 10)
    goon, trickster, witch, cupid, hunter, nurse, cop = await holders(village, *ROLES)
    one, two, three = await village.with_mark(ROLE.name, "villager")
    assert "Your card is the **Goon**" in goon.dm.text
    assert "**@\u200beveryone \\*\\*Nurse\\*\\***" in nurse.dm.text

    # Night 1: a choice of abilities, and both kinds of order that have two targets.
    assert labels(nurse.prompt)[:2] == ["<@1> _Tuck_", "Track"]
    receipt = await nurse.press(nurse.prompt, "<@1> _Tuck_", cop.name)
    assert "\\<@\u200b1\\> \\_Tuck\\_" in receipt.text
    await cupid.press(await cupid.press(cupid.prompt, "Pair up", two.name), "Pair up", one.name)
    await trickster.press(
        await trickster.press(trickster.prompt, "Redirect", cop.name), "And then", goon.name
    )
    await cop.press(cop.prompt, labels(cop.prompt)[0], three.name)
    await goon.press(goon.prompt, labels(goon.prompt)[0], three.name)
    assert "later tonight" in witch.prompt["content"]
    await village.deadline()
    assert f"attacking {three.name}" in witch.dm.text
    await witch.press(witch.prompt, f"Save: {three.name}")
    await village.deadline()
    assert f"{goon.name} looks to be Mafia" in cop.dm.text.partition("**Night 1**")[2]
    await one.type(one.dm, "Trust me")
    assert "Trust me" in two.dm.text
    assert "Trust me" not in three.dm.text

    # Day 1 is one thread, through an election, a vote, a runoff, a last shot and a succession.
    thread = village.thread
    await hunter.type(thread, f"Vote: {hunter.name}")
    await one.use("vote", player=hunter.name)
    assert "The election on Day 1" in village.tally["content"]
    assert f"**{hunter.name} (2)**" in village.tally["content"]
    await village.deadline()
    await hunter.type(thread, f"Vote: {goon.name}")
    for voter in (goon, trickster):
        await voter.type(thread, f"Vote: {hunter.name}")
    assert f"6 votes are a majority. The vote of {hunter.name} counts for 2." in village.tally["content"]
    assert f"**{goon.name} (2)**: {hunter.name}" in village.tally["content"]
    await village.deadline()
    await one.type(thread, f"Vote: {two.name}")
    assert "isn't one of your choices" in thread.texts[-1]
    await one.type(thread, f"Vote: {hunter.name}")
    assert f"**{hunter.name} (1)**" in (await cop.use("catch-up")).text
    await village.deadline()
    assert "No votes are being counted" in (await cop.use("tally")).text
    await hunter.press(hunter.prompt, "Shoot", goon.name)
    await hunter.press(hunter.prompt, "Appoint", cop.name)
    assert village.thread is thread
    assert thread.locked
    for said in (
        "The runoff on Day 1: the final count",
        f"shoots {goon.name}",
        f"{cop.name} is now the Mayor",
    ):
        assert said in thread.text

    await village.deadline()
    await witch.press(witch.prompt, "Kill", trickster.name)
    await village.deadline()
    assert "You won!" in hunter.dm.text
    everything = "".join(it.text for it in (village.home, village.thread, thread, *(it.dm for it in people)))
    assert "@everyone" not in everything
    assert "<@1>" not in everything

    link = village.board["content"].partition("[a page](")[2].partition(")")[0]
    page = await (await village.server.request("GET", link.removeprefix("https://moonmoot.example"))).text()
    assert "@everyone **Nurse**" in page
    assert page.count('<section class="count">') == 3
    assert f"{goon.name} (2): {hunter.name}" in page


async def test_a_secret_ballot_shows_only_as_it_closes(village):
    ann, bo, cy, *_ = await begin(village, 'opens = "day"\nsecret_votes = true', 5)
    await bo.use("vote", player="Cy")
    await cy.type(village.thread, "Vote: Bo")
    assert "the ballot is secret" in village.thread.texts[-1]
    assert "no vote standing" not in (await bo.use("catch-up")).text
    assert "no vote standing" in (await cy.use("catch-up")).text
    asked = [await ann.use(it) for it in ("tally", "catch-up", "host quiet")]
    assert all("secret until" in it.text for it in asked[:2])
    assert not any(word in asked[2].text for word in ("voting", "no vote"))
    assert "Cy (1)" not in village.thread.text
    thread = village.thread
    await village.deadline()
    assert "**Cy (1)**: Bo" in thread.text


async def test_a_vote_that_was_typed_for_an_election_is_not_cast_in_the_next_vote(village):
    ann, bo, *_ = await begin(village, 'opens = "day"\nmayor = true', 5)
    host = await ann.on_the_web()
    await village.stop_bot()
    village.fake.add(village.thread, bo.data, {"content": "Vote: Cy"})
    await village.server.clock.advance(1)
    await host.end_phase()
    await village.start_bot()
    await village.later()
    state = await village.state()
    assert (state.phase.name, state.answers) == ("day", {})
    assert "that vote has closed" in village.thread.text


async def test_a_closed_game_shows_a_dead_players_role_by_name_only(village):
    set_up = 'closed = true\nopens = "day"\ndeck = ["werewolf", "spy", "villager", "villager", "villager"]\n'
    set_up += '[roles.spy]\nteam = "town"\nabilities = [{ does = "track" }]'
    mod, *_ = await village.gather(
        "classic", ["Mod", *NAMES[:5]], setup=("a.toml", set_up.encode()), moderate=True
    )
    assert "✅" in (await mod.use("host set", setting="reveal", value="role")).text
    await mod.use("host start")
    spy, other = await holders(village, "spy", "werewolf")
    assert "Spy" in (await spy.use("moot roles")).text
    assert "Spy" not in village.home.text + other.dm.text + (await other.use("moot roles")).text
    await mod.use("host remove", player=spy.name)
    assert "Spy" in village.thread.text
    assert "Spy" not in (await other.use("moot roles")).text


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_preset_is_chosen_and_begun_in_each_language(village, language):
    village.fake.locale = language.replace("es", "es-ES").replace("en", "en-GB")
    ann, *others = [village.person(name) for name in NAMES[:7]]
    await ann.use("moot new", game="classic")
    for person in others:
        await person.use("moot join")
    offered = await ann.complete("host set", setting="preset", value="")
    await ann.use("host set", setting="preset", value=offered[list(PRESETS).index("cop-and-doctor")])
    assert village.board["content"].count("🃏") == 4
    await ann.use("host start")
    await ann.use("vote", player="Bo")
    assert "**Bo (1)**: Ann" in village.tally["content"]
