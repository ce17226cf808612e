"""A Moonmoot server, its bot, and the people of one Discord server, who do only what Discord's app can."""

import asyncio
from contextlib import asynccontextmanager, suppress
from copy import deepcopy
from random import Random
from unittest.mock import patch

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from moonmoot.discord.bot import DiscordBot, run_bot
from moonmoot.outbox.queue import QueueTiming
from moonmoot.rooms.state.game_log import load_game
from tests.discord.fake import TOKEN, FakeDiscord
from tests.discord.objects import BOT, GUILD, HOME, WHEN, Channel, Exchange, snowflake, user_data
from tests.support.server import Clock, eventually, serving

NEVER = 10**6
BY_HAND = QueueTiming(pause=0, first_retry=NEVER, longest_retry=NEVER, longest_blocked=NEVER)
"""With this the bot retries only when a test calls `later`. It polls the log only in `settle`."""


def items(message):
    return [item for row in message["components"] for item in row["components"]]


def labels(message):
    return [item.get("label") or item["placeholder"] for item in items(message)]


class Person:
    def __init__(self, community, number, name):
        self.community, self.fake, self.name = community, community.fake, name
        self.id = 4 * 10**17 + number * 10**12
        self.dm = self.fake.channels[self.id + 1] = Channel(self.id + 1, name, 1)
        self.screen = Channel(self.id + 10**6, name, 1)
        self.permissions = discord.Permissions.none()
        self.locale = "en-GB"
        self._interactions = 2**21 + number * 2**12

    @property
    def data(self):
        return user_data(self.id, self.name)

    @property
    def prompt(self):
        """The latest DM that has buttons."""
        return [message for message in self.dm.messages if message["components"]][-1]

    async def begin(self, kind, data, channel=None, message=None):
        """Start an interaction, and don't wait for it."""
        channel = channel or self.community.home
        self._interactions += 1
        self.fake.dms_opened = 0
        number = str(snowflake(self.fake.now(), self._interactions))
        member = {"user": self.data, "roles": [], "flags": 0, "permissions": str(self.permissions.value)}
        in_guild = {
            "guild_id": str(GUILD),
            "guild_locale": self.fake.locale,
            "member": member,
            "app_permissions": str(self.fake.permissions.value),
        }
        interaction = {
            "id": number,
            "token": number,
            "application_id": str(BOT),
            "version": 1,
            "locale": self.locale,
            "type": kind,
            "data": data,
            "channel": channel.data,
            "channel_id": str(channel.id),
            "attachment_size_limit": 10**7,
            **({"user": self.data} if channel.type == 1 else in_guild),
            **({"message": deepcopy(message)} if message else {}),
        }
        self.fake.exchanges[number] = exchange = Exchange(interaction, self.screen)
        await self.fake.dispatch("INTERACTION_CREATE", interaction)
        return exchange

    async def interact(self, *interaction):
        exchange = await self.begin(*interaction)
        await self.community.settle()
        assert exchange.response, "the interaction was never answered"
        assert exchange.response["type"] in (8, 9) or exchange.text, "the bot is still thinking"
        return exchange

    def command(self, path, given, focused=None):
        """As Discord would send it, having checked it against what the bot registered."""
        first, *rest = path.split()
        (known,) = (it for it in self.fake.commands if it["name"] == first)
        for word in rest:
            (known,) = (it for it in known["options"] if it["name"] == word)
        kinds, options, files = {it["name"]: it for it in known.get("options", [])}, [], {}
        assert focused or {name for name, it in kinds.items() if it["required"]} <= given.keys()
        for name, value in given.items():
            if kinds[name]["type"] == 11:
                file_name, self.fake.files["upload"] = value
                url, value = f"{self.fake.url}/files/upload", "7"
                size = len(self.fake.files["upload"])
                files[value] = {
                    "id": value,
                    "size": size,
                    "filename": file_name,
                    "url": url,
                    "proxy_url": url,
                }
            options.append(
                {"name": name, "type": kinds[name]["type"], "value": value, "focused": name == focused}
            )
        for kind, word in enumerate(reversed(rest), 1):  # A subcommand is of type 1, and its group of type 2.
            options = [{"name": word, "type": kind, "options": options}]
        return {"id": "1", "name": first, "type": 1, "options": options, "resolved": {"attachments": files}}

    async def use(self, path, channel=None, **given):
        return await self.interact(2, self.command(path, given), channel)

    async def complete(self, path, **given):
        """What is offered for the last of these options."""
        exchange = await self.interact(4, self.command(path, given, focused=list(given)[-1]))
        return [choice["name"] for choice in exchange.response["data"]["choices"]]

    async def hide(self, message):
        return await self.use_on(message, "Hide this post")

    async def use_on(self, message, name):
        channel = self.fake.channels[int(message["channel_id"])]
        target = {"target_id": message["id"], "resolved": {"messages": {message["id"]: message}}}
        return await self.interact(2, {"id": "2", "name": name, "type": 3, **target}, channel)

    async def press(self, message, label, *picks):
        """The button with this label or, given picks, the menu that begins with it and offers them."""
        message = message.messages[-1] if isinstance(message, Exchange) else message
        for item in items(message):
            values = {option["label"]: option["value"] for option in item.get("options", [])}
            if item.get("label") == label and not picks:
                data = {"component_type": 2}
            elif picks and values.keys() >= set(picks) and item["placeholder"].startswith(label):
                assert item["min_values"] <= len(picks) <= item["max_values"]
                data = {"component_type": 3, "values": [values[pick] for pick in picks]}
            else:
                continue
            channel = self.fake.channels.get(int(message["channel_id"]))
            return await self.interact(3, data | {"custom_id": item["custom_id"]}, channel, message)
        raise AssertionError(f"no {label} {picks} among {labels(message)}")

    async def write(self, exchange, text):
        """In the text box that this exchange opened."""
        box = {"type": 18, "component": {"type": 4, "custom_id": "text", "value": text}}
        data = {"custom_id": exchange.response["data"]["custom_id"], "components": [box]}
        channel = self.fake.channels[int(exchange.data["channel"]["id"])]
        return await self.interact(5, data, channel, exchange.data["message"])

    async def type(self, channel, text, reply_to=None, mentions=()):
        assert not channel.locked
        body = {"content": text, "mentions": [person.data for person in mentions]}
        if reply_to:
            body |= {
                "type": 19,
                "message_reference": {"message_id": reply_to["id"], "channel_id": str(channel.id)},
            }
        message = self.fake.add(channel, self.data, body)
        seen = message | ({} if channel.type == 1 else {"guild_id": str(GUILD)})
        readable = channel.type == 1 or self.fake.reading
        await self.fake.dispatch("MESSAGE_CREATE", seen | ({} if readable else {"content": ""}))
        await self.community.settle()
        return message

    async def edit(self, message, text):
        message |= {"content": text, "edited_timestamp": WHEN}
        await self.fake.dispatch("MESSAGE_UPDATE", message | {"guild_id": str(GUILD)})
        await self.community.settle()

    async def on_the_web(self):
        """Their own seat, by the link that the bot gives them."""
        link = URL((await self.use("moot link")).text.partition("<")[2].partition(">")[0])
        return await self.community.server.enter(
            {"room": link.name, "token": link.fragment.partition("=")[2]}
        )


class Community:
    def __init__(self, server, fake):
        self.server, self.fake = server, fake
        if server:
            fake.now = lambda: server.clock.now
        self.home = fake.channels[HOME]
        self.people = {}
        self.bot = self.running = None

    def person(self, name):
        self.people[name] = Person(self, len(self.people), name)
        return self.people[name]

    @property
    def thread(self):
        return [channel for channel in self.fake.channels.values() if channel.parent][-1]

    @property
    def board(self):
        """The latest message in the channel that has buttons."""
        return [message for message in self.home.messages if message["components"]][-1]

    @property
    def tally(self):
        (tally,) = (message for message in self.thread.messages if "vote:" in str(message["components"]))
        return tally

    async def state(self):
        """The whole truth, which only a test may see."""
        (room,) = self.bot.directory.rooms.values()
        return (await load_game(self.server.store, (await room.read()).game.id)).state

    async def with_mark(self, mark, value):
        state = await self.state()
        marks = state.marks.get(mark, {})
        return [self.people[player.name] for player in state.players if marks.get(player.seat) == value]

    async def gather(self, game, names, **options):
        """The first of them opens sign-ups, and the rest join."""
        host, *others = people = [self.person(name) for name in names]
        assert "Sign-ups are open" in (await host.use("moot new", game=game, **options)).text
        for person in others:
            await person.press(self.board, "Join")
        return people

    async def begin(self, game, names, **options):
        people = await self.gather(game, names, **options)
        assert "dealt" in (await people[0].press(self.board, "Start (host)")).text
        return people

    async def start_bot(self, timing=BY_HAND, poll_seconds=NEVER):
        def make(*arguments):
            self.bot = DiscordBot(*arguments, poll_seconds)
            return self.bot

        self.running = asyncio.create_task(run_bot(self.server.hub, TOKEN, timing, make))
        await eventually(lambda: self.running.done() or (self.bot and self.bot.polling))
        await self.settle()

    async def stop_bot(self):
        if self.running:
            self.running.cancel()
            with suppress(asyncio.CancelledError):
                await self.running
        self.bot = self.running = self.fake.socket = None

    async def restart(self):
        await self.stop_bot()
        await self.server.restart()
        await self.start_bot()

    async def settle(self):
        """Wait until the bot has done all that it can."""
        if self.bot:
            await self.fake.announce_permissions()
            await eventually(self._idle)
            await self.bot.directory.poll()
            await eventually(self._idle)

    def _idle(self):
        handling = ("discord.py: on_", "CommandTree-invoker")
        return (
            self.bot.ws.sequence == self.fake.sequence
            and not any(task.get_name().startswith(handling) for task in asyncio.all_tasks())
            and not any(queue.task for room in self.bot.directory.rooms.values() for queue in room.queues)
        )

    async def later(self):
        """Whatever failed is tried again."""
        self.fake.dms_opened = 0
        for room in self.bot.directory.rooms.values():
            for queue in room.queues:
                queue.retry_now()
        await self.settle()

    async def wait(self, seconds):
        await self.server.clock.advance(seconds)
        await self.settle()

    async def deadline(self):
        await self.server.clock.move_to((await self.state()).clock.deadline + 10)
        await self.settle()

    async def delete(self, thread):
        del self.fake.channels[thread.id]
        await self.fake.dispatch("THREAD_DELETE", thread.data)
        await self.settle()


@asynccontextmanager
async def fake_discord():
    """No address in discord.py leads to Discord while this is open."""
    fake = FakeDiscord()
    await fake.start()
    try:
        with (
            patch.object(Route, "BASE", f"{fake.url}/api/v10"),
            patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", URL(fake.gateway)),
            patch.object(discord.Asset, "BASE", fake.url),
        ):
            yield fake
    finally:
        await fake.stop()
    assert not fake.faults, fake.faults


@asynccontextmanager
async def community_in(folder, seed=1):
    services = {"clock": Clock(), "chance": Random(seed), "public_url": "https://moonmoot.example"}
    async with fake_discord() as fake, serving(folder, **services) as server:
        community = Community(server, fake)
        await community.start_bot()
        try:
            yield community
        finally:
            await community.stop_bot()
