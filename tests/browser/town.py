"""Playing Town as a person does, among townsfolk who speak the protocol without a browser."""

import asyncio
import json
import re
from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import expect

from tests.browser.device import SMALL_PHONE
from tests.support.client import Visitors

HEARTBEAT = 10
UNHURRIED = {
    f"{phase}_seconds": 600
    for phase in ("night", "resolution", "news", "discussion", "accusation", "defence", "execution")
}
"""Every phase waits for the test to end it."""


class Townsfolk:
    """A room of protocol guests, on a loop of their own. Any of them can also be given a browser."""

    def __init__(self, venue, visitors, loop):
        self.venue, self.visitors, self._loop = venue, visitors, loop
        self.guests, self._turn = [], asyncio.Lock()

    def run(self, coroutine):
        async def in_turn():
            async with self._turn:
                return await coroutine

        return asyncio.run_coroutine_threadsafe(in_turn(), self._loop).result()

    async def keep_awake(self):
        """The server hangs up on a silent socket, and the browsers can take a long time."""
        while True:
            await asyncio.sleep(HEARTBEAT)
            async with self._turn:
                await asyncio.gather(*(guest.sync() for guest in self.guests))

    def gather(self, *names, **options):
        self.guests = self.run(self.visitors.party(*names, rules="town"))
        self.named, self.host = dict(zip(names, self.guests, strict=True)), self.guests[0]
        self.command("configure", rules="town", options=UNHURRIED | options)

    def command(self, kind, **fields):
        return self.run(self.host.do(kind, **fields))

    def deal(self):
        self.command("start", after=self.run(self.host.sync()).room["games"])

    def view(self, name):
        return self.run(self.named[name].sync()).game

    def seat(self, name):
        return self.view(name).seat

    def cast(self, role):
        """The names of those who were dealt this role."""
        views = {name: self.view(name) for name in self.named}
        return [name for name, view in views.items() if view.marks["role"].get(view.seat) == role]

    def act(self, name, action, *targets):
        self.run(self.named[name].act(action, *map(self.seat, targets)))

    def say(self, name, channel, text):
        self.run(self.named[name].do("say", channel=channel, text=text))

    def end_phase(self):
        self.run(self.host.end_phase())

    def skip_to(self, phase):
        self.run(self.host.skip_to(phase))

    def device(self, name, size=SMALL_PHONE, **options):
        ticket = self.named[name].ticket
        tickets = [{"name": "moonmoot.tickets", "value": json.dumps([ticket])}]
        storage = {"cookies": [], "origins": [{"origin": self.venue.server.url, "localStorage": tickets}]}
        device = self.venue.device(name, size, storage_state=storage, **options)
        device.visit(f"/{ticket['code']}")
        return device

    def table(self, size):
        device = self.venue.device("the table", size)
        device.visit(f"/{self.host.ticket['code']}/table")
        return device


@contextmanager
def townsfolk_at(venue):
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    folk = Townsfolk(venue, Visitors(f"http://127.0.0.1:{venue.server.port}"), loop)
    folk.run(folk.visitors.__aenter__())
    heartbeat = asyncio.run_coroutine_threadsafe(folk.keep_awake(), loop)
    try:
        yield folk
    finally:
        heartbeat.cancel()
        folk.run(folk.visitors.__aexit__())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()


def door(device, name):
    return device.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}(,|$)")).and_(
        device.page.locator(".plot")
    )


def door_says(device, name, words):
    expect(door(device, name)).to_have_accessible_name(re.compile(words))


def knock(device, *names):
    """Give a night's order."""
    for name in names:
        door(device, name).click()
    device.tap(f"Confirm {names[-1]}")
    device.sees("Your pick is in")


def vote(device, verb, name):
    door(device, name).click()
    device.tap(f"{verb} {name}")
    device.sees(re.compile(f"You .*{verb.lower()} {name}"))


def write(device, text):
    device.fill("Say something", text)
    device.tap("Send")
    device.sees(text)
