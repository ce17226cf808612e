"""No leak, in notifications: twins send every player the same ones, at the same times.

A notification can be seen by somebody who isn't its reader. So even a wolf's must be what they would have
been in a twin where that player is no wolf.
"""

import re
from contextlib import asynccontextmanager
from itertools import pairwise
from random import Random

import pytest

from moonmoot.engine.inputs import Tick
from moonmoot.engine.marks import DEAD
from moonmoot.notifications import news, queues
from moonmoot.rooms.handlers import prodding
from moonmoot.rooms.runtime import following
from moonmoot.rooms.runtime.watching import reminder_time
from tests.promises.test_no_leak import MANOR, PAIRS, classic_twins, manor
from tests.promises.wire import Spy, _Table
from tests.support.manor import deal_manor
from tests.support.outside import notifying, text_of

EVERYBODY = "@Ann @Bo @Cy @Di @Ed @Flo @Gus @Hal @Ida"


class Onlooker:
    """Reads every lock screen and mailbox, and notes when each message came."""

    def __init__(self, world):
        self.world, self.phones, self.seen = world, {}, []

    async def subscribe(self, guests):
        self.ticket = guests[0].ticket
        for number, guest in enumerate(guests):
            self.phones[guest.id] = await self.world.push(guest)
            if number < 2:  # a digest is made of the same news, so a few mailboxes are enough
                await self.world.email(guest, f"{guest.id}@example.org")

    async def look(self):
        world = self.world
        await world.settle()
        for member, phone in self.phones.items():
            pushed = [
                f"{message} {headers['TTL']} {len(body)}"
                for message, (headers, body) in zip(phone.messages, phone.requests, strict=True)
            ]
            mailed = [f"{it['Subject']} {text_of(it)}" for it in world.post.take(f"{member}@example.org")]
            phone.messages, phone.requests = [], []
            for way, texts in (("push", pushed), ("email", mailed)):
                self.seen += [(way, world.clock.now, member, self._without_ids(it)) for it in texts]

    async def linger(self, screen, whisper):
        """Through the wait for a digest, with private talk going on if there is any."""
        for minutes in (2, 3, 2):
            await self.look()
            await whisper()
            clock = (await screen.sync()).game.clock
            if clock and clock.deadline > self.world.clock.now + 600_000:
                await self.world.clock.advance(60 * minutes)
        await self.look()

    async def run_out(self, screen):
        game = (await screen.sync()).game
        for moment in filter(None, (reminder_time(game), game.clock.deadline)):
            await self.look()
            await self.world.clock.move_to(max(moment, self.world.clock.now))
        await self.look()

    def _without_ids(self, text):
        text = text.replace(self.ticket["room"], "ROOM").replace(self.ticket["code"], "CODE")
        return re.sub(r"/email/[\w-]+", "/email/ID", text)


@pytest.fixture
def onlooker(tmp_path_factory):
    @asynccontextmanager
    async def watching(seed):
        async with notifying(tmp_path_factory.mktemp("twin"), chance=Random(seed)) as world:
            await world.clock.advance(10)  # A deadline that falls just after the server starts is put off.
            yield Onlooker(world)

    return watching


async def whisper(guests):
    """Somebody mentions everybody in each private channel."""
    speakers = {}
    for guest in guests:
        public = (await guest.sync()).game.marks.get("public-channels", {}).get("table", ())
        speakers |= {it: guest for it in guest.may_post if it not in public and not it.startswith("line-")}
    for channel, guest in speakers.items():
        await guest.do("say", channel=channel, text=EVERYBODY)


def differences(first, second):
    """The ways in which the twins can be told apart."""
    assert {way for way, *_ in first} == {"push", "email"}
    return {way for way, *_ in set(first) ^ set(second)} or (set() if first == second else {"order"})


async def watch_plot(onlooker, plot, talkative):
    async with onlooker(plot.seed) as watcher:
        table, phase = _Table(watcher.world.server, Spy("s1", True, set(), [], [])), None
        await table.gather(plot)
        players = list(table.players.values())
        await watcher.subscribe([*players[1:3], players[0], players[-1]])
        for (_, given), (before, after) in zip(plot.steps, pairwise(plot.states()), strict=True):
            if phase != (phase := before.phase):
                await watcher.linger(table.screen, lambda: whisper(players if talkative else []))
            if not isinstance(given, Tick):
                await table.play(given, 0)
            elif after.phase != phase:
                await watcher.run_out(table.screen)
        if (game := (await table.screen.sync()).game).clock and (due := reminder_time(game)):
            await watcher.world.clock.move_to(max(due, watcher.world.clock.now))
        await watcher.look()
        return watcher.seen


async def leaks_between(onlooker, plot, twin):
    return differences(await watch_plot(onlooker, plot, False), await watch_plot(onlooker, twin, True))


SWAPPED = [MANOR[0], MANOR[8], *MANOR[2:8], MANOR[1]]
TWINS = {
    "manor: other wolves": lambda: (
        manor("s2 kill s8", None),
        manor("s9 kill s8", "s7 target s1", hands=SWAPPED),
    ),
    "classic: saved, or armoured": PAIRS["classic: saved, or armoured"],
    "classic: a secret vote": PAIRS["classic: a secret vote"],
    "classic: at random, by post": lambda: classic_twins("the pack", "post")[:2],
}


@pytest.mark.parametrize("pair", TWINS)
async def test_twins_notify_alike(onlooker, pair):
    assert await leaks_between(onlooker, *TWINS[pair]()) == set()


async def watch_moderator(onlooker, seed):
    """In each game other players have acted, and the moderator prods the rest, by day and by night."""
    async with onlooker(seed) as watcher:
        game = await deal_manor(watcher.world.server, moderated=True, resolve="auto")
        mod = game.host
        await watcher.subscribe(game.players[1:3])
        await mod.do("prod", seats=["s2"])
        await mod.end_phase()
        await game.players[seed].act("pass")
        quiet = [it["seat"] for it in (await mod.ask("read-quiet"))["players"] if it["quiet"]]
        await mod.do("prod", seats=quiet)
        await mod.do("say", channel=f"line-s{seed + 1}", text=EVERYBODY)
        await watcher.linger(game.watcher, lambda: whisper([]))
        await watcher.run_out(game.watcher)
        await watcher.linger(game.watcher, lambda: whisper([]))
        assert not (await game.watcher.sync()).game.all(DEAD)
        return watcher.seen


async def leaks_by_moderator(onlooker):
    return differences(await watch_moderator(onlooker, 1), await watch_moderator(onlooker, 2))


async def test_a_moderators_prods_about_orders_notify_nobody(onlooker):
    assert await leaks_by_moderator(onlooker) == set()


async def test_a_moderators_prod_in_a_secret_ballot_notifies_nobody(onlooker):
    async with onlooker(1) as watcher:
        mod, ann, *_ = await watcher.world.server.party("Mod", *"ABCDEFG", rules="classic")
        await mod.do("set-moderating", moderating=True)
        await mod.do(
            "configure", rules="classic", options={"pace": "post", "opens": "day", "secret_votes": True}
        )
        await mod.do("start", after=0)
        phone = await watcher.world.push(ann)
        await mod.do("prod", seats=["s1"])
        await watcher.world.settle()
        assert ((await ann.sync()).game.phase.sky, phone.take()) == ("day", [])


# Each of these plants a leak.


def mentions_in_the_den(monkeypatch):
    """Whoever hears a post in the den is nudged, in words that say nothing of it."""
    position, read = following.RoomSnapshot.position, following.RoomSnapshot.channels

    def with_private_posts(snapshot, member):
        return news.replace(position(snapshot, member), prods=read(snapshot, member).get("den", 0))

    monkeypatch.setattr(following.RoomSnapshot, "position", with_private_posts)


def reminders_only_for_those_who_owe_a_move(monkeypatch):
    remind = news._NewsWriter.reminder

    def if_owed(writer, game, seat):
        return [] if seat in writer._snapshot.game.view(seat).answers else remind(writer, game, seat)

    monkeypatch.setattr(news._NewsWriter, "reminder", if_owed)


def digests_that_wait_for_a_lull(monkeypatch):
    gather = queues.EmailQueue.gather

    async def after_a_lull(queue, cursor, snapshot, now):
        if cursor.due > now:
            cursor.due = queue.room.last_change + queues.GATHERING
        return await gather(queue, cursor, snapshot, now)

    monkeypatch.setattr(queues.EmailQueue, "gather", after_a_lull)


@pytest.mark.parametrize(
    ("plant", "pair", "ways"),
    [
        (mentions_in_the_den, "manor: other wolves", {"push", "email"}),
        (reminders_only_for_those_who_owe_a_move, "manor: other wolves", {"push"}),
        (reminders_only_for_those_who_owe_a_move, "classic: a secret vote", {"push", "email"}),
        (digests_that_wait_for_a_lull, "manor: other wolves", {"email"}),
    ],
)
async def test_a_planted_leak_is_caught(onlooker, monkeypatch, plant, pair, ways):
    plant(monkeypatch)
    assert await leaks_between(onlooker, *TWINS[pair]()) >= ways


async def test_prods_that_are_told_at_night_are_caught(onlooker, monkeypatch):
    monkeypatch.setattr(prodding, "_shows_no_secret", lambda *_: True)
    assert await leaks_by_moderator(onlooker) == {"push", "email"}
