"""What differs between Classic's two paces: how long each phase lasts, and whether it can end early."""

from collections.abc import Container, Iterable
from typing import Any

from moonmoot.engine.game import Game
from moonmoot.engine.marks import TABLE
from moonmoot.rules.classic.marks import TIME_CALLED
from moonmoot.rules.classic.options import ClassicOptions
from moonmoot.rules.many_nights.parts import Part

_LIVE_TIMERS = {"late-night": "night_seconds", "poll": "execution_seconds", "last-word": "defence_seconds"}
_POST_SHARES = {
    "late-night": ("night_seconds", 2),
    "poll": ("day_seconds", 3),
    "last-word": ("night_seconds", 2),
}
"""By post, each of these lasts a share of the night or the day."""


def classic_options(part: Part[Any], game: Game) -> ClassicOptions:
    options: ClassicOptions = part.options(game)
    return options


def is_live(part: Part[Any]) -> bool:
    return not part.rules.pace.long_phases


def seconds_for(part: Part[Any], game: Game, kind: str) -> float:
    """The length of a `late-night`, of a `poll` (an election or a runoff), or of a `last-word`."""
    timer, share = (_LIVE_TIMERS[kind], 1) if is_live(part) else _POST_SHARES[kind]
    seconds: int = getattr(part.options(game), timer)
    return seconds / share


def call_time(game: Game, awaited: Iterable[str], done: Container[str], seconds: int) -> None:
    """Picks can be changed, so the last one only shortens the clock. A host can then give more time."""
    serial = game.state.phase.serial
    if game.get(TIME_CALLED) != serial and all(it in done or game.absent(it) for it in awaited):
        game.mark(TIME_CALLED, TABLE, serial)
        game.hurry(seconds)
