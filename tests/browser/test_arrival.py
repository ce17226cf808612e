"""What a visitor meets first: a short way to a game, their own language, and the server's password."""

import re

from playwright.sync_api import expect

from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import COMMON, messages

SPY_ON_THE_VOICE = "window.voices = []; speechSynthesis.speak = ({ lang }) => voices.push(lang)"


def offer_welsh(device):
    """A few words of it, so that the test needs no particular translation."""
    common = {**messages((COMMON,)), "ui.language": "Iaith", "ui.home.tagline": "Croeso"}
    device.page.route("**/api/languages", lambda route: route.fulfill(json=["cy", "en"]))
    device.page.route("**/api/text/cy", lambda route: route.fulfill(json=common))

    def rulebook(route):
        english = device.page.request.get(
            route.request.url.replace("=cy", "=en").replace("moonmoot.test", "127.0.0.1")
        )
        text = {**messages(RULE_SETS["quick-night"].texts), "ui.deal.title": "Dy gerdyn"}
        route.fulfill(json={**english.json(), "text": text})

    device.page.route(re.compile("/api/rules/quick-night.language=cy"), rulebook)


def test_a_quick_night_is_three_taps_from_the_home_page_with_no_scrolling(venue, extras):
    ann = venue.device("Ann")

    def tap_in_sight(name):
        expect(ann.button(name)).to_be_in_viewport(ratio=1)
        ann.tap(name)

    ann.visit("/")
    tap_in_sight(re.compile("^Quick Night"))
    expect(ann.page.get_by_label("Your name")).to_be_focused()
    ann.page.keyboard.type("Ann")
    tap_in_sight("Open a room")
    extras.join(ann.code, "Bo", "Cy")
    tap_in_sight("Deal the cards")
    ann.is_at("Your card")


def test_a_short_phone_tightens_the_home_page_but_not_the_sheet_over_it(venue):
    def gap_above_the_button(height):
        ann = venue.device("Ann", {"width": 390, "height": height})
        ann.visit("/")
        ann.tap(re.compile("^Quick Night"))
        return ann.button("Open a room").evaluate("(it) => getComputedStyle(it.form).rowGap")

    assert gap_above_the_button(664) == gap_above_the_button(844)


def test_the_language_starts_as_the_browsers_and_a_choice_is_remembered(venue):
    ann = venue.device("Ann", locale="cy-GB")
    offer_welsh(ann)
    ann.visit("/")
    ann.sees("Croeso")
    expect(ann.page.locator("html")).to_have_attribute("lang", "cy")
    ann.page.get_by_label("Iaith").select_option("en")
    ann.sees("Werewolf on your phones")
    ann.page.reload()
    ann.sees("Werewolf on your phones")
    expect(ann.page.locator("html")).to_have_attribute("lang", "en")


def test_the_language_changes_in_the_middle_of_a_game_and_the_narrator_follows(venue):
    ann = venue.device("Ann", locale="en-GB")
    offer_welsh(ann)
    ann.page.add_init_script(SPY_ON_THE_VOICE)
    ann.open_room("Quick Night")
    ann.add_bots(2)
    ann.tap("Set up", "This device speaks", "Done", "Deal the cards")
    ann.is_at("Your card")
    ann.page.wait_for_function("() => voices.at(-1) === 'en-GB'")

    ann.tap("Menu")
    ann.page.get_by_label("Language").select_option("cy")
    ann.tap("Close")
    ann.is_at("Dy gerdyn")
    ann.tap("Ready")
    ann.is_at("Night")
    ann.page.wait_for_function("() => voices.at(-1) === 'cy'")


def test_the_servers_password_is_asked_for_once_it_is_needed(venue):
    def restart(*flags):
        venue.server.kill()
        venue.server.start(*flags)

    restart("--create-password", "open sesame")
    try:
        ann = venue.device("Ann")
        ann.visit("/")
        ann.tap(re.compile("^Quick Night"))
        expect(ann.page.get_by_label("password")).to_have_count(0)
        ann.fill("Your name", "Ann")
        ann.tap("Open a room")
        ann.sees("takes this server's password")
        ann.fill("The server's password", "open sesame")
        ann.tap("Open a room")
        ann.sees("One player")
        ann.page.goto("about:blank")
    finally:
        restart()
