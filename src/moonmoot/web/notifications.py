"""The routes by which a member hears of a game while away: their notifications, and the calendar."""

import asyncio
from functools import cache
from zoneinfo import available_timezones

from aiohttp import web
from msgspec.structs import replace

from moonmoot.engine.facts import Refusal
from moonmoot.notifications import calendars, mail, push
from moonmoot.notifications.news import TEXTS
from moonmoot.protocol.notifications import NotificationSettings, PushAddress, SetNotifications
from moonmoot.rooms import keys
from moonmoot.rooms.handlers import access, subscribing
from moonmoot.rooms.limits import Buckets, Rate, payer_at
from moonmoot.rooms.state.transaction import RoomTransaction
from moonmoot.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from moonmoot.web.context import CONTEXT, address, json_response, known_language, read_body
from moonmoot.web.guards import problem

routes = web.RouteTableDef()

_DAY = 24 * 3600
CONFIRMATIONS = {
    "member": Rate(5, 10 / _DAY),
    "address": Rate(40, 40 / _DAY),
    "mailbox": Rate(4, 2 / _DAY),
    "server": Rate(200, 1000 / _DAY),
}
"""How many requests for confirmation may be mailed. They are the only mail that a stranger can be sent."""
CONFIRMATION_LIMITS = web.AppKey("confirmations", dict[str, Buckets])

_WORDS = (*TEXTS, "notification-settings")
_zones = cache(available_timezones)


def add_to(app: web.Application) -> None:
    app[CONFIRMATION_LIMITS] = {name: Buckets(rate) for name, rate in CONFIRMATIONS.items()}
    app.add_routes(routes)


@routes.get("/api/push-key")
async def push_key(request: web.Request) -> web.Response:
    return json_response((await push.server_key(request.app[CONTEXT].hub.services.store)).for_browsers)


@routes.post("/api/rooms/{room}/notifications")
async def set_notifications(request: web.Request) -> web.Response:
    asked = await read_body(request, SetNotifications)
    room = await request.app[CONTEXT].room(request, request.match_info["room"])
    member = f"{room.id}/{room.member_with(asked.token)}"
    request.app[CONTEXT].notification_changes[member].spend()

    def before_mailing() -> None:
        _spend_confirmation(request, member, mail.mailbox_of(str(asked.email)))

    def act(tx: RoomTransaction) -> NotificationSettings:
        # The token may have been revoked while the addresses were checked.
        sender = tx.sender = tx.record.member(access.authenticate(tx.record, asked.token, tx.now))
        return subscribing.set_notifications(tx, sender.id, asked, before_mailing)

    try:
        asked = await _checked(request, asked)
        return json_response(await room.share.run(room.change(act)))
    except Refusal as refusal:
        return problem(refusal.reason, _WORDS)


async def _checked(request: web.Request, asked: SetNotifications) -> SetNotifications:
    outlets = request.app[CONTEXT].hub.services.outlets
    if asked.language and asked.language not in LANGUAGES:
        raise Refusal("malformed", "there is no such language")
    if asked.zone and asked.zone not in await asyncio.to_thread(_zones):
        asked = replace(asked, zone=None)  # a browser may know a newer zone, and each time names its own
    if isinstance(asked.push, PushAddress):
        await push.check_address(asked.push, outlets.push_services)
    if isinstance(asked.email, str):
        if outlets.mail is None:
            raise Refusal("no-email")
        asked = replace(asked, email=await asyncio.to_thread(mail.plain_address, asked.email))
    return asked


def _spend_confirmation(request: web.Request, member: str, mailbox: str) -> None:
    """The narrowest limit comes first, so that nobody who is past it can use up a wider one."""
    spenders = {"member": member, "address": payer_at(address(request)), "mailbox": mailbox, "server": ""}
    try:
        for name, spender in spenders.items():
            request.app[CONFIRMATION_LIMITS][name][spender].spend()
    except Refusal:
        raise Refusal("too-many-emails") from None


@routes.get("/api/rooms/{room}/deadlines.ics")
async def calendar(request: web.Request) -> web.Response:
    """It takes only the room's long id, which gets past a lock or a password."""
    context, language = request.app[CONTEXT], known_language(request.query.get("language", DEFAULT_LANGUAGE))
    if keys.is_code(request.match_info["room"]):
        raise Refusal("no-room")
    room, services = await context.hub.room(request.match_info["room"]), context.hub.services
    context.replays[address(request)].spend()
    name, appointments = calendars.deadlines(room.snapshot(), language, services.public_url)
    body = await asyncio.to_thread(calendars.as_icalendar, name, appointments, services.now())
    headers = {"Cache-Control": "no-store"}
    return web.Response(body=body, content_type="text/calendar", charset="utf-8", headers=headers)
