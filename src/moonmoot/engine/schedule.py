"""The posts that a moderator has scheduled. They are secret marks, so the game's log keeps them."""

from typing import NamedTuple

from moonmoot.engine.game import Game
from moonmoot.engine.marks import EVER_SCHEDULED, SCHEDULED, TABLE
from moonmoot.engine.view import Knowledge


class Scheduled(NamedTuple):
    number: int
    kind: str
    """`post`, or the moderator's tool that publishes it."""
    channel: str
    """A private channel. If it is empty, a post goes to whichever thread is then the latest."""
    on: str
    """`day` or `night`, if it waits for one to begin."""
    at: int | None
    """When it is due. One that waits for a day or a night gets its time as that begins."""
    failed: bool
    """It could not be posted, and is kept so that the moderator learns of that."""
    text: str

    def as_mark(self) -> tuple[str, ...]:
        at = "" if self.at is None else str(self.at)
        return (self.kind, self.channel, self.on, at, "failed" if self.failed else "waiting", self.text)


def scheduled(known: Knowledge) -> list[Scheduled]:
    """Those that have a time come first, in the order in which they are posted."""
    posts = [
        Scheduled(int(number), kind, channel, on, int(at) if at else None, state == "failed", text)
        for number, (kind, channel, on, at, state, text) in known.all(SCHEDULED).items()
    ]
    return sorted(posts, key=lambda it: (it.at is None, it.at or 0, it.number))


def next_scheduled(known: Knowledge) -> Scheduled | None:
    if known.ending or not known.all(SCHEDULED):
        return None
    return next((it for it in scheduled(known) if it.at is not None and not it.failed), None)


def set_scheduled(game: Game, number: int, post: tuple[str, ...] | None) -> None:
    game.update(EVER_SCHEDULED, TABLE, max(number, game.get(EVER_SCHEDULED)))
    game.mark(SCHEDULED, str(number), post)


def release_scheduled(game: Game) -> None:
    """Make due the posts that were waiting for the day or the night that has just begun."""
    for post in scheduled(game.state):
        if post.at is None and post.on == game.state.phase.sky:
            game.mark(SCHEDULED, str(post.number), post._replace(at=game.now).as_mark())
