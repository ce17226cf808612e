"""Collects the channel's messages. They are made from a spectator's view, so they can hold no secret."""

from dataclasses import dataclass, field
from itertools import chain

from moonmoot.discord.delivery import deliveries
from moonmoot.discord.delivery.deliveries import POSTS_PER_BATCH, Batch, Cursor, LiveMessage, ThreadRef
from moonmoot.discord.render import public, questions
from moonmoot.discord.render.messages import LONGEST_TEXT, MessageBody, clip
from moonmoot.discord.render.posts import draw, quote
from moonmoot.discord.render.tallies import current_tally
from moonmoot.discord.render.text import GameText, escape, lines, phrase
from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.events import Began, Ended, Event, Marked, Opened, Told
from moonmoot.engine.view import View
from moonmoot.loop_share import take_turn
from moonmoot.protocol.posts import Post
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.state.game_log import STEPS_AT_ONCE, GameFeed
from moonmoot.rooms.state.tallies import has_secret_ballot, is_voting
from moonmoot.rooms.state.threads import ROOM_CHAT
from moonmoot.rules import rules_of
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights.facts import DAY_CUE
from moonmoot.rules.many_nights.marks import NEEDED, TALLY
from moonmoot.rules.marks import VOTE
from moonmoot.text.votes import TYPED_UNVOTE, TYPED_VOTE

_QUESTION = f"{deliveries.PART}question"
"""It ends the name of the message under a post, and begins the cursor's note that a question is open."""


@dataclass
class Narrator:
    """Keeps its view between batches, so that a long game isn't folded again for each."""

    tag: str
    site: str
    reads_messages: bool
    moved_at: int
    view: View = field(default_factory=View)
    _view_position: tuple[str | None, int] | None = None

    async def collect(self, cursor: Cursor, snapshot: RoomSnapshot, players: list[int]) -> Batch:
        """`players` are the users who belong in each day's thread."""
        current = snapshot.game.id if snapshot.game else None
        # A game is told to its end, even if the room has gone on to another.
        feed = snapshot.game if cursor.game == current else await snapshot.earlier_game(cursor.game)
        if self._view_position != (cursor.game, cursor.told) or not cursor.told:
            self.view = View()
            self._view_position, told = None, (await feed.public())[: cursor.told] if feed else []
            for start in range(0, len(told), STEPS_AT_ONCE):
                await take_turn()
                self.view.apply_all(chain.from_iterable(told[start : start + STEPS_AT_ONCE]))
        self._view_position = None  # If this batch fails, the view is left ahead of the stored cursor.
        batch = _ChannelBatch(cursor, self, snapshot, feed)
        caught_up = await batch.catch_up()
        self._view_position = (cursor.game, cursor.told)
        if caught_up and cursor.game != current:
            batch.close_phase()
            chat = {ROOM_CHAT: cursor.posts.get(ROOM_CHAT, 0)}
            batch.cursor = Cursor(current, snapshot.room.games, posts=chat)
        elif caught_up and batch.thread:
            for user in players:
                if batch.first_time(f"added-{user}"):
                    batch.add(deliveries.AddToThread(batch.thread, user))
        elif caught_up and feed is None:
            sheet = public.sign_up(snapshot.room, self.tag)
            batch.set_live(LiveMessage(f"{snapshot.room.games}/lobby", sheet, phrase("lobby.closed")))
        return batch


class _ChannelBatch(Batch):
    def __init__(self, cursor: Cursor, narrator: Narrator, room: RoomSnapshot, feed: GameFeed | None) -> None:
        super().__init__(cursor)
        self.narrator, self.view, self.snapshot, self.feed = narrator, narrator.view, room, feed
        self._told_votes: deliveries.SendMessage | None = None

    @property
    def thread(self) -> ThreadRef | None:
        return self.cursor.live.thread if self.cursor.live else None

    async def catch_up(self) -> bool:
        """Return False if there is more to tell than fits in one batch."""
        while self.feed:
            # Posts go first, so that a day's last posts are in its thread before it is locked.
            await take_turn()
            steps = await self.feed.public()
            known = len(steps)
            # At night there is no open thread, and a moderator's posts go to the channel itself.
            threads = self.view.get(PUBLIC_CHANNELS)
            if threads and rules_of(self.view).pace.forum and not await self._posts(threads[-1]):
                return False
            if self.cursor.told == known:
                break
            step = steps[self.cursor.told]
            if self.thread and any(isinstance(event, Opened | Ended) for event in step):
                await self._close_questions(all_of_them=True)
            self._step(step)
            self.cursor.told += 1
        if self.feed and self.cursor.live:
            self._show_phase(self.thread)
        if self.thread:
            await self._close_questions()
        return await self._posts(ROOM_CHAT)

    def close_phase(self, outcome: str = "") -> None:
        thread = self.thread
        self.set_live(None)
        if thread:
            self.cursor.said_once.clear()
            self.send(outcome, thread)
            self.add(deliveries.LockThread(thread))

    def _step(self, events: list[Event]) -> None:
        view = self.view
        clock, announced, channels = view.clock, len(view.journal), view.get(PUBLIC_CHANNELS)
        # Votes are shown before the events that they cause, which may clear them.
        split = next((n for n, it in enumerate(events) if isinstance(it, Told | Opened | Ended)), len(events))
        was_voting = is_voting(view)
        for event in events[:split]:
            view.apply(event)
        if self.thread and was_voting:
            if not has_secret_ballot(view):  # Those are all announced together, as the vote closes.
                self._votes(events[:split])
            if split < len(events):
                self._show_phase(self.thread)
        for event in events[split:]:
            view.apply(event)

        words = GameText(view)
        if words.rules.needs_screen:
            if isinstance(events[0], Began):
                self.send(phrase("begun-on-the-web", words.title, self.snapshot.room.link))
            return
        news = lines(*(_announcement(words, told) for told in view.journal[announced:]))
        if not any(isinstance(event, Opened | Ended) for event in events):
            retimed = (clock and clock.deadline) != (view.clock and view.clock.deadline)
            self.send(lines(news, words.deadline(view) if retimed else ""), self.thread)
            return
        if (today := self.thread) and view.phase.sky == "day" and not view.ending:
            self.set_live(None)
            self.send(news)
            self.send(lines(news, *(words.heading(view) if is_voting(view) else ())), today)
            self._show_phase(today)
            return
        headline = phrase("end.headline", words.say(view.ending.headline)) if view.ending else ""
        self.close_phase(lines(news, headline) if headline else lines(phrase("twilight"), news))
        thread = None
        if view.ending:
            self.send(lines(news, public.result(view, view.ending)))
            replay = self._open("replay", phrase("end.thread"), phrase("end.starter")) if channels else None
            self.send(public.replay(words, view.ending), replay)
        elif opened := view.get(PUBLIC_CHANNELS)[len(channels) :]:
            title, (heading, cue) = words.catalogue.channel(opened[0]), words.heading(view)
            if view.phase.cue[0] != DAY_CUE.name:  # Only a plain day's cue says which day it is.
                heading, cue = phrase("sky.day", escape(title)), words.say(view.phase.cue, "cues")
            thread = self._open(opened[0], title, lines(heading, news, cue))
        else:
            self.send(news)
        self._show_phase(thread)

    def _open(self, channel: str, title: str, starter: str) -> ThreadRef:
        thread = self._thread_of(channel, title)
        self.send(starter, name=thread.name)
        self.add(deliveries.OpenThread(thread))
        return thread

    def _thread_of(self, channel: str, title: str) -> ThreadRef:
        full_title = phrase("thread", title, GameText(self.view).title_label)
        return ThreadRef(f"{self.cursor.game_number}/{channel}", clip(full_title, 100))

    def _show_phase(self, thread: ThreadRef | None) -> None:
        view, narrator, number = self.view, self.narrator, self.cursor.game_number
        name = f"{number}/end" if view.ending else f"{number}/phase-{view.phase.serial}"
        if view.ending:
            message = public.after_game_message(narrator.site, self.cursor.game or "", narrator.tag, number)
            self.set_live(LiveMessage(name, message, message.text))
        elif thread and is_voting(view):
            message = public.tally_message(view, narrator.tag, narrator.reads_messages)
            self.set_live(LiveMessage(name, message, current_tally(view, final=True), thread))
        else:
            message = public.phase_message(view, narrator.tag, number)
            self.set_live(LiveMessage(name, message, lines(*GameText(view).heading(view)), thread))

    def _votes(self, events: list[Event]) -> None:
        view, words = self.view, GameText(self.view)
        for event in events:
            if isinstance(event, Marked) and event.mark == VOTE.name:
                voter, option = words.who(event.place), view.get(VOTE, event.place)
                count = (words.who(option), view.get(TALLY, option), view.get(NEEDED)) if option else ()
                key = "unvoted" if not option else "voted" if view.get(NEEDED) else "voted-so-far"
                self._tell_vote(phrase(f"tally.{key}", voter, *count))

    def _tell_vote(self, text: str) -> None:
        """Votes in a row share a message, since a channel takes only a few messages a second."""
        if (earlier := self._told_votes) and self.deliveries[-1] is earlier:
            together = lines(earlier.message.text, text)
            if len(together) <= LONGEST_TEXT:
                text = together
                self.deliveries.pop()
        self._told_votes = deliveries.SendMessage(MessageBody(text), self.thread)
        self.add(self._told_votes)

    async def _posts(self, channel: str) -> bool:
        """Queue a channel's next posts. Return False if there may be more."""
        after = self.cursor.posts.get(channel, 0)
        posts = await self.snapshot.public_posts(self.feed, channel, after, POSTS_PER_BATCH)
        for post in posts:
            await take_turn()
            self.cursor.posts[channel] = post.number
            if not post.notice:
                self._post(post, None if channel == ROOM_CHAT else self.thread)
            elif channel == ROOM_CHAT:  # A notice in any other channel is a copy of the one here.
                await self._notice(post.notice)
        return len(posts) < POSTS_PER_BATCH

    def _post_name(self, channel: str, number: int) -> str:
        return f"{0 if channel == ROOM_CHAT else self.cursor.game_number}/{channel}/{number}"

    def _post(self, post: Post, thread: ThreadRef | None) -> None:
        name = self._post_name(post.channel, post.number)
        if post.origin and post.at >= self.narrator.moved_at:  # It was typed here, so it is already shown.
            self.add(deliveries.NameMessage(name, int(post.origin)))
            if thread:
                self.cursor.last_typed = max(self.cursor.last_typed, int(post.origin))
            if post.hidden and thread:
                self.add(deliveries.DeleteMessage(thread, name))
        elif not post.hidden:
            reply = post.reply if post.reply and post.reply.channel == post.channel else None
            reply_to = self._post_name(reply.channel, reply.number) if reply else None
            self.send(lines(phrase("posts.public", escape(post.name)), quote(post)), thread, name, reply_to)
        if post.echo and post.echo[0] not in (TYPED_VOTE.name, TYPED_UNVOTE.name):  # `_votes` shows those.
            said = questions.outcome(self.view, post, self.narrator.tag, self.cursor.game_number).fitted()
            self.add(
                deliveries.SendMessage(said, thread, f"{name}{_QUESTION}", name, pings=bool(post.origin))
            )
            if said.rows:
                self.cursor.said_once.append(f"{_QUESTION}{post.number}")

    async def _close_questions(self, *, all_of_them: bool = False) -> None:
        """Take the buttons off each question that can no longer be answered, wherever it was closed."""
        channel, room = self.view.get(PUBLIC_CHANNELS)[-1], self.snapshot.room
        still_open = {
            it.question.number for it in room.members if it.question and it.question.channel == channel
        }
        # The snapshot doesn't have the question of a later post than this.
        known = self.snapshot.channels(room.host).get(channel, 0)
        for key in [key for key in self.cursor.said_once if key.startswith(_QUESTION)]:
            number = int(key.removeprefix(_QUESTION))
            if all_of_them or (number <= known and number not in still_open):
                self.cursor.said_once.remove(key)
                (post,) = await self.snapshot.public_posts(self.feed, channel, number - 1, 1)
                name = f"{self._post_name(channel, number)}{_QUESTION}"
                left = questions.settled(self.view, post)
                self.add(deliveries.UpdateMessage(left, self.thread, name, optional=True))

    async def _notice(self, notice: tuple[str, ...]) -> None:
        words = GameText(self.view if self.feed else self.snapshot.room)
        self.send(phrase("posts.notice", words.say(notice, "notices")), self.thread)
        if notice[0] != "post-hidden":
            return
        number = int(notice[-1])
        for channel in self.view.get(PUBLIC_CHANNELS):
            if any(it.hidden for it in await self.snapshot.public_posts(self.feed, channel, number - 1, 1)):
                thread = self._thread_of(channel, words.catalogue.channel(channel))
                self.add(deliveries.DeleteMessage(thread, self._post_name(channel, number)))


def _announcement(words: GameText, told: Told) -> str:
    kind = "claim" if is_claim(told.fact[0]) else told.fact[0]
    emoji = words.catalogue.entries.get(f"discord.signs.{kind}")
    said = words.say(told.fact)
    if kind in ("hint", "story") and words.rules.pace.forum:  # A moderator writes these as posts are written.
        said = words.say((kind, "\0")).replace("\0", "\n> ".join(draw(told.fact[1])))
    return f"{emoji} {said}" if emoji else said
