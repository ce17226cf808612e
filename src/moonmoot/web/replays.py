"""The routes for a finished game. Each reads its whole log, so each has a rate limit."""

import asyncio

from aiohttp import web

from moonmoot.rooms.limits import Buckets
from moonmoot.rooms.replays import archive, finished_game
from moonmoot.rooms.state.beliefs import beliefs_in
from moonmoot.store.store import Store
from moonmoot.text.catalogue import DEFAULT_LANGUAGE
from moonmoot.web.context import CONTEXT, address, json_response, known_language

routes = web.RouteTableDef()


def _admit(request: web.Request, limit: Buckets) -> tuple[Store, str]:
    limit[address(request)].spend()
    return request.app[CONTEXT].hub.services.store, request.match_info["game"]


@routes.get("/api/replays/{game}")
async def replay(request: web.Request) -> web.Response:
    return json_response(await finished_game(*_admit(request, request.app[CONTEXT].replays)))


@routes.get("/api/replays/{game}/beliefs")
async def beliefs(request: web.Request) -> web.Response:
    return json_response(await beliefs_in(*_admit(request, request.app[CONTEXT].replays)))


@routes.get("/api/replays/{game}/export.{form:html|json}")
async def export(request: web.Request) -> web.Response:
    from moonmoot.web.export import as_page  # here, so that starting the server doesn't wait for Jinja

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
