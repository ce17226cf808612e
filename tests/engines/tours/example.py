"""The shortest tour: from the home page to a held card."""

from tests.engines.targets import css


def tour_first_card(tour):
    host, *others = tour.names("quick-night")
    ann = tour.person(host)
    ann.visit("/")
    ann.look("home")

    code = ann.open_room("quick-night")
    tour.extras.join(code, *others)
    screen = tour.table_screen(code)
    tour.stage.fix_deal({host: "seer"})
    ann.tap("ui.lobby.start")
    ann.sees("ui.deal.title")
    ann.look("deal")
    screen.sees(css(".screen"))
    screen.look("deal")
    with ann.holding(css(".hold")):
        ann.sees("roles.seer.name")
        ann.look("held card")
