import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser import cards
from tests.browser.device import TABLE
from tests.browser.listening import listen_to, says

HOSTILE = '<img src=x onerror="alert(1)"> {0:who} **hi**'


def people(device):
    return device.page.locator(".people bdi")


def test_the_door_explains_a_wrong_code_and_a_taken_name(venue):
    (ann,) = venue.gather("Quick Night", "Ann")
    bo = venue.device("Bo")
    bo.visit("/AAAA")
    bo.sees("No room has that code.")
    bo.fill("Join with a room code", ann.code)
    bo.tap("Join")
    bo.fill("Your name", " ANN ")
    bo.tap("Join")
    bo.sees("Somebody here is already called Ann.")


def test_the_host_reorders_removes_locks_and_hands_over(venue):
    ann, bo, cy = venue.gather("Quick Night", "Ann", "Bo", "Cy")
    ann.tap("Host tools", "Move Cy up")
    expect(people(bo)).to_have_text(["Ann", "Cy", "Bo"])

    ann.flip("Lock the room")
    ann.tap("More for Cy")
    ann.tap_and_confirm("Remove from the room")
    cy.sees("The host has removed you from the room.")
    cy.tap("Back to the door")
    cy.sees("This room is locked.")

    ann.tap("More for Bo")
    ann.tap_and_confirm("Make them the host")
    expect(bo.button("Deal the cards")).to_be_visible()
    ann.sees("Waiting for Bo to deal")
    ann.tap("Menu")
    ann.tap_and_confirm("Leave the room")
    ann.sees("You have left the room.")
    expect(people(bo)).to_have_text(["Bo"])


def test_an_absent_host_can_be_replaced(venue):
    ann, bo = venue.gather("Quick Night", "Ann", "Bo")
    ann.page.goto("about:blank")
    bo.sees("Offline")
    venue.advance(30)
    bo.tap("Take over")
    expect(bo.button("Host tools")).to_be_visible()
    ann.visit("/")
    ann.page.get_by_role("link", name=f"Back to room {bo.code}").click()
    ann.sees("Waiting for Bo to deal")


def test_a_seat_moves_to_another_device_with_its_secret(venue):
    (ann,) = venue.gather("Quick Night", "Ann")
    ann.add_bots(2)
    ann.tap("Deal the cards")
    role = cards.read_card(ann)
    ann.open_more()
    ann.tap("Move seat to another device", "Copy seat link")

    link = ann.copied()
    ann.visit(link)
    ann.tap("Keep my seat")
    assert cards.read_card(ann) == role

    tablet = venue.device("Ann's tablet")
    tablet.visit(link)
    tablet.tap("Move my seat here")
    assert cards.read_card(tablet) == role
    assert "key" not in tablet.page.url
    ann.sees("Your seat has moved to another device.")


def test_a_latecomer_watches_and_is_dealt_in_next(venue):
    (ann,) = venue.gather("Quick Night", "Ann")
    ann.add_bots(2)
    ann.tap("Deal the cards")
    bo = venue.device("Bo")
    bo.join(ann.code)
    bo.sees("will be dealt in next game")
    expect(bo.page.locator(".hold")).to_have_count(0)

    venue.fix_deal({"Bo": "seer"})
    ann.tap("Host tools")
    ann.tap_and_confirm("Stop, and deal again")
    assert cards.read_card(bo) == "Seer"


def test_a_host_who_only_watches_can_still_run_the_game(venue):
    ann, bo = venue.gather("Quick Night", "Ann", "Bo")
    ann.add_bots(2)
    ann.open_more()
    ann.flip("Sit out")
    bo.sees("1 watching")
    ann.tap("Close", "Deal the cards", "Start the night without them")
    ann.is_at("Night")
    ann.tap("Host tools")
    ann.flip("Pause the clock")
    expect(bo.page.get_by_role("timer")).to_have_accessible_name("Paused")
    ann.tap("Add a minute")
    expect(bo.page.get_by_role("timer")).to_have_text(re.compile(r"1:[34]\d"))
    ann.sees("The clock is paused.")
    ann.tap("Resume")
    expect(bo.page.get_by_role("timer")).to_have_accessible_name("Time left")
    ann.tap_and_confirm("End this round now")
    bo.is_at("Talk it over")


def test_a_sheet_is_shut_only_for_a_new_question(venue, extras):
    ann, guest, _ = extras.gather("quick-night", "Ann", "Bo", "Cy").values()
    extras.deal(ann)
    extras.run(ann.skip_to("talk"))
    bo, watcher = extras.device(guest, "Bo"), extras.device(*extras.join(ann.ticket["code"], "Di"), "Di")
    for device in (bo, watcher):
        device.tap("Chat")
        device.fill("Say something", "Half a")
    extras.run(ann.end_phase())
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    expect(watcher.page.get_by_role("dialog")).to_contain_text("Chat is closed just now.")
    extras.run(ann.end_phase())
    expect(bo.button("Skip to the result")).to_be_visible()
    bo.tap("Chat")
    expect(bo.page.get_by_label("Say something")).to_have_value("Half a")


def test_a_name_is_corrected_from_the_menu(venue):
    ann, bo = venue.gather("Quick Night", "Ann", "Bp")
    bo.tap("Menu", "Change my name")
    bo.fill("Your name", "ann")
    bo.tap("Use this name")
    bo.sees("Choose another name.")
    bo.fill("Your name", "Bo")
    bo.page.reload()
    bo.tap("Menu", "Use this name")
    expect(people(ann)).to_have_text(["Ann", "Bo"])


def test_a_timer_that_the_screen_does_not_offer_has_its_unit(extras):
    ann = extras.gather("quick-night", "Ann")["Ann"]
    extras.run(ann.do("configure", rules="quick-night", options={"round_seconds": 75, "vote_seconds": 120}))
    device = extras.device(ann, "Ann")
    device.sees("Time to pick: 75 sec")
    device.sees("Time to vote: 2 min")


def test_names_and_chat_stay_text(venue):
    ann, bo = venue.gather("Quick Night", "Ann", "<b>Bo</b> {name}")
    expect(people(ann)).to_have_text(["Ann", bo.name])
    bo.tap("Chat")
    bo.fill("Say something", HOSTILE)
    bo.tap("Send")
    expect(ann.button("Chat: 1")).to_have_text("1")
    ann.tap("Chat: 1")
    expect(ann.page.locator(".post bdi")).to_have_text([bo.name, HOSTILE])
    expect(ann.page.locator(".post :is(img, b, strong)")).to_have_count(0)


def test_the_table_screen_narrates_and_shows_no_secret(venue):
    (ann,) = venue.gather("Quick Night", "Ann")
    ann.add_bots(2)
    table = venue.device("the table", TABLE)
    for device in (ann, table):
        listen_to(device)
    ann.page.reload()
    table.visit(f"/{ann.code}/table")
    table.sees(ann.code)
    table.page.wait_for_function("() => document.querySelector('.qr').naturalWidth > 0")
    table.page.mouse.click(5, 5)

    ann.tap("Set up", "The table speaks", "Done", "Deal the cards")
    table.is_at("The deal")
    cards.get_ready([ann])
    table.is_at("Night")
    expect(table.page.get_by_role("timer")).to_have_text(re.compile(r"0:\d\d"))
    cards.play_round([ann])
    table.is_at("Talk it over")
    expect(table.page.locator(".place")).to_have_count(6)
    expect(table.page.locator(".place .face, .hold")).to_have_count(0)
    says(table, table.page.locator(".caption").text_content())
    assert ann.page.evaluate("spoken") == []


def test_the_words_under_neighbours_in_the_lobby_do_not_run_together(venue, extras):
    host = extras.gather("quick-night", "Ann")["Ann"]
    for _ in range(8):
        extras.run(host.do("add-bot"))
    ann = extras.device(host, "Ann", locale="es")
    ann.sees("bot prudente")
    lines = ann.page.locator(".people small").evaluate_all("""async (all) => {
        await document.fonts.ready;
        return all.map((it) => {
            const words = new Range();
            words.selectNodeContents(it);
            return words.getBoundingClientRect().toJSON();
        });
    }""")
    gaps = [right["left"] - left["right"] for left, right in pairwise(lines) if right["left"] > left["left"]]
    assert min(gaps) >= 4
