import re

import pytest
from playwright.sync_api import expect

from tests.browser import cards
from tests.browser.device import SMALL_PHONE, TABLE, press

LONG_NAMES = [f"Wolfeschlegelstein{letter}" for letter in "abcdefghijklmnopqr"]
SQUEEZED = """[...document.querySelectorAll("dialog :is(.post, .claim-options button, .beliefs li)")]
    .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
    .map((it) => it.textContent)"""


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("/", "Moonmoot"),
        ("/how-to-play", "How to play"),
        ("/roles/quick-night", "Roles and rulings"),
        ("/roles/single-night", "Roles and rulings"),
        ("/credits", "Credits"),
        ("/AAAA", "Nobody home"),
        ("/replay/nothing", "No story here"),
    ],
)
def test_a_page_is_accessible(venue, path, title):
    device = venue.device(size=SMALL_PHONE)
    device.visit(path)
    device.is_at(title)
    device.check_accessibility()
    assert device.page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"]


def check(*devices, at=None):
    for device in devices:
        if at:
            device.is_at(at)
        device.check_accessibility()
        assert device.page.evaluate(SQUEEZED) == []


def read_secret(device):
    press(device.page.locator(".hold"))
    check(device)
    text = device.page.locator(".secret .task, .flipper .card-name").text_content()
    press(device.page.locator(".hold"))
    return text


def test_the_largest_table_is_accessible_on_the_smallest_phone_by_keyboard_alone(venue, extras):
    venue.fix_deal({"Ann": "seer"})
    ann = venue.device("Ann", SMALL_PHONE)
    ann.page.route("**/balance?*", lambda route: route.fulfill(status=429, json={"reason": ["too-fast"]}))
    ann.visit("/")
    ann.press("Other games")
    ann.press(re.compile("^Single Night"))
    check(ann)
    ann.page.keyboard.type("Ann\n")
    guests = extras.join(ann.code, *LONG_NAMES)
    ann.press("Add a bot")
    for guest in guests:
        extras.say(guest, "Is everybody here? I can't hear anybody on the call.", "room")

    def the_others_answer():
        for guest in guests:
            extras.act(guest)

    table = venue.device("the table", TABLE)
    table.visit(f"/{ann.code}")
    check(table, at=f"Room {ann.code}")
    press(table.page.get_by_role("link", name="Use as the table screen"))
    check(ann, table, at="Single Night")
    for sheet in (ann.code, "Roles", f"Chat: {len(guests)}", "Host tools", "Menu"):
        ann.press(sheet)
        check(ann)
        ann.page.keyboard.press("Escape")
    ann.press("Set up")
    for longest in ann.button("90 s").all():
        press(longest)
    check(ann)
    ann.press("Build a deck")
    check(ann)
    ann.press("Done", "Deal the cards")

    check(ann, at="Your card")
    check(table, at="The deal")
    read_secret(ann)
    ann.press("Ready")
    the_others_answer()
    check(ann, table, at="Night")
    for name in cards.picks_for(read_secret(ann), LONG_NAMES):
        press(cards.place(ann, name))
    ann.press("Confirm")
    ann.sees("Now check your task")
    the_others_answer()

    check(ann, table, at="Talk it over")
    ann.press(re.compile("^Seer"))
    press(cards.place(ann, LONG_NAMES[0]))
    expect(cards.place(table, LONG_NAMES[0])).to_contain_text("Claimed as Seer")
    press(ann.page.locator(".claims-bar"))
    if not ann.button("Back").count():  # a player who has been asked starts at the answer
        ann.press("I suspect…")
    press(ann.page.locator(".claim-options button").last)
    check(ann)
    ann.press("Say it", "Close", "Ready to vote", "Start the vote now")

    check(ann, table, at="The vote")
    press(cards.place(ann, LONG_NAMES[0]))
    ann.press(f"Vote for {LONG_NAMES[0]}")
    the_others_answer()
    for device in (ann, table):
        device.press("Pause", "Step forward")
    for device in (ann, table):
        check(device)
        device.press("Skip to the result")
        device.sees("Wins so far")
        check(device)
    ann.press("What the bots believed")
    check(ann)
    ann.press("Close", "Play again")
    ann.is_at("Your card")
