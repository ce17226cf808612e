"""What every handler needs: the rooms, the limits for an address, and JSON in and out."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

import msgspec
from aiohttp import web

from moonmoot.cluster.interface import OwnedElsewhere
from moonmoot.engine.facts import Refusal
from moonmoot.rooms import keys
from moonmoot.rooms.hindsight import Hindsights
from moonmoot.rooms.limits import Buckets
from moonmoot.rooms.replays import FinishedGames
from moonmoot.rooms.runtime.hub import Hub
from moonmoot.rooms.runtime.room import Room
from moonmoot.store.interface import StoreError
from moonmoot.text.catalogue import LANGUAGES
from moonmoot.web.proxies import NODE_CLIENT, Network, client_address, is_from_node, same_secret
from moonmoot.web.sharing import Sharing, tunnel_visitor

T = TypeVar("T")

LARGEST_MESSAGE = 32 * 1024


class Admission(NamedTuple):
    """The operator's settings for who may use the server."""

    trusted_proxies: Sequence[Network] = ()
    create_password: str | None = None
    sharing: Sharing | None = None
    discord: bool = False
    """The bot is switched on, so a seat can be tied to an account."""
    host_key: str | None = None
    """It opens rooms, and lets a room's opener or keeper back in. It is in the form that `as_typed` gives."""

    def is_host_key(self, given: str) -> bool:
        return self.host_key is not None and same_secret(keys.as_typed(given), self.host_key)


class Context:
    def __init__(self, hub: Hub, admission: Admission) -> None:
        limits = hub.services.limits
        self.hub = hub
        self.admission = admission
        self.sockets = self.ever_opened = 0
        self.finished_games = FinishedGames()
        self.hindsights = Hindsights(self.finished_games)
        self.new_rooms = Buckets(limits.new_rooms)
        self.files = Buckets(limits.files)
        self.replays = Buckets(limits.replays)
        self.notification_changes = Buckets(limits.notification_changes)
        self.joins = Buckets(limits.joins)
        self.new_sockets = Buckets(limits.sockets)
        self._wrong_guesses = Buckets(limits.wrong_guesses)

    @contextmanager
    def guess(self, request: web.Request) -> Iterator[None]:
        """Counts a refusal as a wrong guess. An address that makes too many is refused for a while."""
        bucket = self._wrong_guesses[address(request)]
        bucket.spend()
        try:
            yield
        except (OwnedElsewhere, StoreError):  # these are not wrong guesses
            bucket.refund()
            raise
        bucket.refund()

    async def room(self, request: web.Request, code_or_id: str) -> Room:
        if not keys.is_code(code_or_id):  # an id is too long to guess, so it needs no limit
            return await self.hub.room(code_or_id)
        with self.guess(request):
            return await self.hub.room_with_code(code_or_id)


CONTEXT = web.AppKey("context", Context)


def address(request: web.Request) -> str:
    context = request.app[CONTEXT]
    if visitor := tunnel_visitor(request):
        return visitor
    if is_from_node(request, context.hub.services.cluster.secret):
        return request.headers.get(NODE_CLIENT, "")
    return client_address(request, context.admission.trusted_proxies)


def read(decoder: "msgspec.json.Decoder[T]", data: str | bytes) -> T:
    if len(data.encode() if isinstance(data, str) else data) > LARGEST_MESSAGE:
        raise Refusal("too-large", str(LARGEST_MESSAGE))
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refusal("malformed", str(error)[:200]) from None
    except RecursionError:
        raise Refusal("malformed", "it is nested too deeply") from None


async def read_body(request: web.Request, kind: type[T]) -> T:
    return read(msgspec.json.Decoder(kind), await request.read())


def json_response(body: object, status: int = 200) -> web.Response:
    encoded = msgspec.json.encode(body)
    response = web.Response(body=encoded, status=status, content_type="application/json")
    response.headers["Cache-Control"] = "no-store"
    if len(encoded) > 1024:
        response.enable_compression()
    return response


def known_language(asked: str) -> str:
    if asked not in LANGUAGES:
        raise Refusal("not-found")
    return asked


def is_browser(request: web.Request) -> bool:
    return request.headers.get("User-Agent", "").startswith("Mozilla/")


def set_private_cookie(
    request: web.Request, response: web.StreamResponse, name: str, value: str, seconds: int
) -> None:
    """No script can read it, and it comes back only to this path, from this site."""
    secure = request.headers.get("Origin", "").startswith("https:")
    response.set_cookie(
        name, value, max_age=seconds, path=request.path, secure=secure, httponly=True, samesite="Strict"
    )
