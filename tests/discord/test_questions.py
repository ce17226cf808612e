"""The three outcomes of a typed vote, and nicknames."""

from tests.discord.community import labels
from tests.discord.test_platform import votes
from tests.support.games import NAMES


async def test_talk_about_voting_gets_nothing_and_a_doubt_gets_a_question_for_its_author(village, manor):
    ann, bo, *_ = manor
    thread = village.thread
    for talk in ("Why did you vote so early?", ">>> I said\nVote: Bo"):
        assert await ann.type(thread, talk) == thread.messages[-1]
    await ann.type(thread, "Vote: Guss")
    question = thread.messages[-1]
    assert labels(question) == ["Vote for Gus", "Not a vote"]
    assert question["allowed_mentions"]["replied_user"]
    assert "somebody else" in (await bo.press(question, "Vote for Gus")).text
    assert await votes(village) == {}

    await village.restart()
    stale = dict(question)
    assert "Recorded" in (await ann.press(question, "Vote for Gus")).text
    assert await votes(village) == {"s1": "s7"}
    assert question["components"] == []
    assert "**Ann** votes for **Gus**" in thread.texts[-1]
    assert "closed" in (await ann.press(stale, "Not a vote")).text


async def test_a_question_loses_its_buttons_however_it_is_closed(village, manor):
    asked, thread = [], village.thread
    for person in manor[:4]:
        await person.type(thread, "Vote: Guss")
        asked.append(thread.messages[-1])
    await manor[0].press(asked[0], "Not a vote")
    await (await manor[1].on_the_web()).do("settle-vote", post={"channel": "day-1", "number": 2}, choice="s7")
    await manor[2].use("vote", player="Ann")
    assert [bool(it["components"]) for it in asked] == [False, False, False, True]
    assert "Not a vote" in asked[0]["content"]
    assert "Gus" in asked[1]["content"]
    await manor[0].use("host end-phase")
    assert asked[2]["content"] == asked[3]["content"] == "-# This post cast no vote."


async def test_old_questions_do_not_hold_up_the_end_of_the_day(village, manor):
    for person in manor[:6]:
        await person.type(village.thread, "Vote: Guss")
    question = village.thread.messages[-1]
    await village.deadline()
    assert village.fake.lag == 0
    assert "closed" in (await manor[5].press(question, "Vote for Gus")).text


async def test_a_vote_for_an_unknown_name_offers_the_whole_ballot(village):
    ann, *_ = await village.begin("manor", NAMES[:27])
    await ann.type(village.thread, "**Vote: Qwxyz**")
    await ann.press(village.thread.messages[-1], "Vote", "Vote for no one")
    assert await votes(village) == {"s1": "no-one"}


async def test_a_vote_that_is_edited_in_or_typed_outside_the_thread_is_not_missed_in_silence(village, manor):
    ann, bo, cy, *_ = manor
    await ann.edit(await ann.type(village.thread, "Vote: Bo"), "Vote: Cy")
    await cy.edit(await cy.type(village.thread, "Vote: Bo\nhe is od"), "Vote: Bo\nHe is odd.")
    await bo.type(village.home, "Vote: Ann")
    assert "doesn't change your vote" in ann.dm.texts[-1]
    assert "isn't in the day's thread" in bo.dm.texts[-1]
    assert "⚠️" not in cy.dm.text
    assert await votes(village) == {"s1": "s2", "s3": "s2"}


async def test_the_tally_says_which_typed_votes_count(village):
    ann, *_ = await village.gather("manor", NAMES[:9])
    assert "✅" in (await ann.use("host set", setting="typed_votes", value="none")).text
    await ann.use("host start")
    assert "In this game a typed vote doesn't count" in village.tally["content"]
    await ann.type(village.thread, "Vote: Bo")
    assert "only the voting buttons" in village.thread.texts[-1]
    assert await votes(village) == {}


async def test_nicknames_count_in_typed_votes_and_in_the_command(village, manor):
    ann, bo, cy, *_ = manor
    assert "Nobody has" in (await bo.use("nickname")).text
    await bo.use("nickname", name="Captain")
    assert "Only the host" in (await cy.use("nickname", name="Turnip", player="Bo")).text
    assert "**Bo:** Captain, Skipper" in (await ann.use("nickname", name="Skipper", player="Bo")).text
    await cy.type(village.thread, "Vote: Captain")
    await ann.use("vote", player="skipper")
    assert await votes(village) == {"s3": "s2", "s1": "s2"}
    assert "**Bo:** Skipper" in (await bo.use("nickname", name="captain", remove=True)).text
    assert "no nickname" in (await bo.use("nickname", name="captain", remove=True)).text
