"""Guests who fill the seats through the protocol, so that a test needs few browsers."""

import asyncio
import json
from contextlib import contextmanager
from threading import Thread

from tests.support.client import Visitors


class NamedVisitors(Visitors):
    """Each new member names a device, so that a browser can open their seat as the same one."""

    async def post(self, path, **body):
        status, ticket = await super().post(path, **body)
        if status == 201 and path.endswith(("/rooms", "/members")):
            ticket["device"] = {"secret": ticket["token"]}
        return status, ticket


def storage_of(guest):
    """What this guest's browser would have stored."""
    device = guest.ticket.get("device")
    return {"tickets": [guest.ticket]} | ({"device": device["secret"]} if device else {})


class Extras:
    """They have their own thread, since Playwright owns this one's event loop."""

    def __init__(self, venue, loop):
        self.venue, self._loop, self._turn = venue, loop, asyncio.Lock()
        self.visitors = NamedVisitors(f"http://127.0.0.1:{venue.server.port}")

    def run(self, coroutine):
        async def in_turn():
            async with self._turn:
                return await coroutine

        return asyncio.run_coroutine_threadsafe(in_turn(), self._loop).result()

    def gather(self, rules, *names):
        """A new room's guests, by name. The first is the host."""
        return dict(zip(names, self.run(self.visitors.party(*names, rules=rules)), strict=True))

    def join(self, code, *names):
        path = f"/api/rooms/{code}/members"
        tickets = [self.run(self.visitors.post(path, name=name))[1] for name in names]
        return [self.run(self.visitors.enter(ticket)) for ticket in tickets]

    def deal(self, host):
        self.run(host.do("start", after=self.run(host.sync()).room["games"]))

    def view(self, guest):
        return self.run(guest.sync()).game

    def say(self, guest, text, channel="day-1", **fields):
        self.run(guest.do("say", text=text, channel=channel, **fields))

    def act(self, guest, *answer):
        self.run(guest.act(*answer))

    def device(self, guest, name, *size, **options):
        """A browser in this guest's seat."""
        stored = [
            {"name": f"moonmoot.{key}", "value": json.dumps(it)} for key, it in storage_of(guest).items()
        ]
        storage = {"cookies": [], "origins": [{"origin": self.venue.server.url, "localStorage": stored}]}
        device = self.venue.device(name, *size, storage_state=storage, **options)
        device.visit(f"/{guest.ticket['code']}")
        return device


@contextmanager
def extras_at(venue):
    """Any `venue` will do whose `server` is a stage. Only `device` asks more of it."""
    loop = asyncio.new_event_loop()
    thread = Thread(target=loop.run_forever)
    thread.start()
    extras = Extras(venue, loop)
    extras.run(extras.visitors.__aenter__())
    try:
        yield extras
    finally:
        extras.run(extras.visitors.__aexit__())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
