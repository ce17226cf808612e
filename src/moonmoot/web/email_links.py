"""The pages behind the links in an email, which confirm or end its subscription."""

from contextlib import suppress
from html import escape

from aiohttp import web

from moonmoot.engine.facts import Refusal
from moonmoot.notifications.news import NewsWords
from moonmoot.rooms.handlers import subscribing
from moonmoot.rooms.runtime.room import Room
from moonmoot.rooms.state.subscriptions import link_key
from moonmoot.text.catalogue import DEFAULT_LANGUAGE, LANGUAGES
from moonmoot.web.context import CONTEXT

routes = web.RouteTableDef()

_EMAIL_LINK = "/email/{subscription:[A-Za-z0-9_-]{1,64}}/{action:confirm|unsubscribe}"
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>{title}</title>
<link rel="icon" href="/icon-192.png">
<link rel="stylesheet" href="/email.css">
<main><img src="/icon-192.png" alt=""><h1>{title}</h1><p>{text}</p>{form}</main>
</html>
"""


@routes.get(_EMAIL_LINK)
@routes.post(_EMAIL_LINK)
async def follow_email_link(request: web.Request) -> web.Response:
    """A GET only shows a button, since mail scanners open every link. A POST is RFC 8058's one click."""
    subscription, action = request.match_info["subscription"], request.match_info["action"]
    known = request.query.get("language", "")
    words = NewsWords(known if known in LANGUAGES else DEFAULT_LANGUAGE)
    if (room := await _room_of(request, subscription)) is None:
        return (
            _page(words, "unsubscribed") if action == "unsubscribe" else _page(words, "expired", status=404)
        )
    if request.method != "POST":
        return _page(words, action, asks=True)
    if action == "unsubscribe":
        await room.change(lambda tx: subscribing.unsubscribe(tx, subscription))
        return _page(words, "unsubscribed")
    try:
        await room.change(lambda tx: subscribing.confirm(tx, subscription))
    except Refusal as refusal:
        if refusal.reason != ("not-found",):
            raise
        return _page(words, "expired", status=404)
    return _page(words, "confirmed")


async def _room_of(request: web.Request, subscription: str) -> Room | None:
    hub = request.app[CONTEXT].hub
    for room_id in await hub.services.store.room_values_named(link_key(subscription)):
        with suppress(Refusal):  # it is being deleted
            return await hub.room(room_id)
    return None


def _page(words: NewsWords, name: str, *, asks: bool = False, status: int = 200) -> web.Response:
    """It needs no script, since a mail program may open it in a browser of its own."""
    title, text = (escape(words.say(f"page.{name}.{part}")) for part in ("title", "text"))
    button = escape(words.say(f"page.{name}.button")) if asks else ""
    page = _PAGE.format(
        language=words.language,
        title=title,
        text=text,
        form=f'<form method="post"><button>{button}</button></form>' if asks else "",
    )
    headers = {"Cache-Control": "no-store"}
    return web.Response(text=page, status=status, content_type="text/html", headers=headers)
