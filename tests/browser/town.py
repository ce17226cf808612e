"""Playing Town as a person does, among townsfolk who speak the protocol without a browser."""

import re

from playwright.sync_api import expect

from tests.browser.device import SMALL_PHONE

NINE = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


class Townsfolk:
    """A room of extras, by name. Any of them can also be given a browser."""

    moderator = None

    def __init__(self, extras):
        self.extras, self.venue, self.run = extras, extras.venue, extras.run

    def gather(self, *names, rules="town", **options):
        self.named = self.extras.gather(rules, *names)
        self.host = self.named[names[0]]
        self.command("configure", rules=rules, options=options)

    def command(self, kind, **fields):
        return self.run(self.host.do(kind, **fields))

    def deal(self, *roles):
        """To the players in order. The rest are Villagers."""
        players = [name for name in self.named if name != self.moderator]
        self.venue.fix_deal(dict(zip(players, [*roles, *["villager"] * len(players)], strict=False)))
        self.extras.deal(self.host)

    def moderate(self):
        self.moderator = next(iter(self.named))
        self.command("set-moderating", moderating=True)

    def view(self, name):
        return self.extras.view(self.named[name])

    def seat(self, name):
        return self.view(name).seat

    def act(self, name, action, *targets):
        self.run(self.named[name].act(action, *map(self.seat, targets)))

    def say(self, name, channel, text):
        self.run(self.named[name].do("say", channel=channel, text=text))

    def leave(self, name):
        guest = self.named.pop(name)
        self.run(guest.send({"type": "leave", "id": "leaving"}))
        self.run(guest.until_closed())

    def end_phase(self):
        self.run(self.host.end_phase())

    def skip_to(self, phase):
        self.run(self.host.skip_to(phase))

    def device(self, name, size=SMALL_PHONE, **options):
        return self.extras.device(self.named[name], name, size, **options)

    def table(self, size):
        device = self.venue.device("the table", size)
        device.visit(f"/{self.host.ticket['code']}/table")
        return device


def door(device, name):
    return device.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)")).and_(
        device.page.locator(".plot")
    )


def door_says(device, name, words):
    expect(door(device, name)).to_have_accessible_name(re.compile(words))


def knock(device, *names):
    """Give a night's order."""
    for name in names:
        device.use(door(device, name))
    device.tap(f"Confirm {names[-1]}")
    device.sees("You have knocked")


def vote(device, verb, name):
    device.use(door(device, name))
    device.tap(f"{verb} {name}")
    device.sees(re.compile(f"You .*{verb.lower()} {name}"))


def write(device, text):
    device.fill("Say something", text)
    device.tap("Send")
    device.sees(text)


def check(title, *devices):
    for device in devices:
        device.is_at(title)
        device.check_accessibility()
