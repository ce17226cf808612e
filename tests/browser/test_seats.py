"""A seat outlasts its browser's storage, and a lock shuts out nobody who belongs."""

from playwright.sync_api import expect

from tests.browser import cards
from tests.browser.device import TABLE


def test_a_seat_outlasts_storage_that_the_browser_has_cleared(venue):
    ann = venue.device("Ann")
    with ann.page.expect_response(lambda it: "spare-tickets" in it.url and it.request.method == "POST"):
        code = ann.open_room("Quick Night")
    ann.page.evaluate("localStorage.clear()")
    ann.page.reload()
    expect(ann.button("Host tools")).to_be_visible()
    ann.page.evaluate("localStorage.clear()")
    ann.visit("/")
    ann.sees(f"Back to room {code}")


def test_another_browser_is_let_back_into_a_locked_game(venue, extras):
    ann, bo = venue.gather("Quick Night", "Ann", "Bo")
    code = ann.code
    (cy,) = extras.join(code, "Cy")
    venue.fix_deal({"Bo": "seer"})
    ann.tap("Deal the cards", "Host tools")
    ann.flip("Lock the room")
    ann.tap("Close")

    other = venue.device("Bo's other browser")
    other.visit(f"/{code}")
    other.fill("Your name", "bo")
    other.page.reload()
    other.tap("That's me")
    other.sees("Bo is connected on another device.")
    bo.page.goto("about:blank")
    ann.tap("Host tools")
    ann.sees("Offline")
    ann.tap("Close")
    other.double_tap("That's me")
    ann.tap("Answer", "Turn down")
    other.sees("That request was turned down")

    other.tap("That's me")
    number = other.page.locator(".request-number").inner_text()
    other.page.reload()
    other.check_accessibility()
    ann.tap("Answer")
    expect(ann.front.locator(".request-number")).to_have_text(number)
    ann.sees("One more player must agree.")
    ann.tap("Let them in")
    (request,) = extras.run(cy.sync()).room["seat_requests"]
    extras.run(cy.do("answer-request", member=request["member"], number=number, approve=True))
    assert cards.read_card(other) == "Seer"
    ann.sees("Ann let Bo back in on a new device.")

    bo.visit(f"/{code}")
    bo.sees("Ann let another device into your seat.")
    bo.page.reload()
    bo.tap("Take my seat back")
    assert cards.read_card(bo) == "Seer"
    other.sees("Your seat is now on another device")
    ann.tap("OK")
    ann.sees("Bo's first device took the seat back.")


def test_a_seat_link_warns_of_no_clash_once_the_devices_own_seat_has_moved(extras):
    ann = extras.gather("quick-night", "Ann")["Ann"]
    phone = extras.device(ann, "Ann")
    phone.sees("One player")
    phone.page.goto("about:blank")
    key = extras.run(ann.do("move-seat", member=ann.id))["seat_key"]["key"]
    tablet = extras.run(extras.visitors.claim(ann, key))
    phone.visit(extras.run(tablet.do("move-seat", member=ann.id))["seat_key"]["link"])
    phone.tap("Move my seat here")
    expect(phone.button("Host tools")).to_be_visible()


def test_a_lock_shuts_out_a_new_table_screen_but_not_the_rooms_own(venue, extras):
    ann = extras.gather("quick-night", "Ann")["Ann"]
    table, path = venue.device("the table", TABLE), f"/{ann.ticket['code']}/table"
    table.visit(path)
    table.sees("One player")
    extras.run(ann.do("lock", locked=True))
    table.page.reload()
    table.sees("The room is locked: nobody new can join.")
    venue.server.kill()
    table.sees("Reconnecting")
    venue.server.start()
    extras.run(extras.run(ann.connect()).do("add-bot"))
    table.sees("2 players")
    table.visit(path)
    table.sees("Open the table screen from a member's menu")


def test_a_player_is_told_of_a_substitute_who_came_and_went_while_they_were_away(extras):
    ann, bo, _ = extras.gather("quick-night", "Ann", "Bo", "Cy").values()
    extras.deal(ann)
    (zed,) = extras.join(ann.ticket["code"], "Zed")
    for leaver, substitute in ((bo, zed), (zed, bo)):
        extras.run(leaver.go_offline(ann))
        extras.run(ann.do("substitute", seat="s2", member=substitute.id))
    extras.device(bo, "Bo").sees("Zed had your seat for a while")
    extras.device(zed, "Zed").sees("The host has given your seat to Bo.")
