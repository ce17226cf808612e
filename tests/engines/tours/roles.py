"""Classic's lobby at both paces, and the editor in which a host invents a role."""

from tests.engines.targets import css, key
from tests.engines.tour import only_at

SMALL = ["small"]
NAME = "Nachtwächterin vom Hafen"


@only_at("smallest")
def tour_roles(tour):
    ann = tour.person(tour.names("classic")[0])
    ann.open_room("classic", "half-hour")
    ann.tap("ui.setup.title")
    ann.sees("ui.editor.invent")
    ann.look("set-up")
    ann.tap("ui.editor.invent")
    ann.sees("ui.editor.from-nothing")
    ann.look("starting points", sizes=SMALL)

    ann.tap("roles.witch.name")
    ann.type(css(".name-and-icon input"), NAME)
    ann.tap(css(".name-and-icon button"))
    ann.look("icons", sizes=SMALL)
    ann.tap(css('.icon-picker [aria-label="lantern"]'), "ui.editor.does.recruit")
    ann.sees(css(".ability .faults"))
    ann.look("a fault")
    ann.tap(css(".ability:has(.faults) .round"), css(".role-editor summary"), "ui.editor.trait.revenge")
    ann.sees("card.revenge")
    ann.look("traits", sizes=SMALL)

    ann.tap("ui.editor.add", "ui.lists.add-variant")
    ann.sees(key("ui.lists.variants", count=2))
    ann.look("the lists")
    ann.close_sheet()
    ann.sees(css(".deck-preview", NAME))
    ann.look("lobby")

    ann.tap("ui.setup.title", "options.pace.values.post")
    ann.sees("ui.set-up.sign-ups")
    ann.look("set-up by post", sizes=SMALL)
    ann.close_sheet()
    ann.sees("ui.invitation.days")
    ann.look("lobby by post", sizes=SMALL)
