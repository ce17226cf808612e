"""Playing Manor in a browser, among extras who play through the protocol."""

import asyncio
import re
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import expect

from tests.support.client import Visitors

EXTRAS = ["Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lee"]


class Extras:
    """Guests with no browser. They have their own thread, since Playwright owns this one's event loop."""

    def __init__(self, loop, visitors):
        self._loop, self.visitors = loop, visitors

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    def join(self, code, *names):
        path = f"/api/rooms/{code}/members"
        tickets = [self.run(self.visitors.post(path, name=name))[1] for name in names]
        return [self.run(self.visitors.enter(ticket)) for ticket in tickets]

    def _back(self, guest):
        """The server hangs up on a silent socket, so an extra connects afresh for each thing that they do."""
        return self.run(guest.connect())

    def view(self, guest):
        return self._back(guest).game

    def say(self, guest, text, channel="day-1", **fields):
        self.run(self._back(guest).do("say", text=text, channel=channel, **fields))

    def act(self, guest, *answer):
        self.run(self._back(guest).act(*answer))


@contextmanager
def extras_at(venue):
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    extras = Extras(loop, Visitors(f"http://127.0.0.1:{venue.server.port}"))
    extras.run(extras.visitors.__aenter__())
    try:
        yield extras
    finally:
        extras.run(extras.visitors.__aexit__())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def unfold(device, title):
    device.page.locator("summary", has_text=title).click()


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
    device.page.get_by_role("navigation").get_by_role("button", name=re.compile(f"^{tab}")).click()


def unseal(device, tab):
    open_tab(device, tab)
    if device.button("Show my secrets").count():
        device.tap("Break the seal")


def pick(device, name):
    sheet = device.page.locator("dialog[open]")
    offers = (sheet if sheet.count() else device.page).locator(".offers button")
    offers.filter(has=device.page.get_by_text(name, exact=True)).click()


def composer(device):
    return device.page.locator(".quill textarea:visible").last


def post(device, text=None):
    if text is not None:
        composer(device).fill(text)
    device.page.locator(".quill .main:visible").last.click()
    expect(composer(device)).to_have_value("")


def letter(device, number):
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
    host.tap_twice(call)
    expect(host.page.locator("dialog[open]")).to_have_count(0)
