"""The turns of the wolves and their helpers."""

from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import NightPlayer, NightTurn, PickRound
from moonmoot.rules.one_night.roles.verbs import learn_list, look_at, other_players
from moonmoot.rules.one_night.traits import CardTrait


def _meet_the_pack(me: NightPlayer) -> None:
    pack = me.others_with(CardTrait.WOLF)
    me.learn(facts.WOLVES(pack))
    me.scene(facts.MET_PACK(*me.actor, pack), *pack)
    if dreaming := me.others_with(CardTrait.DREAMS):
        me.learn(facts.DREAMING(dreaming))


def _peek_if_alone(me: NightPlayer) -> list[Choice]:
    return [] if me.others_with(CardTrait.WOLF) else [one_of("peek", me.night.centre)]


def _convert(me: NightPlayer, player: str) -> None:
    spare = me.night.centre[-1]
    given = me.night.cards[spare].face
    me.scene(facts.CONVERTED(*me.actor, player, given.id), player, moves=me.swap(spare, player))


def _find_wolves(me: NightPlayer) -> list[str]:
    return learn_list(me, facts.WOLVES, me.others_with(CardTrait.WOLF))


PACK = NightTurn("pack", _peek_if_alone, look_at, learn=_meet_the_pack, group_cue=facts.CALL_PACK())
CONVERT = NightTurn(
    "alpha-wolf", other_players("convert"), _convert, must=True, round=PickRound.AFTER_THE_PACK, at_once=True
)
LOOK = NightTurn("mystic-wolf", other_players("look"), look_at, round=PickRound.AFTER_THE_PACK, at_once=True)
FIND_WOLVES = NightTurn("minion", learn=_find_wolves)
WATCH_WOLVES = NightTurn("squire", learn=lambda me: look_at(me, *_find_wolves(me)))
