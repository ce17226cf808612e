"""Classic by post, in the forum's words, from the home page to the story."""

import re

from playwright.sync_api import expect

from moonmoot.rules import rules_named
from moonmoot.text.catalogue import Catalogue
from tests.browser import forum

DEAL = {"Ann": "seer", "Bo": "werewolf", "Cy": "werewolf", "Di": "doctor"}
OTHERS = ("Bo", "Cy", "Di", "Ed", "Flo", "Gus")


def test_a_forum_set_up_is_played_to_its_story(venue, extras):
    (cop,) = venue.gather("Classic Werewolf by post", "Ann")
    guests = dict(zip(OTHERS, extras.join(cop.code, *OTHERS), strict=True))
    words = Catalogue(rules_named("classic", {"pace": "post"}).texts)
    cop.sees("Gus")
    cop.tap(re.compile("^Set up"))
    cop.use(cop.front.locator(".presets").get_by_text(words.name("presets", "cop-and-doctor"), exact=True))
    cop.tap("Done")
    cop.sees("Goon")
    venue.fix_deal(DEAL | dict.fromkeys(OTHERS[3:], "villager"))
    cop.tap(words.entries["ui.lobby.start"])
    cop.is_at("Day 1")
    seat = {name: extras.view(guest).seat for name, guest in guests.items()}
    cop.tap("Break the seal")
    expect(cop.page.locator(".role-summary h2")).to_have_text("Cop")

    cop.tap("Join the other players")
    forum.post(cop, "Too quiet by half.\nVote: Bo")
    forum.open_tab(cop, "Vote")
    cop.sees("1 of 4")
    cop.sees("Without one at twilight, nobody goes.")
    for name in ("Di", "Ed", "Flo"):
        extras.act(guests[name], "vote", seat["Bo"])
    cop.sees("4 of 4")
    venue.run_out()
    cop.sees("Bo is dead. Their role was Goon.")

    forum.uncover(cop, "Night")
    cop.use(cop.front.locator(".action-picker button").first)
    forum.pick(cop, "Cy")
    cop.tap(re.compile("^Confirm"))
    cop.sees("Your order:")
    extras.act(guests["Cy"], "attack", seat["Ed"])
    venue.run_out()
    cop.sees("Ed is dead.")
    forum.uncover(cop, "Role")
    expect(cop.page.locator(".log-page").first).to_contain_text(re.compile("Night 1.*Cy looks to be Mafia"))

    for name in ("Di", "Flo"):
        extras.act(guests[name], "vote", seat["Cy"])
    venue.pass_shortest()
    forum.vote(cop, "Cy")
    cop.tap("Vote, and end the day")
    cop.is_at(re.compile("Town wins"))
    assert not re.search(r"\bwol[fv]|Seer", cop.page.locator("main").inner_text())
    cop.check_accessibility()
