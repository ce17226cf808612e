"""The moderator's desk in Town, and a game that has lost its moderator."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.browser.town import NINE, door

STORY = ("The wind howled round the gables all night. " * 50)[:2000]


@pytest.fixture
def town(folk):
    folk.gather("Ann", *NINE[:6], resolve="host")
    folk.moderate()
    folk.deal("werewolf", "seer")
    folk.act("Cy", "inspect", "Di")
    return folk


def points_at(device, name):
    """The map shrinks as the review grows, so an arrow is judged by the house nearest to its tip."""
    device.page.wait_for_function(
        """(name) => {
            const arrow = document.querySelector(".curved-arrows path");
            const tip = arrow?.getPointAtLength(arrow.getTotalLength());
            const away = (plot) => Math.hypot(
                plot.offsetLeft + plot.offsetWidth / 2 - tip.x, plot.offsetTop + plot.offsetHeight / 2 - tip.y
            );
            const plots = [...document.querySelectorAll(".plot")];
            return tip && plots.sort((a, b) => away(a) - away(b))[0].title === name;
        }""",
        arg=name,
    )


def test_the_map_shows_an_amended_order(town):
    town.end_phase()
    ann = town.device("Ann", PHONE)
    arrows = ann.page.locator(".curved-arrows path")
    points_at(ann, "Di")
    ann.tap("Change an order", "Cy", "Change an order", "Inspect", "Bo", "Inspect")
    points_at(ann, "Bo")
    ann.tap("Change an order", "Cy", "Change an order", "Pass")
    expect(arrows).to_have_count(0)
    ann.tap("Undo all amendments", "Cancel")
    ann.tap_and_confirm("Undo all amendments")
    points_at(ann, "Di")


def test_a_story_outlasts_a_phase_and_a_reload_asks_first_and_leaves_the_doors_in_place(town):
    town.skip_to("announcements")
    ann, player = town.device("Ann"), town.device("Di")
    ann.tap("Desk", "Publish some story")
    ann.fill("Your words", STORY)
    town.skip_to("accusation")
    expect(ann.page.locator("h1")).to_have_text("Knock to accuse")
    expect(ann.page.get_by_label("Your words")).to_have_value(STORY)
    ann.page.reload()
    ann.tap("Desk", "Publish some story", "Publish some story")
    ann.sees("it can't be taken back")
    assert not any(told.fact[0] == "story" for told in town.view("Di").journal)
    player.is_at("Knock to accuse")
    place = door(player, "Flo").bounding_box()

    ann.tap("Yes, do it")
    player.sees(STORY[:40])
    assert door(player, "Flo").bounding_box() == pytest.approx(place, abs=2)
    player.use(player.page.get_by_text("Read", exact=True))
    expect(player.front).to_contain_text(STORY.strip())
    player.tap("Close", "Dismiss")
    player.sees("It is time to accuse")


def test_a_new_host_is_told_how_to_bring_the_dawn_and_no_night_waits_for_a_moderator_who_left(town):
    town.end_phase()
    town.command("hand-over", member=town.named["Bo"].id)
    town.host = town.named["Bo"]
    bo, cy = town.device("Bo"), town.device("Cy")
    cy.sees("The moderator is reading the night")
    town.run(town.named["Ann"].close())
    town.venue.advance(60)
    cy.sees("Whoever hosts can bring it")
    bo.sees("As host you can bring the dawn")
    bo.tap_and_confirm("Bring the dawn now")
    cy.is_at("Day 1 dawns")

    town.skip_to("resolution")
    town.command("kick", member=town.named["Ann"].id)
    cy.is_at("Day 2 dawns")
    town.skip_to("resolution")
    town.venue.run_out()
    cy.is_at("Day 3 dawns")
