"""The routes for a finished game. They can read a lot from the store, so each has a rate limit."""

import asyncio
from typing import Any, TypeVar

import msgspec
from aiohttp import web

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.commands import ReadPosts, ReadTally, ReadTimeline
from moonmoot.rooms.limits import Buckets
from moonmoot.rooms.replays import archive, finished_game, past_page, past_tally, past_threads, past_timeline
from moonmoot.rooms.state.beliefs import beliefs_in
from moonmoot.store.store import Store
from moonmoot.text.catalogue import DEFAULT_LANGUAGE
from moonmoot.web.context import CONTEXT, address, json_response, known_language

routes = web.RouteTableDef()

Q = TypeVar("Q")
_CURSORS = dict.fromkeys(("before", "after", "around", "entry"), "index") | dict.fromkeys(
    ("around_post", "post"), "number"
)
"""The parameters that are written as `day-2.14`, each with the field that its number fills."""


def _query(kind: type[Q], fields: dict[str, Any]) -> Q:
    try:
        return msgspec.convert({**fields, "id": "page"}, kind, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal("malformed", str(error)[:200]) from None


def _timeline_fields(request: web.Request) -> dict[str, Any]:
    fields: dict[str, Any] = {name: value for name, value in request.query.items() if value}
    for name in fields.keys() & _CURSORS:
        channel, _, number = fields[name].rpartition(".")
        fields[name] = {"channel": channel, _CURSORS[name]: number}
    if "kinds" in fields:
        fields["kinds"] = fields["kinds"].split(",")
    return fields


def _admit(request: web.Request, limit: Buckets | None = None) -> tuple[Store, str]:
    context = request.app[CONTEXT]
    (context.replays if limit is None else limit)[address(request)].spend()
    return context.hub.services.store, request.match_info["game"]


@routes.get("/api/replays/{game}")
async def replay(request: web.Request) -> web.Response:
    return json_response(await finished_game(*_admit(request)))


@routes.get("/api/replays/{game}/beliefs")
async def beliefs(request: web.Request) -> web.Response:
    return json_response(await beliefs_in(*_admit(request)))


@routes.get("/api/replays/{game}/threads")
async def threads(request: web.Request) -> web.Response:
    return json_response(await past_threads(*_admit(request)))


@routes.get("/api/replays/{game}/threads/{channel}")
async def posts(request: web.Request) -> web.Response:
    store, game = _admit(request)
    query = _query(ReadPosts, {**request.query, "channel": request.match_info["channel"]})
    return json_response(await past_page(store, game, query))


@routes.get("/api/replays/{game}/timeline")
async def timeline(request: web.Request) -> web.Response:
    return json_response(
        await past_timeline(*_admit(request), _query(ReadTimeline, _timeline_fields(request)))
    )


@routes.get("/api/replays/{game}/tally")
async def tally(request: web.Request) -> web.Response:
    return json_response(await past_tally(*_admit(request), _query(ReadTally, _timeline_fields(request))))


@routes.get("/api/replays/{game}/export.{form:html|json}")
async def export(request: web.Request) -> web.Response:
    from moonmoot.web.export import as_page  # imported here, so that the server starts without Jinja

    form = request.match_info["form"]
    language = known_language(request.query.get("language", DEFAULT_LANGUAGE))
    whole = await archive(*_admit(request, request.app[CONTEXT].files))
    if form == "json":
        response = json_response(whole)
    else:
        page = await asyncio.to_thread(as_page, whole, language)
        response = web.Response(text=page, content_type="text/html")
    response.headers["Content-Disposition"] = f'attachment; filename="moonmoot-{whole.game.rules}.{form}"'
    return response
