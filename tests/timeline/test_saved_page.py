"""The saved page, as a stranger reads it."""

import html
import re

import pytest

from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import LANGUAGES, Catalogue
from tests.support.manor import deal_manor, name, seat
from tests.support.mixed import GAMES
from tests.support.timeline import publish


async def saved_page(server, host, language="en"):
    response = await server.request(
        "GET", f"/api/replays/{host.room['replay']}/export.html?language={language}"
    )
    assert response.status == 200
    return await response.text()


def section(page, anchor):
    inside = page.partition(f'<h2 id="{anchor}">')[2].partition("<h2")[0]
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", inside)).split())


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text)


async def play(server):
    manor = await deal_manor(server, moderated=True, resolve="auto", stalemate=2, day_seconds=7200)
    leaver, other = manor.town[:2]
    names, place = (name(leaver), name(other)), seat(leaver)
    await leaver.do("say", channel="day-1", text=f"<script>x</script> ||psst||\n\nVote: {names[1]}")
    await leaver.act("say-role", "doctor")
    await publish(manor.host, "hint", "Look **up**")
    await other.act("vote", "no-one")
    for channel in ("notes", f"line-{place}"):
        await leaver.do("say", channel=channel, text="for my eyes")
    await manor.wolves[0].do("say", channel="den", text="Who next?")
    await manor.host.do("substitute", seat=place, member=manor.watcher.id)
    await other.act("unvote")
    await manor.host.skip_to(None)
    return manor, *names


async def test_the_page_tells_what_game_it_was_and_how_each_day_went(server):
    manor, leaver, other = await play(server)
    page = await saved_page(server, manor.host)

    assert in_order(
        section(page, "about"), "a game of Manor", "A day lasts 2 hours", "A tied vote Is drawn by lot"
    )
    assert f"Wat took over from {leaver} on day 1" in section(page, "players")
    words = Catalogue(RULE_SETS["manor"].texts)
    for role in (*manor.host.game.ending.opening.values(), "doctor"):
        assert words.entries[f"roles.{role}.power"] in section(page, "roles")
    deal, _, later = section(page, "story").partition("Day 1")
    assert (leaver in deal, "Wat " in deal, "Wat " in later) == (True, False, True)
    assert in_order(
        section(page, "day-1"),
        *(f"{leaver} #1", f"{leaver} voted for {other}.", f"{leaver}: ", "Doctor", "A hint", "Look up"),
        *(
            f"{other} voted for no one.",
            f"Wat takes over from {leaver}.",
            "was withdrawn",
            f"{other} is dead",
        ),
        *("The final count", f"{other} (1): Wat", "A majority was 7 of 12."),
    )
    assert in_order(section(page, "day-2"), "The final count", "Not voting", "6 of 11")
    assert "Who next?" in section(page, "den")
    for unwanted in ("for my eyes", "<script", "**", "http:", "https:"):
        assert unwanted not in page


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_every_game_has_a_page_in_every_language(server, game, language):
    host, *_ = await server.party(*(f"P{n}" for n in range(RULE_SETS[game].guide.fewest)), rules=game)
    await host.do("start", after=0)
    await host.skip_to(None)
    page, words = await saved_page(server, host, language), Catalogue.of(host.game, language)
    assert words.name("games", game) in section(page, "about")
    (card,) = (it for it in RULE_SETS[game].guide.roles if it.id == host.game.ending.opening["s1"])
    assert words.power(card)
    assert words.power(card) in section(page, "roles")
