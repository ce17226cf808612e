"""The bot under Discord's own limits, errors and markup."""

import pytest

from moonmoot.store.interface import StoreError
from tests.discord.objects import HOME, ROLE
from tests.discord.test_talk import posts
from tests.support.games import NAMES


async def votes(village):
    return (await village.state()).marks.get("vote", {})


async def away(village, *typed, fails=0):
    """These are typed while the bot is stopped, and its first reads of the thread then fail."""
    await village.stop_bot()
    messages = [await person.type(village.thread, text) for person, text in typed]
    await village.wait(1)
    village.fake.fail("GET", "/messages", fails)
    await village.start_bot()
    return messages


async def test_a_vote_typed_while_away_outlasts_a_failed_read_later_talk_and_a_restart(village, manor):
    ann, bo, cy, *_ = manor
    await away(village, (bo, "Vote: Ann"), (cy, "Vote: Ann"), fails=1)
    await cy.type(village.thread, "Vote: Di")
    assert await votes(village) == {"s3": "s4"}
    await village.restart()
    assert await votes(village) == {"s2": "s1", "s3": "s4"}
    assert len(await posts(await ann.on_the_web(), "day-1")) == 3


async def test_a_vote_typed_while_the_gateway_was_down_is_read_when_it_returns(village, manor):
    await manor[0].type(village.thread, "Before")
    village.fake.add(village.thread, manor[1].data, {"content": "Vote: Ann"})
    await village.fake.start_session()
    await manor[2].type(village.thread, "After")
    assert await votes(village) == {"s2": "s1"}


async def test_the_host_is_told_once_of_a_read_that_keeps_failing(village, manor):
    await away(village, (manor[1], "Vote: Ann"), fails=5)
    for _ in range(5):
        await village.later()
    assert manor[0].dm.text.count("while I was away") == 1
    assert await votes(village) == {"s2": "s1"}


async def test_a_history_that_may_not_be_read_is_not_taken_for_an_empty_one(village, manor):
    village.fake.permissions.read_message_history = False
    await away(village, (manor[1], "Vote: Ann"))
    assert "Read Message History" in manor[0].dm.texts[-1]
    await manor[2].type(village.thread, "Hello")
    village.fake.permissions.read_message_history = True
    await village.settle()
    await village.later()
    assert await votes(village) == {"s2": "s1"}


async def test_a_player_is_told_once_of_a_message_that_was_read_too_late_or_edited(village, manor):
    (_, bo, cy, *_), deadline = manor, (await village.state()).clock.deadline
    await village.stop_bot()
    await bo.type(village.thread, "Vote: Ann")
    await cy.edit(await cy.type(village.thread, "Hm"), "Vote: Ann")
    await village.server.clock.move_to(deadline + 10)
    await village.start_bot()
    await village.restart()
    assert bo.dm.text.count("while I was away") == cy.dm.text.count("edited") == 1


@pytest.mark.parametrize("is_watching", [True, False])
async def test_what_was_typed_with_no_seat_is_not_read_later(village, moderated, is_watching):
    zed = village.person("Zed")
    if is_watching:
        await zed.use("moot watch")
    await zed.type(village.thread, "Vote: Ann")
    await zed.use("moot watch")
    await moderated[0].use("host substitute", player="Bo", member="Zed")
    await village.restart()
    assert await votes(village) == {}


async def test_a_vote_typed_while_the_database_is_out_is_read_again(village, manor, monkeypatch):
    async def out(room):
        raise StoreError

    with monkeypatch.context() as patch:
        patch.setattr(village.server.store, "room", out)
        await manor[1].type(village.thread, "Vote: Ann")
    await village.later()
    assert await votes(village) == {"s2": "s1"}


async def test_hiding_deletes_a_typed_post_and_every_part_of_a_long_one(village):
    mod, ann, bo, *_ = await village.begin("manor", ["Mod", *NAMES[:9]], moderate=True)
    await ann.use("say", where="Day 1", text="Rude " * 799)
    first = next(it for it in village.thread.messages if "Rude" in it["content"])
    typed = await bo.type(village.thread, "Ruder")
    assert "Done" in (await mod.hide(typed)).text
    assert "Done" in (await mod.hide(first)).text
    assert "Rude" not in village.thread.text + (await ann.use("search")).text


async def test_a_server_with_the_first_invitation_plays_and_is_told_why_a_post_stays(village):
    village.fake.permissions.value = 326417583104
    mod, ann, *_ = await village.begin("manor", ["Mod", *NAMES[:9]], moderate=True)
    reply = (await mod.hide(await ann.type(village.thread, "Rude"))).text
    assert "Manage Messages" in reply
    assert "Done" not in reply
    assert (await posts(await ann.on_the_web(), "day-1"))[0]["hidden"]


async def test_dms_are_opened_on_joining_so_every_card_comes_at_the_deal(village):
    people = await village.begin("manor", NAMES[:12])
    assert all("You are playing as" in person.dm.text for person in people)


async def test_closed_dms_are_found_on_joining(village):
    await village.gather("manor", ["Ann"])
    bo, cy = village.person("Bo"), village.person("Cy")
    bo.dm.closed = True
    assert "can't send you DMs" in (await bo.press(village.board, "Join")).text
    assert "can't send you DMs" not in (await cy.press(village.board, "Join")).text
    assert "DM" not in village.home.text


async def test_a_tally_comes_back_after_a_bulk_delete(village, manor):
    chatter, tally = await manor[0].type(village.thread, "Hello"), village.tally
    await village.fake.remove(village.thread, chatter, tally)
    await village.settle()
    assert village.tally["content"] == tally["content"]


@pytest.mark.parametrize("command", [False, True])
async def test_tags_are_stored_as_they_read(village, manor, command):
    ann, bo, *_ = manor
    tags = {
        "<:wolf:123456789012345678>": ":wolf:",
        "<a:howl:123456789012345678>": ":howl:",
        f"<#{HOME}>": "#werewolf",
        "<#5>": "#unknown",
        f"<@&{ROLE}>": "@Narrators",
        f"<@{bo.id}>": "@Bo",
        "<t:1800000000:R>": "2027-01-15 08:00 UTC",
        "<t:0>": "1970-01-01 00:00 UTC",
        "<t:9999999999999>": "<t:9999999999999>",
        "</moot help:123>": "/moot help",
        "<id:browse>": "#browse",
        "`<t:0>`": "`<t:0>`",
    }
    text = " ".join(tags)
    await (ann.use("say", where="Day 1", text=text) if command else ann.type(village.thread, text))
    (post,) = await posts(await ann.on_the_web(), "day-1")
    assert post["text"] == " ".join(tags.values())


async def test_players_are_added_to_each_days_thread(village, manor):
    everybody = {person.id for person in manor}
    assert village.thread.members == everybody
    late = village.person("Zed")
    await late.use("moot watch")
    assert village.thread.members == everybody
    await manor[0].use("host substitute", player="Bo", member="Zed")
    assert late.id in village.thread.members
    village.fake.gone.add(manor[2].id)
    await village.deadline()
    await village.deadline()
    present = everybody - {manor[1].id, manor[2].id} | {late.id}
    assert village.thread.members == present
    await village.delete(village.thread)
    assert village.thread.members == present


async def test_a_rush_of_votes_on_an_old_tally_waits_for_no_limit(village, manor):
    await village.wait(2 * 3600)
    for person in manor[1:]:
        await person.use("vote", player="Ann")
    assert "**Ann (8)**" in village.tally["content"]
    assert village.fake.lag == 0


async def test_votes_that_wait_together_are_told_in_one_message(village, manor):
    phones = [await person.on_the_web() for person in manor[1:5]]
    for phone in phones:
        await phone.act("vote", "s1")
    await village.settle()
    assert village.thread.texts[-1].count("votes for **Ann**") == 4


async def test_a_long_board_fits_when_it_is_drawn_again(village):
    host, *others = [village.person(str(number)) for number in range(40)]
    await host.use("moot new", game="manor")
    for person in others:
        await person.use("moot join", name=f"{'_' * 22}{person.name:0>2}")
    board = village.board
    assert "all that fits" in board["content"]
    await village.fake.remove(village.home, board)
    await village.settle()
    assert village.board["content"] == board["content"]


async def test_every_group_of_commands_has_room_for_another(village):
    assert max(len(command.get("options", [])) for command in village.fake.commands) < 25
