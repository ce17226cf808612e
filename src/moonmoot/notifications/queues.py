"""The outbox's queue for one subscription. A push is sent at once, and email is gathered into digests."""

from abc import abstractmethod

import msgspec
from msgspec.structs import replace

from moonmoot.engine.facts import Refusal
from moonmoot.notifications.errors import AddressGone, ServiceTrouble, Undeliverable
from moonmoot.notifications.mail import Mail
from moonmoot.notifications.news import NewsItem, NewsWords, news_since
from moonmoot.notifications.senders import Senders
from moonmoot.outbox.queue import DeliveryQueue, QueueState
from moonmoot.protocol.notifications import Topic
from moonmoot.rooms.keys import digest
from moonmoot.rooms.runtime.account_commands import Unsubscribe
from moonmoot.rooms.runtime.following import RoomSnapshot
from moonmoot.rooms.runtime.relay import relay
from moonmoot.rooms.runtime.watching import WatchedRoom
from moonmoot.rooms.services import report_fault
from moonmoot.rooms.state.subscriptions import Notifying, Position, Subscription
from moonmoot.store.interface import StoreError

GIVEN_UP_AFTER = 3 * 24 * 3_600_000
GATHERING = 5 * 60_000
"""How long a digest waits for more news, unless a deadline is near. No two emails come closer together."""
BETWEEN_DIGESTS = 30 * 60_000

_MOST_URGENT_FIRST: tuple[Topic, ...] = ("deadline", "game", "prod", "phase", "mention")


class Progress(msgspec.Struct):
    position: Position | None = None
    greeted: bool = False
    due: int = 0
    """When the digest that is being gathered is sent."""
    sent: int = 0


class Notification(msgspec.Struct, frozen=True):
    """With no news, it greets a new subscription."""

    news: list[NewsItem]
    title: str
    made: int
    game: int = 0
    seat: str | None = None


class SubscriptionQueue(DeliveryQueue[Progress, Notification]):
    state_type = QueueState[Progress, Notification]

    def __init__(
        self, senders: Senders, room: WatchedRoom, member: str, chosen: Notifying, subscription: Subscription
    ) -> None:
        self.senders, self.services = senders, senders.hub.services
        super().__init__(self.services.store, room.id, subscription.queue_key, Progress(), senders.timing)
        self.room, self.member, self.chosen, self.subscription = room, member, chosen, subscription

    @property
    def words(self) -> NewsWords:
        return NewsWords(self.chosen.language, self.chosen.zone)

    @abstractmethod
    async def gather(self, cursor: Progress, snapshot: RoomSnapshot, now: int) -> list[list[NewsItem]]:
        """Moves the cursor on, and gives the news of each message that is to be sent now."""

    @abstractmethod
    async def send(self, item: Notification, number: int) -> None: ...

    async def collect(self, cursor: Progress) -> tuple[Progress, list[Notification]]:
        await self.senders.load_words(self.chosen.language)
        snapshot, now = await self.room.latest(), self.services.now()
        if self.member not in snapshot.notifications:
            return cursor, []
        messages = await self.services.share_of(self.room.id).run(self.gather(cursor, snapshot, now))
        if not cursor.greeted:
            cursor.greeted, messages = True, [[], *messages]
        if not messages:
            return cursor, []
        title = self.words.title(snapshot.room, snapshot.game.view(None) if snapshot.game else None)
        here = snapshot.position(self.member)
        return cursor, [Notification(news, title, now, here.game, here.seat) for news in messages]

    async def deliver(self, item: Notification, number: int) -> None:
        snapshot, now = await self.room.read(), self.services.now()
        news = [it for it in item.news if it.until is None or now < it.until]
        is_stale = (item.news and not news) or now > item.made + GIVEN_UP_AFTER
        if is_stale or not self._is_wanted(item, snapshot):
            return
        try:
            await self.send(replace(item, news=news), number)
        except AddressGone:
            await relay(self.senders.hub, self.room.id, Unsubscribe(self.subscription.id))
        except Undeliverable as error:
            self.senders.warn(f"A notification was dropped: {error}.")

    def failed(self, error: Exception) -> bool:
        if isinstance(error, ServiceTrouble):
            self.senders.warn(f"Notifications are held up, and will be tried again: {error}.")
        elif not isinstance(error, StoreError | Refusal):
            report_fault("A notification is held up by a fault", error)
        return False

    async def news(
        self, cursor: Progress, snapshot: RoomSnapshot, now: int
    ) -> tuple[Position, list[NewsItem]]:
        told = cursor.position or self.subscription.start
        return await news_since(told, snapshot, self.member, self.chosen, now)

    def _is_wanted(self, item: Notification, snapshot: RoomSnapshot) -> bool:
        """The subscription may have ended, or the seat changed hands, while the message waited."""
        chosen = snapshot.notifications.get(self.member)
        if not chosen or all(it.id != self.subscription.id for it in chosen.subscriptions):
            return False
        here = snapshot.position(self.member)
        return not (item.news and item.seat and here.game == item.game and here.seat != item.seat)


class PushQueue(SubscriptionQueue):
    async def gather(self, cursor: Progress, snapshot: RoomSnapshot, now: int) -> list[list[NewsItem]]:
        cursor.position, news = await self.news(cursor, snapshot, now)
        mentions = [it for it in news if it.topic == "mention"]
        return [[it] for it in news if it.topic != "mention"] + ([mentions] if mentions else [])

    async def send(self, item: Notification, number: int) -> None:
        assert self.subscription.push
        first, *rest = item.news or [NewsItem("game", self.words.say("push-on"), f"/room/{self.room.id}")]
        more = self.words.say("more", str(len(rest))) if rest else ""
        # A notification replaces an earlier one with the same tag.
        kind = first.topic if first.topic in ("mention", "prod") else "game"
        message = {
            "title": item.title,
            "body": f"{first.text} {more}".strip(),
            "url": self.services.public_url + first.path,
            "tag": f"{self.room.id}/{kind}",
        }
        given_up_at = item.made + GIVEN_UP_AFTER
        keep_seconds = max(1, (min(first.until or given_up_at, given_up_at) - self.services.now()) // 1000)
        await self.senders.push.send(self.subscription.push, msgspec.json.encode(message), keep_seconds)


class EmailQueue(SubscriptionQueue):
    async def gather(self, cursor: Progress, snapshot: RoomSnapshot, now: int) -> list[list[NewsItem]]:
        """The cursor stays put until the digest is due, so that the digest tells only what still holds."""
        if not self.subscription.confirmed:
            return []
        position, news = await self.news(cursor, snapshot, now)
        if news:
            cursor.due = cursor.due or max(now + GATHERING, cursor.sent + BETWEEN_DIGESTS)
            if any(it.topic == "deadline" for it in news):
                cursor.due = min(cursor.due, max(now, cursor.sent + GATHERING))
            if now < cursor.due:
                self.room.wake_at = min(self.room.wake_at, cursor.due)
                return []
            cursor.sent = now
        cursor.position, cursor.due = position, 0
        return [news] if news else []

    async def send(self, item: Notification, number: int) -> None:
        if self.senders.mail is None:
            raise Undeliverable("email has been switched off")
        say, site = self.words.say, self.services.public_url
        link = f"{site}/email/{self.subscription.id}/{{}}?language={self.chosen.language}"
        confirm, unsubscribe = link.format("confirm"), link.format("unsubscribe")
        if item.news:
            topic = min((it.topic for it in item.news), key=_MOST_URGENT_FIRST.index)
            subject = say(f"subject.{topic}", item.title)
            parts = [*(f"{it.text}\n{site}{it.path}" for it in item.news), say("footer", unsubscribe)]
        else:  # This goes to an address that nobody has vouched for, so it holds nothing that a player wrote.
            subject, parts = say("subject.confirm", item.title), [say("confirm", item.title, confirm)]
        key, to = f"{digest(self.subscription.id)[:24]}.{number}", self.subscription.email
        await self.senders.mail.send(Mail(key, to, subject, "\n\n".join(parts), unsubscribe))
