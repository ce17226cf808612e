"""A random cookie on the socket, which stands in for a device's secret when a link that works once is opened.

The first release's clients name no device, and go on presenting the link. The cookie tells the client that
opened it from the host who made it. The server stores none of it.
"""

import re

from aiohttp import web

from moonmoot.rooms import keys
from moonmoot.web.context import set_private_cookie

NAME = "moonmoot-socket"
SECRET = web.RequestKey(NAME, str)
_LIFE_SECONDS = 400 * 24 * 3600
_WELL_FORMED = re.compile(r"[A-Za-z0-9_-]{22}")


def give(request: web.Request, socket: web.WebSocketResponse) -> None:
    """Call it before the handshake, which is the only chance to set a cookie."""
    kept = request.cookies.get(NAME, "")
    request[SECRET] = kept if _WELL_FORMED.fullmatch(kept) else keys.new_id()
    set_private_cookie(request, socket, NAME, request[SECRET], _LIFE_SECONDS)
