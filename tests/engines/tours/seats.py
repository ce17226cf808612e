"""Getting a seat back, going from one game to the next, and the lobby at its fullest."""

from tests.engines.targets import css, key, text
from tests.engines.tour import only_at

OUT_OF_SIGHT = """() => {
    const { scrollHeight, clientHeight } = document.querySelector(".lobby-body");
    return scrollHeight - clientHeight;
}"""


@only_at("smallest")
def tour_seat_back(tour):
    host, lost, *others = tour.names("quick-night")
    ann = tour.person(host)
    code = ann.open_room("quick-night")
    old_phone, second, *_ = tour.extras.join(code, lost, *others)
    ann.tap("ui.lobby.start")
    ann.sees("ui.deal.title")
    tour.extras.run(old_phone.close())

    bo = tour.person(lost)
    bo.visit(f"/{code}")
    bo.type("ui.door.name", lost)
    bo.tap("ui.door.join")
    bo.sees("ui.door.thats-me")
    bo.look("name taken")
    bo.tap("ui.door.thats-me")
    number = bo.sees(css(".request-number"))
    bo.look("waiting")
    ann.sees("ui.request.answer")
    ann.look("asked")
    ann.tap("ui.request.answer")
    ann.sees(text(number))
    ann.look("request")
    ann.tap("ui.request.approve")
    tour.extras.run(second.do("answer-request", member=old_phone.id, number=number, approve=True))
    bo.sees("ui.deal.title")
    bo.look("let back in")

    bo.visit(f"/room/{old_phone.ticket['room']}#token={old_phone.ticket['token']}")
    bo.tap("ui.personal.switch")
    bo.sees("ui.seat.take-back")
    bo.look("seat given")
    bo.tap("ui.seat.take-back")
    bo.sees("ui.deal.title")


@only_at("smallest")
def tour_devices(tour):
    extras = tour.extras
    host, guest, *_ = extras.gather("manor", *tour.names("manor")).values()
    extras.run(guest.go_offline(host))
    link = extras.run(host.do("reissue", member=guest.id))["personal_link"]
    bo = tour.person()
    bo.visit(link)
    bo.sees("ui.devices.open")
    bo.look("a link that works once")
    bo.tap("ui.devices.open")
    bo.sees("ui.menu.title")

    laptop = {"secret": "the-secret-of-a-laptop", "name": "Chromebook · Firefox"}
    seats = f"/api/rooms/{guest.ticket['room']}/seats"
    extras.run(extras.visitors.post(seats, key=bo.ticket["token"], device=laptop, keep_others=True))
    other = extras.run(extras.visitors.enter(bo.ticket, device=laptop))
    bo.sees("ui.devices.check")
    bo.look("another device")
    bo.tap("ui.devices.check")
    bo.sees("ui.devices.help")
    bo.look("devices")
    bo.tap("ui.devices.sign-out", css(".confirm-yes"))
    assert extras.run(other.until_closed()) == "signed-out"
    bo.sees("ui.devices.done")

    tablet = tour.person()
    tablet.visit(f"/room/{guest.ticket['room']}#token={bo.ticket['token']}")
    tablet.sees("ui.devices.only-here")
    tablet.look("a seat that was let in")
    tablet.tap("ui.devices.only-here")
    bo.sees("ui.dead-end.signed-out")
    bo.look("signed out")


@only_at("smallest")
def tour_next_game(tour):
    extras = tour.extras
    host, guest, *_ = extras.gather("town", *tour.names("town")).values()
    bo = tour.person(guest=guest)
    extras.deal(host)
    while not extras.view(host).ending:
        extras.run(host.do("remove-player", seat=next(_living(host.game))))
    bo.sees("ui.again.waiting")
    extras.deal(host)
    bo.sees("ui.moved-on.go.play")
    bo.look("dealt again")
    bo.tap("ui.moved-on.go.play")
    extras.run(host.do("hand-over", member=guest.id))
    bo.tap("ui.menu.title", "ui.rename.title")
    bo.look("menu")
    bo.close_sheet()
    bo.tap("ui.host.title", "ui.host.pause", key("ui.host.more", nth=0))
    bo.look("host tools")
    bo.close_sheet()
    bo.sees("ui.host.resume")
    bo.look("paused")


def _living(game):
    return (seat for seat in game.seats if not game.marks.get("dead", {}).get(seat))


@only_at("largest")
def tour_full_lobby(tour):
    for rules in ("single-night", "town", "manor"):
        host, *_ = tour.extras.gather(rules, *tour.names(rules)).values()
        if not tour.people:
            ann, screen = tour.person(guest=host), tour.table_screen(host.ticket["code"])
        else:
            ann.visit(f"/room/{host.ticket['room']}#token={host.ticket['token']}")
            screen.visit(f"/{host.ticket['code']}/table")
        for person in (ann, screen):
            person.sees(f"games.{rules}.name")
            person.look(f"{rules} lobby")
        assert screen.evaluate(OUT_OF_SIGHT) <= 1, f"{rules}: nobody can scroll a table screen"
        if rules == "single-night":
            ann.tap("ui.setup.title", "ui.deck.build", key("roles.tanner.name", inside=".deck-cards"))
            ann.sees("ui.deck.for")
            ann.look("deck")
