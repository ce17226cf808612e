"""Classic, live: the village game from the home page to its story, and a few screens of the largest table."""

from tests.engines.targets import css, key
from tests.engines.tour import NAMES

HOLD = css(".hold")
MAIN = css(".pair .main")
SMALL = ["small"]
ROLES = ["witch", "hunter", "cupid", "werewolf", "werewolf", "seer", "villager", "villager"]


def face(name):
    return css(f'.seat-face[title="{name}"]')


class Village:
    """The host has a browser and is dealt the Witch. Everybody can also be played as an extra."""

    def __init__(self, tour, names):
        self.extras, self.names = tour.extras, names
        self.player = tour.person(names[0])
        code = self.player.open_room("classic", "half-hour")
        self.host = self.extras.run(self.extras.visitors.enter(self.player.ticket))
        self.guests = dict(zip(names, [self.host, *self.extras.join(code, *names[1:])], strict=True))
        roles = [*ROLES, *["villager"] * len(names)][: len(names)]
        options = {"deck": roles, "mayor": True, "tie": "runoff"}
        self.extras.run(self.host.do("configure", rules="classic", options=options))
        self.screen = tour.table_screen(code)
        tour.stage.fix_deal(dict(zip(names, roles, strict=True)))
        self.player.tap("ui.lobby.start")
        self.player.sees("ui.circle.deal.ready")
        self.seats = {player.name: player.seat for player in self.extras.view(self.host).players}

    def act(self, name, action, *targets):
        self.extras.act(self.guests[name], action, *(self.seats.get(it, it) for it in targets))

    def skip_to(self, phase):
        self.extras.run(self.host.skip_to(phase))

    def both_look(self, stop, target, sizes=None):
        for person in (self.player, self.screen):
            person.sees(target)
            person.look(stop, sizes=sizes if person is self.player else None)


def tour_circle(tour):
    if tour.largest:
        crowd(Village(tour, tour.names("classic")))
    else:
        village = Village(tour, NAMES[: len(ROLES)])
        first_night(village)
        first_day(tour, village)


def first_night(village):
    player = village.player
    witch, hunter, cupid, wolf, mate, seer, *_ = village.names
    with player.holding(HOLD):
        player.sees("roles.witch.name")
        player.look("own card", sizes=SMALL)
    player.tap("ui.circle.deal.ready")
    village.skip_to("night")
    player.sees("ui.circle.night.how")
    player.tap(face(witch))
    player.double_tap(face(hunter))
    player.look("night", sizes=SMALL)
    player.tap(MAIN, "ui.circle.order.sleep")
    player.sees("ui.circle.night.picked")
    village.act(cupid, "link", mate, hunter)
    village.act(wolf, "attack", seer)

    village.skip_to("late-night")
    player.sees("ui.circle.night.again")
    with player.holding(HOLD):
        player.sees(css(".secret", seer))
        player.look("the task", sizes=SMALL)
    player.tap(face(wolf), MAIN)
    player.sees(css(".orders .button", wolf))
    player.look("two potions", sizes=["small", "laptop"])
    player.tap("ui.circle.order.nothing")
    player.sees("ui.circle.night.picked")
    village.skip_to("dawn")
    village.both_look("dawn", css(".news", seer))


def first_day(tour, village):
    player = village.player
    _, hunter, cupid, wolf, mate, _, one, _ = village.names
    village.skip_to("election")
    player.sees("ui.circle.election.title")
    player.tap(face(hunter), MAIN)
    player.sees("ui.circle.elect.cast")
    village.skip_to("discussion")
    player.tap("ui.circle.talk.ready")
    player.sees("ui.circle.ready")
    player.look("talk", sizes=SMALL)

    village.skip_to("day")
    player.sees("ui.circle.day.title")
    player.tap("ui.circle.no-one.button", face(mate), MAIN)
    player.sees("ui.circle.vote.cast")
    for voter, choice in {hunter: wolf, cupid: mate, one: "no-one"}.items():
        village.act(voter, "vote", choice)
    village.both_look("the vote", key("ui.live.vote.so-far", count=4))
    village.skip_to("runoff")
    player.sees("ui.circle.runoff.title")
    player.tap(face(mate), MAIN)
    player.sees("ui.circle.vote.cast")
    village.skip_to("verdict")
    village.both_look("lovers die", css(".news", hunter), SMALL)

    player = tour.person(hunter, guest=village.guests[hunter])
    village.skip_to("last-shot")
    player.sees("ui.circle.last-shot.how")
    player.tap(face(wolf))
    player.look("the last shot", sizes=SMALL)
    player.tap(MAIN)
    for person in (player, village.screen):
        person.sees("facts.town-wins")
        person.look("ending", excused={"cut": ".table-screen .story"})  # It scrolls by itself.


def crowd(village):
    _, hunter, cupid, wolf, *rest = village.names
    village.skip_to("night")
    village.player.sees("ui.circle.night.how")
    village.player.tap(face(rest[-1]))
    village.player.look("night", sizes=SMALL)
    village.act(wolf, "attack", rest[-1])
    village.skip_to("dawn")
    village.player.sees(css(".news"))
    village.player.look("dawn", sizes=SMALL)
    village.skip_to("day")
    for voter, choice in zip(rest[:9], [hunter, cupid, wolf] * 3, strict=True):
        village.act(voter, "vote", choice)
    village.both_look("the vote", key("ui.live.vote.so-far", count=9), ["small", "laptop"])
