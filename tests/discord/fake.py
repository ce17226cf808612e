"""Enough of Discord's REST API and gateway, on loopback, for real discord.py to talk to.

Ids come from the test's clock, and from a count for the server or for each user, so two runs can be compared
id for id. Discord documents the errors for opening DMs and editing old messages too fast, but not the rates.
"""

import asyncio
import socket
import time
from collections import defaultdict

from aiohttp import web
from discord import Permissions
from yarl import URL

from moonmoot.discord.bot import invitation
from tests.discord.limits import EPHEMERAL, command_faults, message_faults, response_faults
from tests.discord.objects import (
    BOT,
    GUILD,
    HOME,
    ROLE,
    Channel,
    Refused,
    made_at,
    reply,
    snowflake,
    user_data,
)

TOKEN = "the-right-token"
MESSAGE_CONTENT = 1 << 15
DMS_AT_ONCE = 5
"""How many DMs may be opened with no user's action in between."""
OLD, OLD_EDITS, OLD_EDITS_WINDOW = 3_600_000, 3, 20_000
"""A channel allows three edits in twenty seconds to its messages of over an hour, as bots' authors report."""


class FakeDiscord:
    def __init__(self):
        self.channels = {HOME: Channel(HOME, "werewolf")}
        self.permissions = Permissions(int(URL(invitation(BOT)).query["permissions"]))
        self.now = lambda: int(time.time() * 1000)
        self.locale = "en-US"
        self.dms_opened = self._serial = self._announced = 0
        self.lag = 0
        """The milliseconds that the bot has been told to wait. A test doesn't really wait for them."""
        self.gone = set()
        """The users who have left the server."""
        self.allows_reading = self.reading = True
        self.commands, self.exchanges, self.files = [], {}, {}
        self.faults = []
        """Whatever broke a limit. No test may end with any."""
        self.sent = defaultdict(list)
        """Every request that changes something, by the channel or the screen that shows it."""
        self.mishaps = []
        """Functions of a request, each of which may refuse it."""
        self.stall = None
        """A function of a new message: if true, the message is made but the bot never hears so."""
        self.socket, self.sequence = None, 0

    async def start(self):
        app = web.Application(middlewares=[self._guard])
        api, message = "/api/v10", "/api/v10/channels/{channel}/messages/{message}"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/files/{name}", self._file),
                web.get(f"{api}/users/@me", self._me),
                web.get(f"{api}/oauth2/applications/@me", self._application),
                web.put(api + "/applications/{application}/commands", self._set_commands),
                web.post(f"{api}/users/@me/channels", self._open_dm),
                web.get(api + "/channels/{channel}", self._get_channel),
                web.patch(api + "/channels/{channel}", self._edit_thread),
                web.get(api + "/channels/{channel}/messages", self._history),
                web.post(api + "/channels/{channel}/messages", self._send),
                web.get(message, self._get_message),
                web.patch(message, self._edit),
                web.delete(message, self._delete),
                web.put(message + "/reactions/{emoji}/@me", self._react),
                web.post(message + "/threads", self._open_thread),
                web.put(api + "/channels/{channel}/thread-members/{user}", self._add_to_thread),
                web.post(api + "/interactions/{id}/{token}/callback", self._respond),
                web.patch(api + "/webhooks/{application}/{token}/messages/@original", self._edit_response),
                web.post(api + "/webhooks/{application}/{token}", self._follow_up),
            ]
        )
        listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self.gateway = self.url.replace("http", "ws") + "/gateway"
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()

    async def stop(self):
        await self._runner.cleanup()

    def fail(self, method, ending, times=1, status=503):
        """The next requests of this kind meet a server error."""

        def mishap(request):
            nonlocal times
            if times and request.method == method and request.path.endswith(ending):
                times -= 1
                raise Refused(status, 0)

        self.mishaps.append(mishap)

    def add(self, channel, author, body):
        self._serial += channel.type != 1
        serial = 2**20 + channel.count if channel.type == 1 else self._serial
        return channel.add(author, {"id": str(snowflake(self.now(), serial)), **body})

    async def remove(self, channel, *messages):
        """Delete messages. Several at once are one event, of another kind."""
        for message in messages:
            channel.messages.remove(message)
        ids = [message["id"] for message in messages]
        where = {"channel_id": str(channel.id)} | ({} if channel.type == 1 else {"guild_id": str(GUILD)})
        if len(ids) > 1:
            await self.dispatch("MESSAGE_DELETE_BULK", where | {"ids": ids})
        else:
            await self.dispatch("MESSAGE_DELETE", where | {"id": ids[0]})

    async def announce_permissions(self):
        if self._announced != self.permissions.value:
            await self.dispatch("GUILD_ROLE_UPDATE", {"guild_id": str(GUILD), "role": self._bots_role()})

    def _bots_role(self):
        self._announced = self.permissions.value
        return {"id": str(ROLE), "name": "Narrators", "permissions": str(self._announced), "position": 1}

    @web.middleware
    async def _guard(self, request, handler):
        try:
            if "/api/" in request.path and "token" not in request.match_info:
                if request.headers.get("Authorization") != f"Bot {TOKEN}":
                    raise Refused(401, 0)
                for mishap in self.mishaps:
                    mishap(request)
            return await handler(request)
        except Refused as refused:
            return refused.response
        except ConnectionError:  # the bot was stopped in mid-request
            return web.Response(status=400)
        except Exception as error:
            self.faults.append(f"{request.method} {request.path}: {error!r}")
            return reply({"code": 0, "message": "unexpected"}, 400)

    def _check(self, faults):
        if faults:
            self.faults += faults
            raise Refused(400, 50035)

    def _need(self, permission):
        if not getattr(self.permissions, permission):
            raise Refused(403, 50013)

    async def _body(self, request, shown_in):
        body = await request.json() if request.can_read_body else {}
        self.sent[shown_in.id].append((request.method, request.path, body))
        return body

    def _channel(self, request):
        channel = self.channels.get(int(request.match_info["channel"]))
        if channel is None:
            raise Refused(404, 10003)
        if channel.type != 1 and not self.permissions.view_channel:
            raise Refused(403, 50001)
        return channel

    async def dispatch(self, event, data):
        if self.socket is not None and not self.socket.closed:
            self.sequence += 1
            await self.socket.send_json({"op": 0, "t": event, "s": self.sequence, "d": data})

    async def _gateway(self, request):
        gateway = web.WebSocketResponse()
        await gateway.prepare(request)
        await gateway.send_json({"op": 10, "d": {"heartbeat_interval": 600_000}})
        async for frame in gateway:
            message = frame.json()
            if message["op"] == 1:
                await gateway.send_json({"op": 11})
            elif message["op"] == 6:
                await gateway.send_json({"op": 9, "d": False})
            elif message["d"]["intents"] & MESSAGE_CONTENT and not self.allows_reading:
                await gateway.close(code=4014)
            else:
                self.socket, self.reading = gateway, bool(message["d"]["intents"] & MESSAGE_CONTENT)
                await self.start_session()
        return gateway

    async def start_session(self):
        """A new session replays nothing that the bot has missed."""
        channels = self.channels.values()
        guild = {
            "id": str(GUILD),
            "name": "The Village",
            "unavailable": False,
            "member_count": 30,
            "roles": [{"id": str(GUILD), "name": "@everyone", "permissions": "0"}, self._bots_role()],
            "members": [{"user": user_data(BOT), "roles": [str(ROLE)], "flags": 0}],
            "channels": [channel.data for channel in channels if channel.type == 0],
            "threads": [channel.data for channel in channels if channel.parent and not channel.archived],
        }
        session = {"session_id": "session", "resume_gateway_url": self.gateway}
        await self.dispatch("READY", {"user": user_data(BOT), "guilds": [guild], **session})

    async def _file(self, request):
        return web.Response(body=self.files[request.match_info["name"]])

    async def _me(self, request):
        return reply(user_data(BOT))

    async def _application(self, request):
        about = {"name": "Moonmoot", "description": "", "icon": None, "verify_key": "", "owner": user_data(1)}
        return reply({"id": str(BOT), "bot_public": False, "bot_require_code_grant": False, **about})

    async def _set_commands(self, request):
        self.commands = await request.json()
        self._check(command_faults(self.commands))
        return reply([])

    async def _open_dm(self, request):
        if self.dms_opened >= DMS_AT_ONCE:
            raise Refused(400, 40003)
        self.dms_opened += 1
        return reply(self.channels[int((await request.json())["recipient_id"]) + 1].data)

    async def _get_channel(self, request):
        return reply(self._channel(request).data)

    async def _get_message(self, request):
        return reply(self._channel(request).find(request.match_info["message"]))

    async def _edit_thread(self, request):
        thread = self._channel(request)
        body = await self._body(request, thread)
        if "locked" in body:
            self._need("manage_threads")
        if thread.archived and body.get("archived") is not False:
            raise Refused(400, 50083)
        thread.locked, thread.archived = body.get("locked", thread.locked), body.get("archived", False)
        return reply(thread.data)

    async def _history(self, request):
        if not self.permissions.read_message_history:
            return reply([])
        later = [it for it in self._channel(request).messages if int(it["id"]) > int(request.query["after"])]
        return reply(later[: int(request.query["limit"])][::-1])

    async def _send(self, request):
        channel = self._channel(request)
        body = await self._body(request, channel)
        self._check(message_faults(body))
        if channel.closed:
            raise Refused(403, 50007)
        if channel.type != 1:
            self._need("send_messages_in_threads" if channel.parent else "send_messages")
            if "message_reference" in body and not self.permissions.read_message_history:
                raise Refused(400, 160002)
        if channel.locked:
            self._need("manage_threads")
        channel.archived = False
        same = [it for it in channel.messages if body["enforce_nonce"] and it.get("nonce") == body["nonce"]]
        message = same[0] if same else self.add(channel, user_data(BOT), body)
        if self.stall and self.stall(message):
            await asyncio.Future()
        return reply(message)

    async def _edit(self, request):
        channel = self._channel(request)
        body, message = await self._body(request, channel), channel.find(request.match_info["message"])
        self._check(message_faults(body))
        if channel.archived:
            raise Refused(400, 50083)
        if made_at(message["id"]) < self.now() - OLD:
            self._count_old_edit(channel)
        message |= body
        return reply(message)

    def _count_old_edit(self, channel):
        if sum(at > self.now() - OLD_EDITS_WINDOW for at in channel.old_edits) >= OLD_EDITS:
            self.lag, channel.old_edits = self.lag + OLD_EDITS_WINDOW, []
            raise Refused(429, 30046, retry_after=0.01)
        channel.old_edits.append(self.now())

    async def _delete(self, request):
        channel = self._channel(request)
        message = channel.find(request.match_info["message"])
        await self._body(request, channel)
        if not message["author"]["bot"]:
            self._need("manage_messages")
        await self.remove(channel, message)
        return web.Response(status=204)

    async def _add_to_thread(self, request):
        thread, user = self._channel(request), int(request.match_info["user"])
        await self._body(request, thread)
        self._need("send_messages_in_threads")
        if thread.archived:
            raise Refused(400, 50083)
        if user in self.gone:
            raise Refused(404, 10007)
        thread.members.add(user)
        return web.Response(status=204)

    async def _react(self, request):
        channel = self._channel(request)
        await self._body(request, channel)
        message, emoji = channel.find(request.match_info["message"]), request.match_info["emoji"]
        message |= {"reacted": emoji, "reactions": [{"me": True, "emoji": {"id": None, "name": emoji}}]}
        return web.Response(status=204)

    async def _open_thread(self, request):
        channel = self._channel(request)
        body, starter = (
            await self._body(request, channel),
            int(channel.find(request.match_info["message"])["id"]),
        )
        self._need("create_public_threads")
        self._check([] if 0 < len(body["name"]) <= 100 else ["a thread's name"])
        if starter in self.channels:
            raise Refused(400, 160004)
        self.channels[starter] = thread = Channel(starter, body["name"], 11, channel.id)
        await self.dispatch("THREAD_CREATE", thread.data | {"newly_created": True})
        return reply(thread.data)

    async def _respond(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        response = await self._body(request, exchange.screen)
        self._check(["a second response"] if exchange.response else response_faults(exchange.data, response))
        exchange.response = response
        if response["type"] == 5:
            exchange.messages.append(exchange.screen.add(user_data(BOT), {"flags": EPHEMERAL}))
        elif response["type"] == 6:
            exchange.messages.append(exchange.screen.find(exchange.data["message"]["id"]))
        return reply({"interaction": {"id": exchange.data["id"], "type": exchange.data["type"]}})

    async def _edit_response(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        body = await self._body(request, exchange.screen)
        self._check(message_faults(body))
        exchange.messages[0] |= body
        return reply(exchange.messages[0])

    async def _follow_up(self, request):
        exchange = self.exchanges[request.match_info["token"]]
        body = await self._body(request, exchange.screen)
        self._check(
            message_faults(body) + ([] if body.get("flags", 0) & EPHEMERAL else ["a public follow-up"])
        )
        exchange.messages.append(exchange.screen.add(user_data(BOT), body))
        return reply(exchange.messages[-1])
