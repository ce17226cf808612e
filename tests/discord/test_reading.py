"""Searching, catching up, and the tally as it stood and as text for a forum."""

from tests.support.games import NAMES


def found(reply):
    return [line.rpartition(" · ")[2] for line in reply.text.splitlines()[1:]]


async def test_a_search_goes_by_words_author_day_and_kind(village, manor):
    ann, bo, cy, *_ = manor
    shifty = await ann.type(village.thread, "**Bo** is being shifty, ||and Cy too||")
    await bo.type(village.thread, "Shifty? Me?")
    await cy.use("vote", player="no one")
    reply = await cy.use("search", words="shifty bo")
    assert found(reply) == ["**Ann:** Bo is being shifty, (spoiler)"]
    assert f"/{village.thread.id}/{shifty['id']}>" in reply.text
    assert found(await cy.use("search", words="shifty", author="Bo")) == ["**Bo:** Shifty? Me?"]
    assert found(await cy.use("search", kind="vote")) == ["🗳️ **Cy** votes for **no one**."]
    assert "Nothing" in (await cy.use("search", words="shifty", day=2)).text
    assert "can't tell" in (await cy.use("search", author="Nemo")).text


async def test_every_kind_of_entry_is_found_page_by_page_under_the_name_of_its_time(village, moderated):
    mod, ann, bo, *_ = moderated
    await mod.write(await mod.press(mod.prompt, "Publish a hint"), "Look **up**")
    assert village.thread.texts[-1] == "🔍 A hint: Look **up**"
    await ann.press(await ann.press(ann.prompt, "Say something", "I suspect…"), "I suspect…", "Bo")
    await ann.use("vote", player="Cy")
    await ann.use("unvote")
    await bo.use("vote", player="Cy")
    await village.person("Zed").use("moot watch")
    await mod.use("host substitute", player="Bo", member="Zed")
    await mod.use("host end-phase")
    reply = await ann.use("search")
    rows, first_page = found(reply), dict(reply.messages[0])
    while reply.messages[0]["components"]:
        reply = await ann.press(reply, "Earlier results")
        rows += found(reply)
    assert len(rows) == len(set(rows)) > 6
    for words in (
        "Day 1 begins",
        "Look up",
        "**Bo** votes for **Cy**",
        "withdraws",
        "Zed takes over",
        "voted out",
    ):
        assert words in "\n".join(rows)
    await village.restart()
    assert "no longer have" in (await ann.press(first_page, "Earlier results")).text


async def test_a_search_finds_only_what_the_searcher_may_read(village, manor):
    wolf, mate = await village.with_mark("team", "wolves")
    other, *_ = await village.with_mark("team", "town")
    await wolf.type(wolf.dm, "Poison tonight")
    await wolf.use("notebook", note="Poison is mine")
    assert len(found(await wolf.use("search", words="poison"))) == 2
    assert found(await mate.use("search", words="poison")) == [f"**{wolf.name}:** Poison tonight"]
    for person in (other, village.person("Passer-by")):
        assert "Nothing" in (await person.use("search", words="poison")).text


async def test_a_live_game_has_no_search(village):
    ann, *_ = await village.begin("quick-night", NAMES[:3])
    assert "only for games played by post" in (await ann.use("search", words="wolf")).text


async def test_the_tally_is_shown_at_a_post_and_copied_for_a_forum(village):
    ann, bo, cy, *_ = await village.begin("manor", ["Ann", "[b]_Bo```", *NAMES[2:9]])
    await cy.use("vote", player="Di")
    post = await ann.type(village.thread, "Vote: Di")
    await cy.use("vote", player="Ann")
    assert "**Di (2)**: Cy, Ann" in (await bo.use_on(post, "Tally at this post")).text
    bbcode = (await ann.use("tally", markup="bbcode")).text
    assert bbcode.splitlines()[:4] == [
        "```",
        "[b]Votes on Day 1[/b]",
        "[b]Di (1)[/b]: Ann",
        "[b]Ann (1)[/b]: Cy",
    ]
    assert (bbcode.count("```"), bbcode.count("[b]")) == (2, bbcode.count("[/b]"))
    assert "- **Not voting (7)**: \\[b\\]\\_Bo\\`" in (await ann.use("tally", markup="markdown")).text


async def test_a_catch_up_tells_what_happened_since_the_player_last_took_part(village, manor):
    ann, bo, cy, di, *_ = manor
    await bo.type(village.thread, "Old news, @Ann")
    mine = await ann.type(village.thread, "Good night")
    await bo.type(village.thread, "Sleep well", reply_to=mine)
    await cy.type(village.thread, f"What about <@{ann.id}>?", mentions=[ann])
    await bo.use("vote", player="Di")
    summary = (await ann.use("catch-up")).text
    deadline = (await village.state()).clock.deadline // 1000
    for words in (
        "2 new posts",
        f"<t:{deadline}:f>",
        "no vote standing",
        "Sleep well",
        "What about",
        "**Di (1)**: Bo",
    ):
        assert words in summary
    assert "Old news" not in summary
    await village.deadline()
    summary = (await ann.use("catch-up", ann.dm)).text
    for words in ("Di is voted out", "Final votes on Day 1", "haven't given your order"):
        assert words in summary
    assert "your order" not in (await di.use("catch-up")).text
