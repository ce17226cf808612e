"""The wolves and their helpers."""

from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night.night import Waker
from moonmoot.rules.one_night.role import WOLVES, Act, Role, Round, Trait
from moonmoot.rules.one_night.roles.verbs import look_at


def _meet_the_pack(me: Waker) -> None:
    pack = me.fellows(Trait.WOLF)
    me.learn("wolves", *pack)
    me.scene("met-pack", *pack, at=pack)
    if dreaming := me.fellows(Trait.DREAMS):
        me.learn("dreaming", *dreaming)


def _peek_if_alone(me: Waker) -> list[Choice]:
    return [] if me.fellows(Trait.WOLF) else [one_of("peek", me.centre)]


def _convert(me: Waker, player: str) -> None:
    spare = me.centre[-1]
    given = me.night.cards[spare].face
    me.scene("converted", player, given.id, at=[player], moves=me.swap(spare, player))


def _learn_the_wolves(me: Waker) -> None:
    wolves = me.fellows(Trait.WOLF)
    me.learn("wolves", *wolves)
    me.scene("found-wolves", *wolves, at=wolves)


def _watch_the_wolves(me: Waker) -> None:
    _learn_the_wolves(me)
    look_at(me, *me.fellows(Trait.WOLF))


_PACK = Act("pack", learn=_meet_the_pack, offer=_peek_if_alone, play=look_at, together=True)
_CONVERT = Act(
    "alpha-wolf",
    offer=lambda me: [one_of("convert", me.others)],
    play=_convert,
    must=True,
    round=Round.AFTER_THE_PACK,
    at_once=True,
)
_MYSTIC_LOOK = Act(
    "mystic-wolf",
    offer=lambda me: [one_of("look", me.others)],
    play=look_at,
    round=Round.AFTER_THE_PACK,
    at_once=True,
)

WEREWOLF = Role("werewolf", WOLVES, icon="wolf-head", acts=(_PACK,), traits=Trait.WOLF, most=None)
DIRE_WOLF = Role("dire-wolf", WOLVES, icon="direwolf", acts=(_PACK,), traits=Trait.WOLF | Trait.VOTES_TWICE)
ALPHA_WOLF = Role(
    "alpha-wolf", WOLVES, icon="werewolf", acts=(_PACK, _CONVERT), traits=Trait.WOLF | Trait.SPARE_WOLF
)
MYSTIC_WOLF = Role("mystic-wolf", WOLVES, icon="wolf-howl", acts=(_PACK, _MYSTIC_LOOK), traits=Trait.WOLF)
DREAM_WOLF = Role("dream-wolf", WOLVES, icon="night-sleep", traits=Trait.WOLF | Trait.DREAMS)
MINION = Role("minion", WOLVES, icon="cultist", acts=(Act("minion", learn=_learn_the_wolves),))
SQUIRE = Role("squire", WOLVES, icon="black-knight-helm", acts=(Act("squire", learn=_watch_the_wolves),))
