"""A real server and a real browser, on loopback but under a name that is not a secure context."""

import os
import shutil
import socket
import tempfile
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.device import PHONE, Device
from tests.support.server import ServerProcess

HOST = "moonmoot.test"
CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND",
]
PATIENCE = 20
"""In seconds: long enough for a busy machine."""


def _server(folder):
    """The port is chosen first, since the public address must name it."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = ServerProcess(folder, env={"MOONMOOT_PUBLIC_URL": f"http://{HOST}:{port}"})
    server.port = port
    return server


class Venue:
    """Hands out devices, each with its own storage."""

    def __init__(self, server, browser):
        self.server, self.browser = server, browser
        self.devices = []

    def device(self, name="", size=PHONE, **options):
        context = self.browser.new_context(
            **{"base_url": self.server.url, "viewport": size, "reduced_motion": "reduce", **options}
        )
        context.set_default_timeout(PATIENCE * 1000)
        self.devices.append(Device(context.new_page(), name))
        return self.devices[-1]

    def gather(self, game, *names, **options):
        """A room with these people in it. The first is its host."""
        host, *guests = (self.device(name, **options) for name in names)
        code = host.open_room(game)
        for guest in guests:
            guest.join(code)
        return [host, *guests]

    def clear(self):
        """Close every device, and return what their consoles complained of."""
        devices, self.devices = self.devices, []
        for device in devices:
            device.page.context.close()
        return [f"{device.name}: {error}" for device in devices for error in device.errors]


@contextmanager
def open_venue():
    expect.set_options(timeout=PATIENCE * 1000)
    chromium = shutil.which(os.environ.get("MOONMOOT_CHROMIUM", "chromium"))
    with tempfile.TemporaryDirectory() as folder, _server(folder) as server, sync_playwright() as playwright:
        yield Venue(server, playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS))
