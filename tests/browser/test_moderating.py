"""A moderator's private rooms, scheduled posts and prods, on a phone."""

from playwright.sync_api import expect

from tests.browser import forum, manor


def test_a_moderator_opens_a_room_schedules_a_hint_and_prods(venue, extras):
    party = manor.Party(extras)
    mod, cy = extras.device(party.host, "Mod"), party.open("Cy")
    forum.uncover(mod, "Desk")
    mod.tap("Rooms", "New private room")
    mod.fill("The room's name", "Library {0}")
    for name in ("Cy", "Di"):
        forum.pick(mod, name)
    mod.double_tap(mod.button("Open the room"))
    mod.sees("Cy and Di")
    forum.uncover(cy, "Private")
    cy.sees("The moderator opened “Library {0}” for Cy, Di.")
    forum.post(cy, "Who else is here?")
    mod.tap("Go in")
    mod.sees("Who else is here?")

    forum.open_tab(mod, "Desk")
    mod.tap("Later", "Schedule a post")
    mod.fill("Your words", "Look **up**")
    mod.page.reload()
    forum.uncover(mod, "Desk")
    mod.tap("Later", "Finish your draft")
    mod.page.get_by_label("Where").select_option("hint")
    mod.tap("At a time")
    soon = (
        "new Date(Date.now() + 120_000 - new Date().getTimezoneOffset() * 60_000).toISOString().slice(0, 16)"
    )
    mod.page.get_by_label("In your own time zone").fill(mod.page.evaluate(soon))
    mod.tap("Schedule it")
    expect(mod.page.locator(".desk-item")).to_have_count(1)
    mod.check_accessibility()
    table = venue.device("Table")
    table.visit(f"/{party.host.room['code']}/table")
    venue.advance(120)
    expect(table.page.locator(".told-hint strong")).to_have_text("up")
    expect(mod.page.locator(".desk-item")).to_have_count(0)

    party.say("Di", "Good morning")
    mod.tap("Quiet", "Prod all 11")
    mod.sees("Nobody is due a prod.")
    mod.check_accessibility()
    cy.use(cy.page.get_by_role("button", name="The host"))
    cy.sees("Mod would like to hear from you.")

    party.finish()
    cy.tap("Day 1")
    expect(cy.page.locator(".story-scenes strong")).to_have_text("up")
