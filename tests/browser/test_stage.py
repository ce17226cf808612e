"""The stage itself, since every other browser test leans on it."""

import pytest
from playwright.sync_api import expect

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]


@pytest.mark.parametrize(
    ("rules", "role"),
    [("quick-night", "seer"), ("single-night", "tanner"), ("town", "jester"), ("manor", "doctor")],
)
def test_a_fixed_deal_outlasts_a_kill(venue, extras, rules, role):
    venue.fix_deal({"Bo": role})
    now = venue.server.now
    venue.server.kill()
    venue.server.start()
    assert venue.server.now == now
    guests = extras.gather(rules, *NAMES[: 5 if rules == "quick-night" else 9])
    extras.deal(guests["Ann"])
    extras.run(guests["Ann"].skip_to(None))
    assert extras.view(guests["Ann"]).ending.opening["s2"] == role


def test_the_timer_moves_only_with_the_stage_and_bots_move_without_it(venue, extras):
    ann = extras.gather("quick-night", "Ann")["Ann"]
    device = extras.device(ann, "Ann")
    device.add_bots(2)
    extras.deal(ann)
    extras.act(ann)
    extras.run(ann.until(lambda: ann.game.phase.name != "deal"))
    night = extras.view(ann)
    seconds = night.clock.length // 1000
    for left in (seconds, 20, 1):
        venue.advance(seconds - left)
        seconds = left
        expect(device.page.get_by_role("timer")).to_have_text(f"{left // 60}:{left % 60:02}")
    serial = night.phase.serial
    venue.advance(1)
    assert extras.view(ann).phase.serial == serial + 1
    extras.run(ann.skip_to("vote"))
    venue.run_out()
    assert extras.view(ann).ending


@pytest.mark.parametrize("own_clock", [False, True])
def test_taps_are_a_second_apart_and_the_halves_of_a_double_tap_are_not(venue, own_clock):
    ann = venue.device("Ann")
    ann.visit("/")
    if own_clock:
        ann.page.clock.install()
    ann.page.evaluate("window.taps = []; addEventListener('pointerdown', () => taps.push(performance.now()))")
    title = ann.page.get_by_role("heading", level=1)
    title.click()
    ann.double_tap(title)
    title.click()
    first, second, third, fourth = ann.page.evaluate("taps")
    assert min(second - first, fourth - third) >= 1000
    assert third - second == pytest.approx(180)
