"""The server's half of `stage.py`: the real command, with its time and its chance in a test's hands."""

import asyncio
import copy
import os
from pathlib import Path
from random import Random

import msgspec
from aiohttp import web

from moonmoot.bots import think
from moonmoot.cli import main, server
from moonmoot.engine.decide import seat_ids, start
from moonmoot.rooms.handlers import seating
from moonmoot.rooms.runtime import bot_seats, hub, timekeeping
from moonmoot.rooms.services import Services, wall_clock
from moonmoot.simulation.meter import MOST_GAMES, Meter
from moonmoot.web import connection
from moonmoot.web.app import make_app
from moonmoot.web.context import CONTEXT, Admission
from moonmoot.web.sharing import Sharing
from tests.support.server import NO_LIMITS, Clock

BOT_DELAY = 0.05
HOST_KEY = "BCDFGHJKLMNPQRST"
FOR_EVER = 2**53


class Plan(msgspec.Struct):
    """What the test has asked for. It is kept in a file, to outlast a kill."""

    now: int = msgspec.field(default_factory=wall_clock)
    seed: int = 0
    games: int = 0
    hands: dict[str, dict[str, str]] = {}
    """By a player's name, or by place."""
    bots_held: bool = False
    old_rooms: set[str] = set()


def whole_deal(hands, rules, names, options, chance):
    """Whoever has no fixed hand gets what is left of the room's own deck."""
    seats = seat_ids(len(names))
    seat_of = dict(zip(names, seats, strict=True))
    fixed = {}
    for who, hand in hands.items():
        assert who in seat_of or who in seats or who.startswith("centre-"), f"{who} isn't playing"
        assert hand["role"] in [role.id for role in rules.guide.roles], f"{hand} is no role of this game"
        fixed[seat_of.get(who, who)] = hand | ({"mark": seat_of[hand["mark"]]} if "mark" in hand else {})
    centre = [place for place in fixed if place not in seats]
    places, left = [*seats, *centre], []
    if not (centre and fixed.keys() >= set(seats)):
        settings = rules.read_options(options)
        if not rules.plan(settings, len(seats)).problems:
            drawn = rules.deal(settings, seats, chance)
            ours = [place for place in drawn if place in seats or place.startswith("centre-")]
            left = [{key: drawn[it][key] for key in ("role", "team") if key in drawn[it]} for it in ours]
            places = places if centre else ours
    for hand in fixed.values():
        if same := [other for other in left if other["role"] == hand["role"]]:
            left.remove(same[0])
    return {place: fixed.get(place) or left.pop(0) for place in places}


class Backstage:
    def __init__(self, file):
        self.file = file
        self.plan = msgspec.json.decode(file.read_bytes(), type=Plan) if file.exists() else Plan()
        self.clock = Clock(self.plan.now)
        self.save()

    def save(self):
        self.plan.now = self.clock.now
        draft = self.file.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(self.plan))
        draft.replace(self.file)

    def services(self, *given, **named):
        time = {"now": lambda: self.clock.now, "sleep": self.clock.sleep}
        bots = {"bot_delay": (BOT_DELAY, BOT_DELAY), "thinkers": self}
        named["meter"] = Meter(int(os.environ.get("STAGE_METER_GAMES", MOST_GAMES)))
        return Services(
            *given, **named, **time, **bots, limits=NO_LIMITS, loop_share=1, chance=Random(self.plan.seed)
        )

    def app(self, the_hub, *given):
        self.hub = the_hub
        app = make_app(the_hub, *given)
        self.context, self.tunnel = app[CONTEXT], None
        self.unshared = self.context.admission, the_hub.services.public_url
        app.router.add_post("/stage/{order}", self.obey)
        app.on_startup.append(self.load_rooms)
        return app

    async def load_rooms(self, _):
        for room in await self.timed_rooms() - self.plan.old_rooms:
            await self.hub.room(room)

    async def timed_rooms(self):
        return set(await self.hub.services.store.rooms_due(FOR_EVER))

    def start(self, rules, names, options, chance, now, **named):
        self.plan.games += 1
        self.save()
        for source in (chance, bot_seats._chance):
            source.seed(f"{self.plan.seed}/{self.plan.games}")
        try:
            deal = whole_deal(self.plan.hands, rules, names, options, chance) if self.plan.hands else None
        except (AssertionError, LookupError) as error:
            print(f"The fixed deal doesn't fit this table: {error!r}", flush=True)
            raise
        return start(rules, names, options, chance, now, deal, **named)

    def bot_seats(self, services, *given):
        """Bots keep real time, so that they move while the clock stands still."""
        theirs = copy.copy(services)
        theirs.sleep = self.bots_pause
        return bot_seats.BotSeats(theirs, *given)

    async def bots_pause(self, seconds):
        await asyncio.sleep(seconds)
        while self.plan.bots_held:  # noqa: ASYNC110
            await asyncio.sleep(BOT_DELAY)

    async def run(self, _room, work, *given):
        """As the bots' thinkers. A thought's seed doesn't depend on which bot thought first."""
        if work is not think:
            return await asyncio.to_thread(work, *given)
        view, _ = given
        seed = f"{self.plan.seed}/{self.plan.games}/{view.seat}/{view.prompts[view.seat].id}"
        return await asyncio.to_thread(think, view, Random(seed).getrandbits(128))

    def close(self):
        """The thinkers have nothing to close."""

    async def obey(self, request):
        self.handlers = request.protocol._manager
        try:
            answer = await getattr(self, f"do_{request.match_info['order']}")(**await request.json())
        except AssertionError as error:
            return web.Response(status=409, text=str(error))
        self.save()
        return web.Response(text=str(answer or self.clock.now))

    async def do_set(self, **fields):
        self.plan = msgspec.structs.replace(self.plan, **fields)

    async def do_reset(self):
        self.close_tunnel()
        for room in self.hub.loaded:
            room.retire()
        self.plan = Plan(old_rooms=await self.timed_rooms())
        self.clock.now = self.hub.services.started = self.plan.now

    async def do_advance(self, seconds):
        """It stops at each deadline, since the server takes a leap past one for an outage."""
        until = self.clock.now + round(seconds * 1000)
        while dues := [state.clock.due for state in self.timed_games() if state.clock.due <= until]:
            await self.move_to(min(dues))
        await self.move_to(until)

    async def do_run_out(self, until):
        games = self.timed_games()
        assert len(games) == 1, f"{len(games)} games have a running clock, and not one."
        (room,) = (room for room in self.hub.loaded if room._state.game_state is games[0])
        first = state = games[0]
        while state.phase.name != until if until else state.phase.serial == first.phase.serial:
            if state.ending and not until:
                return
            assert state.clock, f"The phase {state.phase.name} has no clock."
            assert state.clock.due, f"The clock of {state.phase.name} is stopped."
            await self.move_to(state.clock.due)
            state = room._state.game_state

    async def do_share(self):
        """The tunnel's port is itself the public address. A Discord bot is said to be there too."""
        self.close_tunnel()
        self.tunnel = await asyncio.get_running_loop().create_server(self.handlers, "127.0.0.1", 0)
        port = self.tunnel.sockets[0].getsockname()[1]
        self.context.admission = Admission(sharing=Sharing(port), discord=True, host_key=HOST_KEY)
        self.hub.move_to(server.default_url(None, port))
        return port

    def close_tunnel(self):
        if self.tunnel:
            self.tunnel.close()
            self.tunnel, (self.context.admission, self.hub.services.public_url) = None, self.unshared

    async def do_pass_shortest(self):
        if moments := [state.clock.earliest for state in self.timed_games() if state.clock.earliest]:
            await self.do_advance(max(0, max(moments) - self.clock.now) / 1000)

    def timed_games(self):
        """An earlier test's room is left out. The server loads it again when its deadline comes."""
        states = [room._state.game_state for room in self.hub.loaded if room.id not in self.plan.old_rooms]
        return [state for state in states if state and state.clock and state.clock.due]

    async def move_to(self, moment):
        moment = max(moment, self.clock.now)
        for room in self.hub.loaded:  # a pong is how a client learns the time
            room._listeners.broadcast({"type": "pong", "now": moment, "unasked": True})
        await asyncio.sleep(0.001)  # an alarm that has just been set has yet to fall asleep
        await self.clock.move_to(moment)


async def _never(*_):
    """Rooms stay in memory and in the store, however far the clock is moved."""


if __name__ == "__main__":
    if game := os.environ.get("STAGE_GAME"):
        from tests.support import mixed

        mixed.register(game)
    backstage = Backstage(Path(os.environ["STAGE_PLAN"]))
    server.Services, server.make_app = backstage.services, backstage.app
    server.default_url = lambda _, port: f"http://{os.environ['STAGE_HOST']}:{port}"
    server.keep_tidy = hub.Hub.keep_sweeping = _never
    seating.start = backstage.start
    timekeeping.BotSeats, bot_seats._chance = backstage.bot_seats, Random(0)
    connection.SILENCE_SECONDS = 3600
    main()
