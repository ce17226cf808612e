"""What there is to tell a player.

A notification lands on a lock screen, and passes through other people's servers. So whether there is one,
when, and what it says are all worked out from the spectator's view. Nothing here reads a seat's own view or a
private channel.
"""

import unicodedata
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from msgspec import Struct
from msgspec.structs import replace

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import AWAY, DEAD
from moonmoot.engine.view import View
from moonmoot.protocol.notifications import Topic
from moonmoot.protocol.posts import Entry
from moonmoot.protocol.room_view import RoomView
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.runtime.watching import has_moved, reminder_time
from moonmoot.rooms.state.reading import day_of
from moonmoot.rooms.state.subscriptions import Notifying, Position
from moonmoot.rooms.state.tallies import has_secret_ballot, is_voting
from moonmoot.rules import rules_of
from moonmoot.rules.many_nights.marks import WEIGHT
from moonmoot.rules.many_nights.night.orders import REVIEW_PHASE
from moonmoot.rules.marks import VOTE
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.markup import plain_text

TEXTS = ("notifications",)
MOST_MENTIONS = 20
LONGEST_EXCERPT = 140


class NewsItem(Struct, frozen=True):
    topic: Topic
    text: str
    path: str
    """The page that it opens. The server's address can change, so that is added as it is sent."""
    until: int | None = None
    """The time after which it is no longer worth sending."""


class NewsWords:
    """The sentences of notifications, in one reader's language and time zone."""

    def __init__(self, language: str, zone: str = "UTC") -> None:
        self.language, self._zone = language, zone
        self._catalogue = Catalogue(TEXTS, language=language)

    def say(self, *fact: str) -> str:
        return self._catalogue.say(fact, "notify")

    def title(self, room: RoomView, game: View | None) -> str:
        name = self._catalogue.name("games", game.rules if game else room.rules)
        return self.say("title", name, room.code) if room.code else name

    def cue(self, game: View) -> str:
        return Catalogue.of(game, self.language).say(game.phase.cue, "cues")

    def moment(self, at: int) -> str:
        from babel.dates import format_skeleton, format_time  # imported here because it is slow

        local = datetime.fromtimestamp(at // 1000, UTC).astimezone(ZoneInfo(self._zone))
        locale = self.language.replace("-", "_")
        day, time = format_skeleton("MMMEd", local, locale=locale), format_time(local, "short", locale=locale)
        return self.say("moment", day, time, local.tzname() or self._zone)


def one_line(text: str) -> str:
    """Drops line breaks and control characters, so that a player's text can't pass for the server's."""
    shown = (it for it in text if it.isspace() or it == "\u200d" or unicodedata.category(it)[0] != "C")
    return " ".join("".join(shown).split())


async def news_since(
    told: Position, snapshot: RoomSnapshot, member: str, chosen: Notifying, now: int
) -> tuple[Position, list[NewsItem]]:
    """The member's present position, and the news since the one that they were `told`.

    The position moves only with what is public, or the pause after a batch would betray a secret move.
    """
    writer = _NewsWriter(snapshot, NewsWords(chosen.language, chosen.zone))
    here, news = snapshot.position(member), list[NewsItem]()
    moved = has_moved(told.site, here.site)
    if told.game != here.game and told.seat and not told.ended:
        news += writer.earlier_ending(told.game)
    if snapshot.game and here.seat:
        game, is_new = snapshot.game.view(None), (told.game, told.seat) != (here.game, here.seat)
        if is_new:  # a substitute is told nothing that was said to the leaver
            post = here.post if told.game == here.game else (0, 0)
            told = replace(here, ended=False, post=post, prods=told.prods)
        if game.ending:
            news += [] if told.ended else writer.ending(game, game.ending.headline)
        else:
            news += writer.opening(game, told, is_new, "game" in chosen.topics)
            is_due = (reminder_time(game) or now + 1) <= now
            here = replace(here, reminded=here.phase if is_due else 0)  # added time makes it due again
            if is_due and told.reminded != here.phase:
                news += writer.reminder(game, here.seat or "")
            if here.prods > told.prods:
                news.append(writer.item("prod", "prodded"))
            if moved:
                news.append(writer.item("game", "moved"))
        if here.post > told.post and "mention" in chosen.topics:
            news += await writer.mentions(here.seat or "", told.post, here.post)
    return here, [it for it in news if it.topic in chosen.topics and (it.until is None or now < it.until)]


class _NewsWriter:
    def __init__(self, snapshot: RoomSnapshot, words: NewsWords) -> None:
        self._snapshot, self._words = snapshot, words
        self._path = f"/room/{snapshot.room.id}"

    def item(self, topic: Topic, *fact: str, until: int | None = None) -> NewsItem:
        return NewsItem(topic, one_line(self._words.say(*fact)), self._path, until)

    def earlier_ending(self, number: int) -> list[NewsItem]:
        replay = next((it.replay for it in self._snapshot.room.past_games if it.number == number), None)
        if replay is None:
            return [self.item("game", "stopped")]
        return [replace(self.item("game", "ended"), path=f"/replay/{replay}")]

    def ending(self, game: View, headline: Fact) -> list[NewsItem]:
        return [self.item("game", "result", Catalogue.of(game, self._words.language).say(headline))]

    def opening(self, game: View, told: Position, is_new: bool, hears_of_starts: bool) -> list[NewsItem]:
        """A live game has many short phases, so only its nightfalls and dawns are told."""
        phase, pace = game.phase, rules_of(game).pace
        has_opened = phase.serial != told.phase and (pace.long_phases or phase.sky != told.sky)
        if not (is_new or (has_opened and phase.name != REVIEW_PHASE)):
            return []
        deadline, text = game.clock.deadline if game.clock else None, self._words.cue(game)
        if deadline and pace.long_phases:
            text = self._words.say("until", text, self._words.moment(deadline))
        if is_new and hears_of_starts:
            return [self.item("game", "began", text if pace.long_phases else "")]
        return [self.item("phase", "phase", text, until=deadline)]

    def reminder(self, game: View, seat: str) -> list[NewsItem]:
        """Who has given an order, or a secret ballot, is a secret. So then all the living are reminded."""
        deadline = game.clock.deadline if game.clock else None
        if not deadline or seat not in game.seats or game.get(DEAD, seat) or game.get(AWAY, seat):
            return []
        if game.phase.sky == "night" and game.phase.name != REVIEW_PHASE:
            key = "night-ends"
        elif is_voting(game) and game.get(WEIGHT, seat) and not game.get(VOTE, seat):
            key = "ballot-ends" if has_secret_ballot(game) else "not-voted"
        else:
            return []
        return [self.item("deadline", key, self._words.moment(deadline), until=deadline)]

    async def mentions(self, seat: str, after: tuple[int, int], last: tuple[int, int]) -> list[NewsItem]:
        entries = await self._snapshot.public_mentions(seat, MOST_MENTIONS)
        return [
            self._mention(it, seat)
            for it in entries
            if it.post and it.seat != seat and not it.post.hidden
            if after < (day_of(it.channel), it.post.number) <= last
        ]

    def _mention(self, entry: Entry, seat: str) -> NewsItem:
        assert entry.post
        post, text = entry.post, one_line(plain_text(entry.post.text, quotes=False, for_spoilers="[…]"))
        excerpt = text if len(text) <= LONGEST_EXCERPT else text[: LONGEST_EXCERPT - 1].rstrip() + "…"
        news = self.item("mention", "mentioned" if seat in post.mentions else "replied", post.name, excerpt)
        game = self._snapshot.room.games
        return replace(news, path=f"{self._path}#post={post.channel}.{post.number}&game={game}")
