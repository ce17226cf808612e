"""What the channel is told. It is made from the spectator's view alone, so it can hold no secret."""

from moonmoot.discord import boards, finale
from moonmoot.discord.deliveries import Adopt, Board, Cursor, Erase, Lock, Open, Plan, Thread
from moonmoot.discord.messages import clipped, lines
from moonmoot.discord.words import Words, own, plain, quoted
from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.events import Began, Ended, Event, Marked, Opened, Told
from moonmoot.engine.view import View
from moonmoot.protocol.messages import Post
from moonmoot.rooms.following import GameFeed, RoomSnapshot
from moonmoot.rooms.posts.threads import ROOM_CHAT
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights.marks import NEEDED, TALLY
from moonmoot.rules.marks import VOTE

POSTS_AT_ONCE = 20


def post_name(game: int, channel: str, number: int) -> str:
    return f"{0 if channel == ROOM_CHAT else game}/{channel}/{number}"


class Narrator:
    def __init__(self, tag: str, site: str, reads: bool, since: int) -> None:
        self.tag, self.site, self.reads, self.since = tag, site, reads, since
        self._view = View()
        self._folded: tuple[str | None, int] = (None, 0)

    async def plan(self, plan: Plan, reading: RoomSnapshot) -> None:
        cursor, current = plan.cursor, reading.game.id if reading.game else None
        # A game is told to its end, even if the room has moved on meanwhile.
        feed = reading.game if cursor.game == current else await reading.earlier_game(cursor.game)
        telling = _Telling(plan, reading, self._view_at(cursor, feed), self)
        caught_up = await telling.go_on(feed)
        self._folded = (cursor.game, cursor.told)
        if caught_up and cursor.game != current:
            telling.close_phase()
            chat = {ROOM_CHAT: cursor.posts.get(ROOM_CHAT, 0)}
            plan.cursor = Cursor(current, reading.room.games, posts=chat)
        elif caught_up and feed is None:
            message, closing = boards.sign_up(reading.room, self.tag), own("lobby.closed")
            plan.show(Board(f"{reading.room.games}/lobby", message, closing))

    def _view_at(self, cursor: Cursor, feed: GameFeed | None) -> View:
        if self._folded != (cursor.game, cursor.told) or not cursor.told:
            self._view = View()
            for step in feed.public[: cursor.told] if feed else ():
                for event in step:
                    self._view.apply(event)
        self._folded = (None, -1)  # until the view and the cursor have moved on together
        return self._view


class _Telling:
    def __init__(self, plan: Plan, reading: RoomSnapshot, view: View, narrator: Narrator) -> None:
        self.plan, self.cursor, self.reading, self.view = plan, plan.cursor, reading, view
        self.tag, self.site, self.reads = narrator.tag, narrator.site, narrator.reads
        self.since = narrator.since

    @property
    def thread(self) -> Thread | None:
        return self.cursor.board.thread if self.cursor.board else None

    async def go_on(self, feed: GameFeed | None) -> bool:
        """False if there is more to tell than is worth queueing at once."""
        cursor = self.cursor
        while feed:
            # Posts go first, so that a day's last words are in its thread before it is locked.
            steps = len(feed.public)
            if self.thread and not await self._posts(feed, self.view.get(PUBLIC_CHANNELS)[-1]):
                return False
            if cursor.told == steps:
                break
            self._step(feed.public[cursor.told])
            cursor.told += 1
        if feed and cursor.board:
            self.plan.show(self._board(self.thread))
        return await self._posts(feed, ROOM_CHAT)

    def close_phase(self, outcome: str = "") -> None:
        thread = self.thread
        self.plan.show(None)
        if thread:
            self.plan.send(outcome, thread)
            self.plan.deliveries.append(Lock(thread))

    def _step(self, events: list[Event]) -> None:
        view, plan = self.view, self.plan
        clock, heard, channels = view.clock, len(view.journal), view.get(PUBLIC_CHANNELS)
        # Votes come before what they bring about, which may clear them.
        turn = next((n for n, it in enumerate(events) if isinstance(it, Told | Opened | Ended)), len(events))
        for event in events[:turn]:
            view.apply(event)
        if self.thread:
            self._votes(events[:turn])
            if turn < len(events):
                plan.show(self._board(self.thread))
        for event in events[turn:]:
            view.apply(event)

        words = Words(view)
        if not boards.played_here(words.guide):
            if isinstance(events[0], Began):
                plan.send(own("begun-on-the-web", words.title, self.reading.room.link))
            return
        news = lines(*(self._announcement(words, told) for told in view.journal[heard:]))
        if not any(isinstance(event, Opened | Ended) for event in events):
            retimed = (clock and clock.deadline) != (view.clock and view.clock.deadline)
            plan.send(lines(news, words.deadline(view) if retimed else ""), self.thread)
            return
        headline = own("end.headline", words.say(view.ending.headline)) if view.ending else ""
        self.close_phase(lines(news, headline) if headline else lines(own("twilight"), news))
        if view.ending:
            plan.send(lines(news, finale.result(view, view.ending)))
            thread = self._open("replay", own("end.thread"), own("end.starter")) if channels else None
            plan.send(finale.replay(view, view.ending), thread)
            plan.show(self._board(None))
        elif fresh := view.get(PUBLIC_CHANNELS)[len(channels) :]:
            heading, cue = words.heading(view)
            plan.show(self._board(self._open(fresh[0], words.channel(fresh[0]), lines(heading, news, cue))))
        else:
            plan.send(news)
            plan.show(self._board(None))

    @staticmethod
    def _announcement(words: Words, told: Told) -> str:
        kind = "claim" if is_claim(told.fact[0]) else told.fact[0]
        sign = words.catalogue.entries.get(f"discord.signs.{kind}")
        return f"{sign} {words.say(told.fact)}" if sign else words.say(told.fact)

    def _open(self, channel: str, title: str, starter: str) -> Thread:
        thread = self._thread_of(channel, title)
        self.plan.send(starter, name=thread.name)
        self.plan.deliveries.append(Open(thread))
        return thread

    def _thread_of(self, channel: str, title: str) -> Thread:
        place = Words(self.view).place
        return Thread(f"{self.cursor.number}/{channel}", clipped(own("thread", title, place), 100))

    def _board(self, thread: Thread | None) -> Board:
        view, tag, number = self.view, self.tag, self.cursor.number
        if view.ending:
            message = finale.afterwards(self.site, self.cursor.game or "", tag, number)
            return Board(f"{number}/end", message, message.text)
        name = f"{number}/phase-{view.phase.serial}"
        if thread:
            return Board(
                name, boards.tally_board(view, tag, self.reads), boards.tally(view, "tally.final"), thread
            )
        return Board(name, boards.phase_board(view, tag, number), lines(*Words(view).heading(view)))

    def _votes(self, events: list[Event]) -> None:
        view, words = self.view, Words(self.view)
        for event in events:
            if isinstance(event, Marked) and event.mark == VOTE.name:
                voter, option = words.who(event.place), view.get(VOTE, event.place)
                count = (words.who(option), view.get(TALLY, option), view.get(NEEDED)) if option else ()
                self.plan.send(own("tally.voted" if option else "tally.unvoted", voter, *count), self.thread)

    async def _posts(self, feed: GameFeed | None, channel: str) -> bool:
        passed = self.cursor.posts.get(channel, 0)
        posts = await self.reading.public_posts(feed, channel, passed, POSTS_AT_ONCE)
        for post in posts:
            self.cursor.posts[channel] = post.number
            if post.notice and channel == ROOM_CHAT:  # a thread has only copies of these
                await self._notice(feed, post.notice)
            elif not post.notice:
                self._post(post, None if channel == ROOM_CHAT else self.thread)
        return len(posts) < POSTS_AT_ONCE

    def _post(self, post: Post, thread: Thread | None) -> None:
        number, plan = self.cursor.number, self.plan
        name = post_name(number, post.channel, post.number)
        if post.origin and post.at >= self.since:
            plan.deliveries.append(Adopt(name, int(post.origin)))
            if thread:
                self.cursor.heard = int(post.origin)
            if post.hidden and thread:
                plan.deliveries.append(Erase(thread, name))
        elif not post.hidden:
            reply = post.reply if post.reply and post.reply.channel == post.channel else None
            reply_to = post_name(number, reply.channel, reply.number) if reply else None
            plan.send(lines(own("posts.public", plain(post.name)), quoted(post)), thread, name, reply_to)
        if post.echo and post.echo[0] not in ("typed-vote", "typed-unvote"):  # those get the vote's own line
            plan.send(own("posts.echo", Words(self.view).say(post.echo)), thread, reply_to=name)

    async def _notice(self, feed: GameFeed | None, notice: tuple[str, ...]) -> None:
        words = Words(self.view if feed else self.reading.room)
        self.plan.send(own("posts.notice", words.say(notice, "notices")), self.thread)
        if notice[0] != "post-hidden":
            return
        number = int(notice[-1])
        for channel in self.view.get(PUBLIC_CHANNELS):
            if any(post.hidden for post in await self.reading.public_posts(feed, channel, number - 1, 1)):
                thread = self._thread_of(channel, words.channel(channel))
                self.plan.deliveries.append(Erase(thread, post_name(self.cursor.number, channel, number)))
