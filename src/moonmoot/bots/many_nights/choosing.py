"""Turning suspicion into a name, and into what the replay shows."""

from collections.abc import Callable, Iterable

from moonmoot.bots.many_nights.record import Record
from moonmoot.bots.many_nights.suspicion import Chances
from moonmoot.bots.policy import Belief
from moonmoot.engine.chance import Chance
from moonmoot.engine.facts import Fact
from moonmoot.rules.many_nights.marks import NEEDED, TALLY
from moonmoot.rules.marks import CLAIMED

_WHIM = 0.5
_BANDWAGON = 0.7
"""The most that votes already cast add to a suspect's pull: scattered votes catch nobody."""
_LOYALTY = 0.3
"""A wolf turns on a mate only when the table would find anything else strange."""


def best(seats: Iterable[str], worth: Callable[[str], float], chance: Chance) -> str:
    """With a little whim, so that close calls can't be foretold."""
    return max(seats, key=lambda seat: worth(seat) * (1 + _WHIM * chance.random()))


def whom_to_vote_for(record: Record, seats: Iterable[str], wish: Chances, chance: Chance) -> str:
    tally, needed, pack = record.view.all(TALLY), record.view.get(NEEDED) or 1, record.pack

    def pull(seat: str) -> float:
        wagon: float = _BANDWAGON * min(1, tally.get(seat, 0) / needed) ** 0.7
        return wish[seat] * (1 + wagon) * (_LOYALTY if seat in pack else 1)

    return best(seats, pull, chance)


def belief_of(record: Record, wolves: Chances, *facts: Fact) -> Belief:
    """Given the chance that each living player is a wolf, which a wolf has no need to guess."""
    me, view = record.me, record.view
    odds = {
        seat: round(100 * (seat in record.pack if record.pack else wolves[seat])) for seat in record.living
    }
    suspect = max(record.rest, key=odds.__getitem__)
    if odds[suspect] and not record.pack:
        facts += (("believed-likeliest-wolf", me, suspect, str(odds[suspect])),)
    if record.role and view.get(CLAIMED, me) not in ("", record.role):
        facts += (("claimed-falsely", me, view.get(CLAIMED, me), record.role),)
    return Belief(me, record.day, facts, odds)
