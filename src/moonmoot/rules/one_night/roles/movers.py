"""Village roles that move cards."""

from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night.night import Waker
from moonmoot.rules.one_night.role import VILLAGE, Act, Role, Round
from moonmoot.rules.one_night.roles.verbs import look_at, swap_unseen


def _rob(me: Waker, player: str) -> None:
    moves = me.swap(me.seat, player)
    me.scene("robbed", player, me.look(me.seat).id, at=[player], moves=moves)


def _give_if_seen(me: Waker) -> list[Choice]:
    return [one_of("give", me.players)] if me.done[_WITCH_LOOK] else []


def _give(me: Waker, player: str) -> None:
    swap_unseen(me, me.done[_WITCH_LOOK][0], player)


def _take(me: Waker, place: str) -> None:
    taken = me.night.cards[place].face
    me.scene("took", place, taken.id, at=[place], moves=me.swap(me.seat, place))


_WITCH_LOOK = Act("witch", offer=lambda me: [one_of("look", me.centre)], play=look_at, at_once=True)
_WITCH_GIVE = Act(
    "witch-again", offer=_give_if_seen, play=_give, must=True, round=Round.GIVING, follows=True, at_once=True
)

ROBBER = Role(
    "robber",
    VILLAGE,
    icon="robber-mask",
    acts=(Act("robber", offer=lambda me: [one_of("rob", me.others)], play=_rob, at_once=True),),
)
WITCH = Role("witch", VILLAGE, icon="cauldron", acts=(_WITCH_LOOK, _WITCH_GIVE))
TROUBLEMAKER = Role(
    "troublemaker",
    VILLAGE,
    icon="card-exchange",
    acts=(
        Act(
            "troublemaker", offer=lambda me: [Choice("swap", me.others, 2, 2)], play=swap_unseen, at_once=True
        ),
    ),
)
GREMLIN = Role(
    "gremlin",
    VILLAGE,
    icon="goblin-head",
    acts=(Act("gremlin", offer=lambda me: [Choice("swap", me.players, 2, 2)], play=swap_unseen),),
)
DRUNK = Role(
    "drunk",
    VILLAGE,
    icon="beer-stein",
    acts=(Act("drunk", offer=lambda me: [one_of("take", me.centre)], play=_take, must=True, at_once=True),),
)
