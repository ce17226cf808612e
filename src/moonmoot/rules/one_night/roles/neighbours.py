"""Turns in which it matters who sits next to whom."""

from moonmoot.engine.prompts import one_of
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import NightPlayer, NightTurn, Offer


def _round_the_table(me: NightPlayer) -> tuple[str, ...]:
    """The other players, starting from the next seat."""
    here = me.night.seats.index(me.seat)
    return me.others[here:] + me.others[:here]


def _neighbour(action: str) -> Offer:
    return lambda me: [one_of(action, (_round_the_table(me)[-1], _round_the_table(me)[0]))]


def _tap(me: NightPlayer, neighbour: str) -> None:
    me.night.learned[neighbour].append(facts.TAPPED(me.seat))
    me.learn(facts.YOU_TAPPED(neighbour))
    me.scene(facts.TAPPED_NEIGHBOUR(*me.actor, neighbour), neighbour)


def _shift(me: NightPlayer, neighbour: str) -> None:
    ring = _round_the_table(me)
    if neighbour != ring[0]:
        ring = ring[::-1]
    moves = me.move(dict(zip(ring, ring[1:] + ring[:1], strict=True)))
    me.learn(facts.YOU_SHIFTED(neighbour))
    me.scene(facts.SHIFTED(*me.actor, neighbour, ring[1]), moves=moves)


TAP = NightTurn("thing", _neighbour("tap"), _tap, must=True, at_once=True)
SHIFT = NightTurn("village-idiot", _neighbour("shift"), _shift, at_once=True)
