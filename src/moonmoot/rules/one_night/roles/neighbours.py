"""Roles for which it matters who sits next to whom."""

from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night.night import Waker
from moonmoot.rules.one_night.role import VILLAGE, Act, Role


def _round_the_table(me: Waker) -> tuple[str, ...]:
    """The other players, from the next seat on."""
    here = me.players.index(me.seat)
    return me.players[here + 1 :] + me.players[:here]


def _a_neighbour(action: str, me: Waker) -> list[Choice]:
    after, *_, before = _round_the_table(me)
    return [one_of(action, (before, after))]


def _tap(me: Waker, neighbour: str) -> None:
    me.night.wakers[me.players.index(neighbour)].learn("tapped", me.seat)
    me.learn("you-tapped", neighbour)
    me.scene("tapped-neighbour", neighbour, at=[neighbour])


def _shift(me: Waker, neighbour: str) -> None:
    ring = _round_the_table(me)
    if neighbour != ring[0]:
        ring = ring[::-1]
    moves = me.move(dict(zip(ring, ring[1:] + ring[:1], strict=True)))
    me.learn("you-shifted", neighbour)
    me.scene("shifted", neighbour, ring[1], moves=moves)


THING = Role(
    "thing",
    VILLAGE,
    icon="evil-hand",
    acts=(Act("thing", offer=lambda me: _a_neighbour("tap", me), play=_tap, must=True, at_once=True),),
)
VILLAGE_IDIOT = Role(
    "village-idiot",
    VILLAGE,
    icon="jester-hat",
    acts=(Act("village-idiot", offer=lambda me: _a_neighbour("shift", me), play=_shift, at_once=True),),
)
