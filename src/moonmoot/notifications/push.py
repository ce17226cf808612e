"""Web Push: which addresses may be sent to, the server's key, and sending.

The libraries are slow to import, so they are imported when first used, and off the event loop.
"""

import asyncio
import re
import time
from base64 import urlsafe_b64decode
from collections.abc import Iterable
from http import HTTPStatus

import aiohttp
import msgspec
from cachetools import TTLCache
from yarl import URL

from moonmoot.engine.facts import Refusal
from moonmoot.notifications.errors import AddressGone, ServiceTrouble, Undeliverable
from moonmoot.protocol.notifications import PushAddress
from moonmoot.rooms.services import Services
from moonmoot.store.store import Store

TIMEOUT_SECONDS = 20
PADDED_TO = 1024
"""Messages are padded to a multiple of this, so that their length says little to a push service."""
_SIGNATURE_SECONDS = 12 * 3600
_PLAIN_URL = re.compile(r"https?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:\d{1,5})?/[!\"$-\[\]-~]*")


class ServerKey(msgspec.Struct, frozen=True):
    private: str
    public: str
    """Both keys are in PEM."""
    for_browsers: str


def is_allowed(endpoint: str, services: Iterable[str]) -> bool:
    """Whether the endpoint is at one of these services.

    It must be plainly written, so that no two parsers can disagree about its host.
    """
    if not _PLAIN_URL.fullmatch(endpoint):
        return False
    scheme, _, host, _ = endpoint.split("/", 3)
    for service in services:
        before, star, after = service.partition("*")
        if before == f"{scheme}//" and host.endswith(after) if star else service == f"{scheme}//{host}":
            return True
    return False


async def check_address(address: PushAddress, services: Iterable[str]) -> None:
    if not is_allowed(address.endpoint, services):
        raise Refusal("unknown-push-service")
    await asyncio.to_thread(_check_key, address.p256dh)


def _check_key(key: str) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_b64decode(key + "=="))
    except ValueError:
        raise Refusal("malformed", "p256dh isn't a public key") from None


async def server_key(store: Store) -> ServerKey:
    """It is made when first asked for. If two nodes make one at once, both use the one stored first."""
    stored = await store.server_value("push-key")
    stored = stored or await store.add_server_value("push-key", await asyncio.to_thread(_new_key))
    return msgspec.json.decode(stored, type=ServerKey)


def _new_key() -> bytes:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return msgspec.json.encode(ServerKey(private.decode(), public.decode(), for_browsers))


def _encrypted(key: ServerKey, address: PushAddress, message: bytes) -> bytes:
    from webpush import WebPush
    from webpush.types import WebPushSubscription

    keys = {"auth": address.auth, "p256dh": address.p256dh}
    subscription = WebPushSubscription.model_validate({"endpoint": address.endpoint, "keys": keys})
    # This library's own signature leaves the port out of its audience, so only the body is used.
    sender = WebPush(key.private.encode(), key.public.encode(), subscriber="unused")
    return bytes(sender.get(message + b" " * (-len(message) % PADDED_TO), subscription).encrypted)


def _signature(key: ServerKey, audience: str, contact: str) -> str:
    from py_vapid import Vapid

    signer = Vapid(Vapid.from_pem(key.private.encode()).private_key, conf={"no-strict": True})
    claims = {"aud": audience, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    return str(signer.sign(claims)["Authorization"])


class PushSender:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._session: aiohttp.ClientSession | None = None
        self._signatures: TTLCache[str, str] = TTLCache(100, _SIGNATURE_SECONDS / 2)
        """The signature for each origin. Apple asks for a new one no more than once an hour."""

    async def send(self, address: PushAddress, message: bytes, keep_seconds: int) -> None:
        if not is_allowed(address.endpoint, self._services.outlets.push_services):
            raise AddressGone  # the operator has taken its service off the list
        url, key = URL(address.endpoint, encoded=True), await server_key(self._services.store)
        headers = {
            "Authorization": await self._authorization(key, str(url.origin())),
            "Content-Encoding": "aes128gcm",
            "TTL": str(keep_seconds),
            "Urgency": "high",
        }
        body = await asyncio.to_thread(_encrypted, key, address, message)
        try:
            async with self._open().post(url, data=body, headers=headers, allow_redirects=False) as reply:
                status = reply.status
        except (aiohttp.ClientError, TimeoutError):
            raise ServiceTrouble("a push service is out of reach") from None
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise AddressGone
        if status >= 500 or status in (HTTPStatus.REQUEST_TIMEOUT, HTTPStatus.TOO_MANY_REQUESTS):
            raise ServiceTrouble(f"a push service answered {status}")
        if status >= 300:
            raise Undeliverable(f"a push service answered {status}")

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _authorization(self, key: ServerKey, origin: str) -> str:
        if (signature := self._signatures.get(origin)) is None:
            contact = f"https://{URL(self._services.public_url).host_subcomponent}"
            signature = self._signatures[origin] = await asyncio.to_thread(_signature, key, origin, contact)
        return signature

    def _open(self) -> aiohttp.ClientSession:
        """Each service has connections of its own, so that a slow one delays no other."""
        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=20),
            timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )
        return self._session
