"""Playing Manor in a browser, among extras who play through the protocol."""

from tests.browser.forum import uncover

EXTRAS = ["Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"]
LAPTOP = {"width": 1366, "height": 768}


class Party:
    """A moderator, and twelve players who hold the same cards every time. Any of them can be given a browser.

    No power is dealt that could kill, save or recruit unasked, so a game goes as it is told to.
    """

    wolves, medium, plain = ("Ann", "Bo"), "Cy", tuple(EXTRAS)

    def __init__(self, extras, **options):
        self.extras, self.venue = extras, extras.venue
        self.guests = extras.gather("manor", "Mod", "Ann", "Bo", "Cy", *EXTRAS)
        self.host = self.guests.pop("Mod")
        extras.run(self.host.do("set-moderating", moderating=True))
        extras.run(self.host.do("configure", rules="manor", options={"missed_kill": "none", **options}))
        cards = {"card-cop": "rope", "recruiter": "hall", "medium": "dagger"}
        hands = [{"role": role, "card": card} for role, card in cards.items()]
        self.venue.fix_deal(hands + ["vanilla"] * len(EXTRAS))
        extras.deal(self.host)

    def open(self, name):
        """By their personal link."""
        device, ticket = self.venue.device(name), self.guests[name].ticket
        device.visit(f"/room/{ticket['room']}#token={ticket['token']}")
        return device

    def desk(self):
        moderator = self.extras.device(self.host, "Mod", LAPTOP)
        uncover(moderator, "Desk")
        return moderator

    def skip_to(self, phase):
        self.extras.run(self.host.skip_to(phase))

    def seat(self, name):
        return self.extras.view(self.guests[name]).seat

    def say(self, name, text, channel="day-1"):
        self.extras.say(self.guests[name], text, channel)

    def vote(self, voters, name):
        for voter in voters:
            self.extras.act(self.guests[voter], "vote", self.seat(name))

    def finish(self):
        for wolf in self.wolves:
            self.extras.run(self.host.do("remove-player", seat=self.seat(wolf)))


def enter(device, label, text):
    """Fill one of the set-up's fields, and leave it."""
    field = device.page.get_by_label(label, exact=True)
    field.fill(text)
    field.blur()


def load_file(host, text, name="game.toml"):
    with host.page.expect_file_chooser() as chooser:
        host.tap("Load a file")
    chooser.value.set_files({"name": name, "mimeType": "application/toml", "buffer": text.encode()})


def set_up(host, text):
    host.tap("Set up")
    load_file(host, text)
    host.sees("game.toml is loaded.")
    host.tap("Done")
