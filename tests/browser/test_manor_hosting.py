"""Sign-ups, set-up files, personal links and substitutes."""

import re
import tomllib
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import forum, manor
from tests.browser.device import SMALL_PHONE

EXAMPLE = Path(__file__).parents[2] / "docs/examples/night-ferry.toml"


def test_sign_ups_have_places_a_password_and_personas(venue, extras):
    (ann,) = venue.gather("Manor", "Ann")
    code = ann.code
    guests = dict(zip(manor.EXTRAS[:8], extras.join(code, *manor.EXTRAS[:8]), strict=True))
    ann.tap("Set up")
    forum.unfold(ann, "Places and password")
    manor.enter(ann, "Places", "9")
    manor.enter(ann, "Password", "swordfish")
    ann.sees("Remove the password")
    ann.tap("Done")

    bo = venue.device("Bo")
    bo.visit(f"/{code}")
    bo.fill("Your name", "Bo")
    bo.fill("Password", "herring")
    bo.tap("Join")
    bo.sees("That isn't this room's password.")
    bo.fill("Password", "swordfish")
    bo.tap("Join")
    bo.sees("You are number 1 on the waiting list.")
    bo.sees("Ann hosts, and sees no one else's secrets.")
    bo.check_accessibility()
    bo.tap("Play under another name")
    bo.fill("Your name", "The Countess")
    bo.tap("Take this name")
    ann.sees("The Countess")

    ann.tap("Deal the cards")
    bo.sees("You are watching this game.")
    forum.open_tab(ann, "House")
    ann.tap("The guests", "More for Di")
    expect(ann.page.locator(".players-quiet li")).to_have_count(9)
    ann.check_accessibility()
    ann.tap("Hand the seat to a substitute")
    extras.run(guests["Di"].close())
    ann.tap_and_confirm("Give it to The Countess")
    forum.uncover(bo, "Private")
    bo.tap("The host")
    bo.sees("Ann, the host, is a player too.")
    forum.open_tab(bo, "Talk")
    bo.sees("The Countess takes over from Di.")
    forum.post(bo, "Good evening.")
    expect(ann.page.locator(".players-heard li")).to_contain_text(["The Countess"])


def test_a_set_up_file_is_loaded_changed_and_saved(venue):
    ann = venue.device("Ann", timezone_id="Asia/Tokyo", locale="en-GB")
    bo = venue.device("Bo", timezone_id="America/Sao_Paulo", locale="en-GB")
    bo.join(ann.open_room("Manor"))
    ann.tap("Set up")
    forum.unfold(ann, "Exact lengths")
    manor.enter(ann, "Twilight is at", "20:30")
    expect(bo.page.locator(".times")).to_contain_text(re.compile(r"your time0?8:30"))

    manor.load_file(ann, 'tye = "none"\n[theme]\nplace = "Nowhere"\n[ties]\nrope = "docter"')
    ann.sees("game.toml has 2 problems, so nothing has changed.")
    ann.sees("ties.rope: There is no role “docter”. Did you mean “doctor”?")
    manor.load_file(ann, '[ties]\nrope = "doctor"')
    expect(ann.page.locator("dialog .toasts")).to_contain_text("Only a moderator may fix cards or roles.")
    bo.sees("Queequeg Manor")

    manor.load_file(ann, EXAMPLE.read_text("utf-8"))
    bo.sees("The Night Ferry")
    forum.unfold(ann, re.compile("^Theme"))
    manor.enter(ann, "The place", '<b>{0} "Inn"')
    bo.sees('<b>{0} "Inn"')
    ann.check_accessibility()
    with ann.page.expect_download() as saved:
        ann.tap("Save a file")
    text = Path(saved.value.path()).read_text("utf-8")
    expected = tomllib.loads(EXAMPLE.read_text("utf-8"))
    expected["theme"]["place"] = '<b>{0} "Inn"'
    assert expected.items() <= tomllib.loads(text).items()
    manor.load_file(ann, text, "saved.toml")
    ann.sees("saved.toml will replace the whole set-up")
    ann.use(ann.front.locator(".confirm-yes"))
    ann.sees("saved.toml is loaded.")


def test_a_half_typed_field_is_saved_by_back_and_kept_through_a_reload(venue):
    (ann,) = venue.gather("Manor", "Ann")
    ann.tap("Set up")
    forum.unfold(ann, re.compile("^Theme"))
    ann.fill("The place", "The Mill")
    ann.page.go_back()
    expect(ann.page.locator(".invitation-text")).to_contain_text("The Mill")

    ann.tap("Set up")
    forum.unfold(ann, "House rules")
    manor.enter(ann, "Wolves", "40")
    ann.sees("Not saved. Type a whole number from 2 to 13.")
    ann.tap("Undo")
    forum.unfold(ann, re.compile("^Theme"))
    with forum.cut_off(ann):
        manor.enter(ann, "The narrator", "The Miller")
        ann.sees("Not saved yet. Keep this page open")
        ann.page.reload()
    expect(ann.page.locator(".invitation-text")).to_contain_text("Modsworth")
    ann.tap("Set up")
    expect(ann.page.get_by_label("The narrator")).to_have_value("The Miller")
    ann.tap("Save")
    expect(ann.page.locator(".invitation-text")).to_contain_text("The Miller")
    expect(ann.page.locator(".unsaved")).to_have_count(0)


def test_a_personal_link_works_anywhere_until_it_is_replaced_and_a_hosts_works_once(venue):
    ann, bo = venue.gather("Manor", "Ann", "Bo")
    bo.tap("Your personal link", "Copy my link")
    old = bo.copied()
    laptop = venue.device("Bo's laptop")
    laptop.visit(old)
    expect(laptop.page.locator(".people li", has_text="You")).to_contain_text("Bo")
    assert "token" not in laptop.page.url

    bo.sees("Another device has opened your seat")
    bo.tap("Check")
    expect(bo.page.locator(".devices li")).to_have_count(2)
    bo.check_accessibility()
    bo.tap_and_confirm("Sign the others out")
    laptop.is_at("Signed out")
    bo.sees("Only this device has your seat now.")
    bo.tap("Your personal link", "Copy my link")
    own = bo.copied()
    assert own != old

    bo.page.goto("about:blank")
    ann.tap("Host tools", "More for Bo")
    ann.tap_and_confirm("Make a new personal link")
    ann.tap("Copy the new link")
    new = ann.copied()
    bo.visit(own)
    bo.sees("This link has been replaced.")
    laptop.visit(new)
    laptop.page.reload()
    laptop.visit(new)
    laptop.double_tap("Open it here")
    expect(laptop.page.locator(".people li", has_text="You")).to_contain_text("Bo")
    bo.visit(new)
    bo.is_at("This link is used up")
    laptop.visit(new)
    expect(laptop.page.locator(".people li", has_text="You")).to_contain_text("Bo")

    ann.visit(new)
    ann.is_at("Another seat")
    ann.tap("Keep my seat")
    expect(ann.button("Host tools")).to_be_visible()


def test_a_moderator_fixes_cards_adds_time_and_lets_a_bot_stand_in(extras):
    host, di, *_ = extras.gather("manor", "Mod", *manor.EXTRAS).values()
    moderator = extras.device(host, "Mod", SMALL_PHONE)
    moderator.tap("I moderate", "Set up")
    forum.unfold(moderator, "Fixed cards")
    moderator.sees("Only you see these.")
    forum.unfold(moderator, "Cards in play")
    moderator.tap("Rope")
    moderator.sees("Cards in play: 26")
    forum.unfold(moderator, "Roles tied to cards")
    moderator.page.get_by_label("Dagger carries").select_option(label="Medium")
    moderator.tap("Done", "Deal the cards")
    moderator.is_at("Day 1")
    options = extras.run(host.ask("read-set-up"))["options"]
    assert (options["ties"], "rope" in options["in_play"]) == ({"dagger": "medium"}, False)

    deadline = extras.view(host).clock.deadline
    moderator.tap("Host tools", "Add twelve hours")
    expect(moderator.page.locator("dialog[open]")).to_have_count(0)
    assert extras.view(host).clock.deadline - deadline == 12 * 3_600_000

    extras.run(di.close())
    forum.open_tab(moderator, "House")
    moderator.tap("The guests", "More for Di")
    moderator.flip("A bot stands in")
    expect(moderator.page.get_by_role("switch", name="A bot stands in")).to_be_checked()
    returned = extras.device(di, "Di")
    returned.sees("A bot is playing for you.")
    returned.tap("Take my seat back")
    expect(moderator.page.get_by_role("switch", name="A bot stands in")).to_have_count(0)


def test_the_introduction_and_every_card_have_their_pictures(venue, extras):
    ann = venue.device("Ann")
    ann.visit("/how-to-play?game=manor")
    ann.tap("Next", "Break the seal")
    ann.sees("You hold a weapon.")
    ann.check_accessibility()
    extras.join(ann.open_room("Manor"), *manor.EXTRAS)
    ann.tap("Deal the cards")
    forum.open_tab(ann, "House")
    expect(ann.page.locator(".card-board .card-art svg")).to_have_count(27)


def test_somebody_on_the_waiting_list_can_come_off_it(venue, extras):
    (ann,) = venue.gather("Manor", "Ann")
    extras.join(ann.code, *manor.EXTRAS[:8])
    ann.tap("Set up")
    forum.unfold(ann, "Places and password")
    manor.enter(ann, "Places", "9")
    ann.tap("Done")
    bo = venue.device("Bo")
    bo.visit(f"/{ann.code}")
    bo.fill("Your name", "Bo")
    bo.tap("Join")
    bo.sees("You are number 1 on the waiting list.")

    bo.open_more()
    sitting_out = bo.page.get_by_role("switch", name="Sit out")
    expect(sitting_out).not_to_be_checked()
    bo.flip("Sit out")
    expect(sitting_out).to_be_checked()
    expect(bo.page.get_by_text("on the waiting list")).to_have_count(0)
