"""Playing a plot on a server, and keeping every byte that one player and the public are sent."""

import json
from itertools import pairwise, zip_longest
from random import Random
from typing import NamedTuple

from moonmoot.engine.channels import SPEAKS
from moonmoot.engine.inputs import Bet, ClosePhase, LookAtAll, Move, Point, Tick
from tests.promises.knowledge import SECRET_NAME, SECRETS
from tests.support.server import Clock, serving


class Spy(NamedTuple):
    """The viewer, who does the same in both twins."""

    seat: str
    hosting: bool
    pries_before: set[int]
    """Steps, by index."""
    actions: list[str]
    channels: list[str]


def spy_on(plot, twin, seat, hosting):
    """The viewer pries at the end of each phase, when the most is hidden."""
    states = [*plot.states()]
    ends = {index for index, (before, after) in enumerate(pairwise(states)) if before.phase != after.phase}
    actions = {given.answer.action for _, given in plot.steps + twin.steps if isinstance(given, Move)}
    channels = {channel for state in states for spoken in state.all(SPEAKS).values() for channel in spoken}
    return Spy(
        seat, hosting, {*ends, len(plot.steps)}, sorted(actions or {"pass"}), ["room", *sorted(channels)]
    )


def whispers_in(twin, spy, secrets):
    """Only in the twin do the others talk where the viewer may not hear."""
    whispers = {}
    for index, state in enumerate(twin.states()):
        if index in spy.pries_before:
            others = [seat for seat in state.seats if seat != spy.seat]
            speakers = {channel: seat for seat in others for channel in state.get(SPEAKS, seat)}
            whispers[index] = [
                (seat, channel)
                for channel, seat in speakers.items()
                if not secrets.may_hear(state, spy.seat, channel)
            ]
    whispers[len(twin.steps)] += [(others[-1], "notes"), (others[-1], f"line-{others[-1]}")]
    return whispers


async def differences(hear, plot, twin, seat, hosting):
    """For each who can tell the twins apart, the first messages that differ."""
    spy = spy_on(plot, twin, seat, hosting)
    first = await hear(plot, spy, {})
    second = await hear(twin, spy, whispers_in(twin, spy, SECRETS[twin.rules]))
    return {
        hearer: next(pair for pair in zip_longest(first[hearer], second[hearer]) if pair[0] != pair[1])
        for hearer in first
        if first[hearer] != second[hearer]
    }


async def overhear(folder, plot, spy, whispers):
    """Transcripts, by who heard them. `whispers` holds, by step, the seats that post before it and where."""
    clock = Clock()
    settings = {"clock": clock, "chance": Random(plot.seed), "public_url": "http://moonmoot.test"}
    async with serving(folder, **settings) as server:
        await clock.advance(10)  # A deadline that falls just after the server starts is put off.
        began, table = clock.now, _Table(server, spy)
        await table.gather(plot)
        for index, (now, given) in enumerate([*plot.steps, (0, None)]):
            for seat, channel in whispers.get(index, ()):
                await table.whisper(seat, channel)
            if index in spy.pries_before:
                await table.pry()
            await table.play(given, began + now)
        return await table.transcripts()


class _Table:
    def __init__(self, server, spy):
        self.server, self.spy = server, spy
        self.welcomes, self.chance = [], Random(0)

    async def gather(self, plot):
        server = self.server
        guests = await server.party(*plot.names, rules=plot.rules)
        self.players = {f"s{number}": guest for number, guest in enumerate(guests, 1)}
        self.viewer = self.players[self.spy.seat]
        self.host = self.viewer if self.spy.hosting else next(it for it in guests if it is not self.viewer)
        if plot.moderated:
            self.host = await server.join(guests[0], "Moderator")
        await guests[0].do("hand-over", member=self.host.id)
        if plot.moderated:
            await self.host.do("set-moderating", moderating=True)
        await self.host.do("configure", rules=plot.rules, options=plot.options)
        self.spectator = await server.join(self.host, "Onlooker")
        await self.spectator.do("set-playing", playing=False)
        if "dead_see_all" in plot.options:
            self.other_watcher = await server.join(self.host, "Gambler")
            await self.other_watcher.do("set-playing", playing=False)
        self.screen = await server.table(self.host)
        for guest in (self.viewer, self.spectator, self.screen):
            await guest.connect(timeline=True)
        with plot.dealt():
            await self.host.do("start", after=0)

    async def play(self, given, now):
        match given:
            case Move(seat, prompt, answer):
                fields = {"action": answer.action, "targets": answer.targets, "text": answer.text}
                await self.players[seat].do("act", game=1, prompt=prompt, **fields)
            case ClosePhase(phase):
                await self.host.do("end-phase", game=1, phase=phase)
            case Point(phase, votes):
                await self.host.do("enter-votes", game=1, phase=phase, votes=votes)
            case Bet(bettor, _, seats):
                await (self.players.get(bettor) or self.other_watcher).do("place-bet", game=1, seats=seats)
            case LookAtAll(seat):
                await self.players[seat].do("see-all", game=1)
            case Tick():
                await self.server.clock.move_to(now)

    async def whisper(self, seat, channel):
        player = await self.players[seat].sync()
        # A line to a host who plays is closed between the living and the dead.
        unheard_line = channel in player.may_post and self.host not in (self.viewer, player)
        if channel != f"line-{seat}" or unheard_line:
            await player.do("say", channel=channel, text=f"Psst, @{self.viewer.names[0]}")

    async def pry(self):
        """Whatever a curious player or spectator can do without making a move."""
        viewer, spy, chance = await self.viewer.sync(), self.spy, self.chance
        action, target = chance.choice(spy.actions), chance.choice(list(self.players))
        prompt = viewer.prompt.id if viewer.prompt else 0
        await viewer.refusal("act", game=1, prompt=0, action=action, targets=[target])
        await viewer.refusal("act", game=1, prompt=prompt, action=action, targets=[target, "nowhere"])
        for channel in (*viewer.game.get(SPEAKS, spy.seat)[-1:], chance.choice(spy.channels)):
            await viewer.ask("say", channel=channel, text="Anybody there?")
        guest = chance.choice([viewer, viewer, self.spectator])
        await guest.ask("read-posts", channel=chance.choice([None, *spy.channels]))
        await guest.ask("set-face", emblem="kite", colour="red")
        await guest.ask("set-reading", reading=True)
        await guest.ask("read-activity")
        await guest.ask("read-notebook")
        await guest.ask("read-bet")
        await guest.ask("read-catch-up")
        await viewer.ask("read-quiet")
        again = await self.server.enter(guest.ticket)
        self.welcomes += again.frames
        await again.close()

    async def transcripts(self):
        server, room, code = self.server, self.viewer.ticket["room"], self.viewer.ticket["code"]
        live = {"player": self.viewer, "spectator": self.spectator, "table screen": self.screen}
        await self.host.do("keep-room", name="Twins")
        await self.host.do("save-set-up", name="The usual")
        for guest in live.values():
            await guest.ask("read-posts", count=100)
            searches = ({"search": "psst"}, {"search": SECRET_NAME}, {"kinds": ["vote"]})
            for narrowed in ({}, *searches, {"addressed_to": "s1"}, {"kinds": ["post"], "count": 1}):
                await guest.ask("read-timeline", **narrowed)
            await guest.ask("read-tally")
            await guest.ask("read-catch-up")
            await guest.ask("read-personal")
            await guest.ask("read-set-up")
        heard = {name: list((await guest.sync()).frames) for name, guest in live.items()}
        heard["welcomes"] = self.welcomes + [
            (await server.enter(it.ticket)).frames[0] for it in live.values()
        ]
        heard["http"], replays = [], (f"/api/replays/{room}", f"/api/replays/{room}/faces")
        for path in (f"/api/rooms/{code}", f"/api/rooms/{room}", *replays):
            response = await server.request("GET", path)
            headers = [pair for pair in response.headers.items() if pair[0] != "Date"]
            heard["http"].append(json.dumps([response.status, headers, await response.text()]))
        return {
            name: [frame.replace(room, "ROOM").replace(code, "CODE") for frame in frames]
            for name, frames in heard.items()
        }
