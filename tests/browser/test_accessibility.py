import pytest

from tests.browser import cards
from tests.browser.device import SMALL_PHONE, TABLE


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


def test_every_screen_of_a_game_is_accessible(venue):
    (ann,) = venue.gather("Single Night", "Ann", size=SMALL_PHONE)
    ann.add_bots(4)
    table = venue.device("the table", TABLE)
    table.visit(f"/{ann.code}")
    table.is_at(f"Room {ann.code}")
    table.check_accessibility()
    table.page.get_by_role("link", name="Use as the table screen").click()

    def check(title):
        for device in (ann, table):
            device.is_at(title)
            device.check_accessibility()

    check("Single Night")
    for taps in (
        [ann.code],
        ["Roles"],
        ["Chat"],
        ["Host tools"],
        ["Menu"],
        ["Set up"],
        ["Set up", "Build a deck"],
    ):
        ann.tap(*taps)
        ann.check_accessibility()
        ann.tap("Close")

    ann.tap("Deal the cards")
    with ann.holding():
        ann.check_accessibility()
    cards.get_ready([ann])
    check("Night")
    with ann.holding():
        ann.check_accessibility()
    cards.play_round([ann])
    check("Talk it over")
    cards.call_the_vote(ann)
    check("The vote")
    cards.vote(ann, ann.page.locator(".place bdi").last.text_content())
    for device in (ann, table):
        device.tap("Step forward")
        device.check_accessibility()
        device.tap("Skip to the result")
        device.sees("Wins so far")
        device.check_accessibility()
