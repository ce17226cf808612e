"""A kept room, from keeping it to deleting it, and the home page's list of rooms."""

from tests.engines.targets import css, key, text
from tests.engines.tour import NAMES, only_at
from tests.support.groups import HOUR, play_to_the_end

GROUP = "The Thursday Wolves of Wolverhampton"


async def play_with_votes(host, guests):
    await host.do("start", after=(await host.sync()).room["games"])
    await host.skip_to("vote")
    for guest in guests:
        await guest.act()
    await host.skip_to(None)


@only_at("smallest")
def tour_kept_room(tour):
    run = tour.extras.run
    host, *others = guests = list(tour.extras.gather("quick-night", *NAMES[:4], "Bo").values())
    for _ in range(3):
        run(play_with_votes(host, guests))
    run(host.do("configure", rules="classic"))
    run(play_to_the_end(host))
    run(host.do("to-lobby"))

    ann = tour.person(NAMES[0], guest=host)
    ann.tap("ui.past.keep")
    ann.sees("ui.group.keep")
    ann.look("keeping a room")
    ann.type(css("dialog input"), GROUP)
    ann.tap("ui.group.keep")
    ann.sees("ui.group.records.wins")
    ann.look("records")
    ann.tap("games.quick-night.name")
    ann.sees(key("ui.group.records.played", count=3))
    ann.aim(css(".chart .token"))
    ann.look("wins by team and role", sizes=["small"])
    ann.tap("ui.group.tabs.games")
    ann.sees(key("ui.past.game", number=1))
    ann.look("past games")
    ann.tap("ui.group.tabs.room")
    ann.sees("ui.group.rename")
    ann.look("the kept room")
    ann.close_sheet()

    ann.tap("ui.setup.title", "ui.group.set-ups.title", "ui.group.set-ups.save")
    ann.type(css("dialog input"), "The usual")
    ann.tap("ui.group.save")
    ann.sees(text("The usual"))
    ann.look("saved set-ups")
    ann.close_sheet()

    for guest in others[-2:]:
        run(guest.go_offline(host))
    tour.stage.advance(4 * HOUR)
    run(host.do("configure", rules="quick-night"))
    ann.aim(css(".absent .round"))
    ann.look("a lobby with absent people")
    screen = tour.table_screen(host.ticket["code"])
    screen.sees(text(GROUP))
    screen.look("a kept room's lobby")
    ann.tap(key("ui.group.absent.deal-in", name="Bo"))
    ann.sees(key("ui.lobby.players", count=4))

    tour.extras.deal(host)
    run(host.skip_to("vote"))
    ann.visit("/")
    ann.sees(css(".resume .ember"))
    ann.look("home with a game that waits")
    ann.tap(text(GROUP), "ui.menu.title", "ui.personal.title")
    ann.sees("ui.personal.copy")
    ann.tap("ui.past.group", "ui.group.tabs.room", "ui.group.delete.title")
    ann.sees("ui.group.delete.warning")
    ann.tap(css(".confirm-yes"))
    ann.sees("refusals.room-deleted")
    ann.look("deleted")
