"""What phones do differently from a laptop. Each rule of an iPhone's is imitated here, as WebKit has it."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, TABLE

# `window.event` is set only while an event is being handled, which is stricter than WebKit's idea of a tap.
IPHONE_VOICE = """{
    window.spoken = [];
    let allowed = false;
    speechSynthesis.speak = ({ text }) => {
        allowed ||= window.event?.type === "click";
        if (allowed && text) spoken.push(text);
    };
}"""
IPHONE_WAKE_LOCK = """{
    window.locks = [];
    navigator.wakeLock = {
        async request() {
            if (window.event?.type !== "click") throw new DOMException("", "NotAllowedError");
            locks.push({ released: false, release() { this.released = true; } });
            return locks.at(-1);
        },
    };
}"""
IPHONE_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { value: height, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
TALKBACK = """(button) => {
    const imitated = { bubbles: true, pointerId: 1, pointerType: "mouse", pressure: 0, detail: 1 };
    const events = ["pointerdown", "pointerup", "click"].map((type) => new PointerEvent(type, imitated));
    for (const event of events) Object.defineProperty(event, "timeStamp", { value: 5000 });
    for (const event of events) button.dispatchEvent(event);
}"""


@pytest.fixture
def guests(venue, extras):
    venue.fix_deal({"Ann": "seer"})
    return extras.gather("quick-night", "Ann", "Bo", "Cy")


def test_an_iphone_as_the_table_screen_speaks_after_one_tap_on_each_load(venue, extras, guests):
    ann = guests["Ann"]
    extras.run(ann.do("set-narrator", narrator="table"))
    table = venue.device("the table", TABLE)
    table.page.add_init_script(IPHONE_VOICE)
    table.visit(f"/{ann.ticket['code']}")
    table.page.get_by_role("link", name="Use as the table screen").click()
    table.tap("Turn on the voice")
    extras.deal(ann)
    table.is_at("The deal")
    table.page.wait_for_function("() => spoken.length === 2")

    table.page.reload()
    table.sees("This device is the narrator.")
    table.page.get_by_role("heading", level=1).click()
    expect(table.button("Turn on the voice")).to_have_count(0)
    extras.run(ann.end_phase())
    table.is_at("Night")
    cue = table.page.locator(".caption").text_content()
    table.page.wait_for_function("(cue) => spoken.at(-1) === cue", arg=cue)


def test_a_video_keeps_the_screen_on_for_as_long_as_the_game_lasts(extras, guests):
    bo = extras.device(guests["Bo"], "Bo")
    video = bo.page.locator("video")
    extras.deal(guests["Ann"])
    expect(video).to_be_in_viewport()
    bo.page.wait_for_function("() => document.querySelector('video').currentTime > 0")
    video.evaluate("(video) => video.pause()")
    bo.tap("Ready")
    expect(video).to_have_js_property("paused", False)
    extras.run(guests["Ann"].do("to-lobby"))
    expect(video).to_have_count(0)


def test_a_wake_lock_that_was_refused_or_dropped_is_asked_for_at_the_next_tap(extras, guests):
    bo = extras.device(guests["Bo"], "Bo")
    bo.page.evaluate(IPHONE_WAKE_LOCK)
    held = "locks.filter((lock) => !lock.released).length"
    extras.deal(guests["Ann"])
    bo.is_at("Your card")
    assert bo.page.evaluate(held) == 0
    bo.tap("Roles", "Close")
    assert bo.page.evaluate(held) == 1
    bo.page.evaluate("locks.forEach((lock) => lock.release())")
    bo.tap("Ready")
    assert bo.page.evaluate(held) == 1
    extras.run(guests["Ann"].do("to-lobby"))
    bo.page.wait_for_function(f"() => {held} === 0")


def test_the_chat_box_stays_above_an_iphones_keyboard(extras, guests):
    bo = extras.device(guests["Bo"], "Bo")
    bo.tap("Chat")
    for height in (400, PHONE["height"]):
        bo.page.evaluate(IPHONE_KEYBOARD, height)
        box = bo.page.get_by_label("Say something").bounding_box()
        assert height - 40 < box["y"] + box["height"] <= height


def test_talkback_shows_and_hides_a_card(extras, guests):
    extras.deal(guests["Ann"])
    ann = extras.device(guests["Ann"], "Ann")
    hold = ann.page.locator(".hold")
    hold.evaluate(TALKBACK)
    expect(ann.page.locator(".flipper")).to_contain_text("Seer")
    hold.evaluate(TALKBACK)
    expect(ann.page.locator("body")).not_to_contain_text("Seer")


def test_a_browser_that_is_too_old_is_told_so_in_its_language(venue):
    old = venue.device("an old phone", locale="de-AT")
    old.page.add_init_script("CSS.supports = (feature) => !feature.includes(':has')")
    old.visit("/")
    old.is_at("Dieser Browser ist zu alt")
    old.sees("iOS 16.2")
    expect(old.page.get_by_role("button")).to_have_count(0)
