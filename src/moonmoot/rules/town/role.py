"""What a role in Town is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.many_nights.marks import NIGHTS, USES
from moonmoot.rules.many_nights.role import Power, Role
from moonmoot.rules.many_nights.table import others

EVIL = "evil"
LESSER_EVIL = "lesser-evil"
NEUTRAL = "neutral"

Targets = Callable[[Game, str], tuple[str, ...]]


@dataclass(frozen=True)
class Move:
    """An order that a role can give at night."""

    action: str
    power: Power
    targets: Targets | None = others
    then: Targets | None = None
    first_night: bool = True

    def why_not(self, game: Game, seat: str) -> Fact | None:
        if not self.first_night and game.get(NIGHTS) == 1:
            return ("not-on-night-one",)
        if self.power.spends and not game.get(USES, seat):
            return ("no-uses-left",)
        if self.targets and not self.targets(game, seat):
            return ("no-target",)
        return None

    def choice(self, game: Game, seat: str) -> Choice:
        if self.targets is None:
            return Choice(self.action)
        if self.then is None:
            return one_of(self.action, self.targets(game, seat))
        return Choice(self.action, self.targets(game, seat), 1, 1, self.then(game, seat))


@dataclass(frozen=True)
class Play:
    """A public play: made once a game, in one phase of the day, and announced without its maker."""

    action: str
    phase: str
    act: Callable[[Game, str, tuple[str, ...]], None]
    aimed: bool = False

    def choice(self, game: Game, seat: str) -> Choice:
        if self.aimed:
            return Choice(self.action, others(game, seat), 1, 1, aside=True, kind="play")
        return Choice(self.action, aside=True, kind="play")


@dataclass(frozen=True, kw_only=True)
class TownRole(Role):
    moves: tuple[Move, ...] = ()
    play: Play | None = None
    meets: str | None = None
    """The channel of its night meeting."""
    unnamed: bool = False
    """It speaks there without its name."""
    company: str | None = None
    """Those who meet with it are named to it at the deal, in a fact of this kind."""
    fewest: int = 1
    """A list that has any must have this many."""
    needs: tuple[str, ...] = ()
    """It is pointless without one of these roles."""
    has_quarry: bool = False
    goal: Callable[[Game, str, str], bool] | None = None
    """Whether its holder's own goal is met by this player's execution."""

    def move(self, action: str) -> Move | None:
        return next((move for move in self.moves if move.action == action), None)
