"""What a server has to do differently on Windows and macOS."""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

MOST_SOCKETS = 65_536
"""The limit on open files to ask for, if the system has no hard limit."""
_MACOS_OPEN_MAX = 10_240
_ACCEPT_RETRY_SECONDS = 0.01


async def keep_accepting(accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket) -> T:
    """Waits for a connection, and passes over any that fails before it is accepted."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_ACCEPT_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        """Python's own closes the listening socket if one accept fails (CPython's bug 93821)."""

        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.ensure_future(keep_accepting(super().accept, listener))

    def new_event_loop() -> asyncio.AbstractEventLoop:
        """Windows has no uvloop, and its selector loop fails at 512 sockets."""
        return asyncio.ProactorEventLoop(_Proactor())

    def allow_many_sockets() -> None:
        """Windows has no limit to raise."""

else:
    import resource

    import uvloop

    def new_event_loop() -> asyncio.AbstractEventLoop:
        return uvloop.new_event_loop()

    def allow_many_sockets() -> None:
        """Raises the limit on open files. On macOS it starts at 256, and its true ceiling isn't reported."""
        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (MOST_SOCKETS if most == resource.RLIM_INFINITY else most, _MACOS_OPEN_MAX):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(allowed, wanted), most))
                return
