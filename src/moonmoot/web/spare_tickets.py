"""A second copy of a browser's tickets, in a cookie. The server keeps none of it.

Safari deletes what a page has stored after seven days without a visit, but not a cookie that the server set.
"""

from typing import Annotated

import msgspec
from aiohttp import web

from moonmoot.protocol.routes import Ticket
from moonmoot.web.context import json_response, read, set_private_cookie

routes = web.RouteTableDef()

_PATH = "/api/spare-tickets"
_COOKIE = "moonmoot-tickets"
_LIFE_SECONDS = 180 * 24 * 3600
_MOST_TICKETS = 21
"""Twenty rooms, and the secret by which the browser is known as one device."""

_Part = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{0,32}\Z")]
_tickets = msgspec.json.Decoder(
    Annotated[list[tuple[_Part, _Part, _Part]], msgspec.Meta(max_length=_MOST_TICKETS)]
)


@routes.get(_PATH)
async def read_tickets(request: web.Request) -> web.Response:
    kept = request.cookies.get(_COOKIE, "")
    tickets = (ticket.split(".") for ticket in kept.split("|") if kept.isascii())
    return json_response([Ticket(*parts) for parts in tickets if len(parts) == 3])


@routes.post(_PATH)
async def save_tickets(request: web.Request) -> web.Response:
    """The body lists each ticket as its room, code and token."""
    tickets = read(_tickets, await request.read())
    response = json_response(len(tickets))
    value = "|".join(map(".".join, tickets))
    set_private_cookie(request, response, _COOKIE, value, _LIFE_SECONDS if tickets else 0)
    return response
