"""Playing Manor in a browser, among extras who play through the protocol."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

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
        unseal(moderator, "Desk")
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


@contextmanager
def cut_off(device):
    """Its connection is down, and every attempt to make another fails."""
    device.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        window.cutOff = true;
        WebSocket.prototype.send = function (data) { cutOff ? this.close() : send.call(this, data); };
        dispatchEvent(new Event("online"));
    }""")
    device.sees("Reconnecting")
    yield
    device.page.evaluate("window.cutOff = false; dispatchEvent(new Event('online'))")


def look_away(device):
    """Its tab is hidden, and shown again."""
    device.page.evaluate("""() => [true, false].forEach((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    })""")


def unfold(device, title):
    device.front.locator("summary", has_text=title).click()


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


def open_tab(device, tab):
    device.use(device.page.get_by_role("navigation").get_by_role("button", name=re.compile(f"^{tab}")))


def unseal(device, tab):
    open_tab(device, tab)
    if device.button("Show my secrets").count():
        device.tap("Break the seal")


def pick(device, name):
    offers = device.front.locator(".offers button")
    device.use(offers.filter(has=device.page.get_by_text(name, exact=True)))


def use_tool(moderator, tool, *picks, words=None, final=False):
    moderator.tap(tool)
    for name in picks:
        pick(moderator, name)
    if words:
        moderator.fill("Your words", words)
    moderator.tap_and_confirm(tool) if final else moderator.tap(tool)
    expect(moderator.page.locator("dialog[open]")).to_have_count(0)


def composer(device):
    return device.page.locator(".post-composer textarea:visible").last


def post(device, text=None):
    if text is not None:
        device.write(composer(device), text)
    device.use(device.page.locator(".post-composer .main:visible").last)
    expect(composer(device)).to_have_value("")


def post_card(device, number):
    return device.page.locator(f".thread:visible [data-number='{number}']")


def vote(device, name):
    open_tab(device, "Vote")
    pick(device, name)
    device.tap(f"Vote for {name}")


def order(device, action, name=None):
    unseal(device, "Night")
    device.tap(action)
    if name:
        pick(device, name)
    wording = f"{action} {name}" if name else action
    device.tap(f"Confirm: {wording}")
    device.sees(f"Your order: {wording}")


def end_phase(host, call):
    host.tap("Host tools")
    host.tap_and_confirm(call)
    expect(host.page.locator("dialog[open]")).to_have_count(0)
