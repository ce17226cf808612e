"""What a day's tactics need of a bot, whether or not players know their roles."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from moonmoot.bots.many_nights.record import SeatRecord
from moonmoot.bots.many_nights.suspicion import Chances
from moonmoot.bots.policy import Belief
from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.many_nights import facts, marks

_WHIM = 0.5
_BANDWAGON = 0.7
"""The most that votes already cast add to a suspect's appeal. Scattered votes catch nobody."""
_LOYALTY = 0.3
"""A wolf votes for a mate only when the table would find anything else strange."""


def best(seats: Iterable[str], worth: Callable[[str], float], chance: Chance) -> str:
    """The seat of most worth, with a little chance mixed in so that close calls can't be foretold."""
    return max(seats, key=lambda seat: worth(seat) * (1 + _WHIM * chance.random()))


class Analysis(SeatRecord, ABC):
    @abstractmethod
    def chances(self) -> Chances:
        """The chance that each living player is a foe of the Town. A wolf takes the table's view."""

    @abstractmethod
    def belief(self) -> Belief: ...

    def wishes(self) -> Chances:
        """How much the seat would like to see each player go."""
        return self.chances()

    def is_undisputed(self, seat: str) -> bool:
        """Whether the player claims to check others, and nothing speaks against that claim."""
        return False

    def pick_suspect(self, chance: Chance) -> str:
        return self.pick_among(self.rest, self.wishes(), chance)

    def pick_among(self, seats: Iterable[str], wishes: Chances, chance: Chance) -> str:
        tally, needed = self.view.all(marks.TALLY), self.view.get(marks.NEEDED) or 1

        def appeal(seat: str) -> float:
            wagon: float = _BANDWAGON * min(1, tally.get(seat, 0) / needed) ** 0.7
            return wishes[seat] * (1 + wagon) * (_LOYALTY if seat in self.pack else 1)

        return best(seats, appeal, chance)

    def belief_from(self, wolves: Chances, *thoughts: Fact) -> Belief:
        """`wolves` has the chance that each living player is a wolf, which a wolf has no need to guess."""
        odds = {seat: round(100 * (seat in self.pack if self.pack else wolves[seat])) for seat in self.living}
        suspect = max(self.rest, key=odds.__getitem__)
        if odds[suspect] and not self.pack:
            thoughts += (facts.BELIEVED_LIKELIEST_WOLF(self.me, suspect, odds[suspect]),)
        if self.role and self.claimed not in ("", self.role):
            thoughts += (facts.CLAIMED_FALSELY(self.me, self.claimed, self.role),)
        return Belief(self.me, self.day, thoughts, odds)


AnalysisT = TypeVar("AnalysisT", bound=Analysis)


@dataclass(frozen=True)
class Strategy(Generic[AnalysisT]):
    analyse: Callable[[View], AnalysisT]
    story: Callable[[AnalysisT, Chance], Iterator[Answer]]
    """What the seat has yet to say of itself, in order."""
    order: Callable[[AnalysisT, Chance], Answer]
