"""Stops the server on a signal, within a few seconds whatever it is doing."""

import asyncio
import os
import signal
import threading

from aiohttp.web import GracefulExit

GRACE_SECONDS = 2
"""How long requests and sockets get to finish before they are cancelled."""
LAST_SECOND = 4
"""The process then ends regardless. Nothing is lost, since every acknowledged move is already stored."""
_SIGNALS = ("SIGINT", "SIGTERM", "SIGBREAK")
"""Only Windows has the last."""


def stop_on_signals(loop: asyncio.AbstractEventLoop) -> None:
    """It doesn't use the loop's own handlers, which Windows lacks and which wait for the loop to be free."""
    last_resort = threading.Timer(LAST_SECOND, os._exit, (0,))
    last_resort.daemon = True

    def stop(*_: object) -> None:
        if last_resort.ident is None:
            last_resort.start()
            loop.call_soon_threadsafe(_leave_the_loop)

    for name in _SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)


def _leave_the_loop() -> None:
    raise GracefulExit
