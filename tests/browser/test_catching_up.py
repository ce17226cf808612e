"""A player comes back to a game by post, and goes on with it on another device."""

import json
import re

from playwright.sync_api import expect

from tests.browser import forum, manor


def test_a_sleeper_catches_up_on_a_phone_and_goes_on_at_a_laptop(extras):
    party = manor.Party(extras)
    for number in range(1, 54):
        party.say("Ed", "@Ann, where were you?" if number == 30 else f"Remark {number}")
    party.say("Bo", "@Ann, Di tonight?", "den")
    party.vote(["Ed", "Flo"], "Di")

    phone = party.open("Ann")
    phone.sees("53 new posts · 1 for you")
    phone.tap("Show me")
    for words in ("You haven't voted yet", "2 of 7", "Day 1: 53 unread"):
        phone.sees(words)
    expect(phone.page.get_by_text("Di tonight?")).to_have_count(0)
    phone.check_accessibility()
    phone.tap(re.compile("Unread.*where were you"))
    expect(phone.button("Catch up")).to_be_visible()
    phone.tap("More for post 30", "Bookmark", "Reply to post 30")
    phone.write(forum.composer(phone), "In the library")

    laptop = party.open("Ann")
    forum.open_tab(laptop, "Talk")
    expect(forum.composer(laptop)).to_have_value("In the library")
    laptop.sees("Replying to Ed, #30")
    forum.post(laptop)
    expect(forum.composer(phone)).to_have_value("")
    laptop.tap("Catch up")
    expect(laptop.button(re.compile(r"^Day 1: [1-4]\d unread"))).to_be_visible()
    laptop.tap("Bookmarks")
    expect(laptop.button(re.compile("where were you"))).to_be_visible()
    laptop.tap("What's new", "Break the seal", re.compile("Di tonight"))
    expect(laptop.page.locator(".linked")).to_contain_text("Di tonight?")

    # The phone holds a pencil mark as release 1.0.0 stored it.
    key = f"{party.guests['Ann'].ticket['room']}/1/{party.seat('Ann')}"
    jottings = json.dumps({key: {"pencil/cards": {"rope": 1}}})
    phone.page.evaluate("(stored) => localStorage.setItem('moonmoot.jottings', stored)", jottings)
    phone.page.reload()
    forum.open_tab(laptop, "Notebook")
    expect(laptop.page.locator(".checklist .likely").first).to_be_visible()
