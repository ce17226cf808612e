"""Turns in which a village role moves cards."""

from moonmoot.engine.prompts import Choice, one_of
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import NightPlayer, NightTurn, PickRound
from moonmoot.rules.one_night.roles.verbs import centre_card, look_at, other_players


def _rob(me: NightPlayer, player: str) -> None:
    moves = me.swap(me.seat, player)
    me.scene(facts.ROBBED(*me.actor, player, me.look(me.seat).id), player, moves=moves)


def _swap(me: NightPlayer, here: str, there: str) -> None:
    first, second = (me.night.cards[place].face.id for place in (here, there))
    moves = me.swap(here, there)
    me.scene(facts.SWAPPED_CARDS(*me.actor, here, there, first, second), here, there, moves=moves)


def _if_seen(me: NightPlayer) -> list[Choice]:
    return [one_of("give", me.night.seats)] if me.night.picked[me.seat, LOOK] else []


def _give(me: NightPlayer, player: str) -> None:
    _swap(me, me.night.picked[me.seat, LOOK][0], player)


def _take(me: NightPlayer, place: str) -> None:
    taken = me.night.cards[place].face
    me.scene(facts.TOOK(*me.actor, place, taken.id), place, moves=me.swap(me.seat, place))


ROB = NightTurn("robber", other_players("rob"), _rob, at_once=True, claim=facts.SAY_ROBBED)
LOOK = NightTurn("witch", centre_card("look"), look_at, at_once=True, claim=facts.SAY_TRADED)
GIVE = NightTurn(
    "witch-again", _if_seen, _give, must=True, round=PickRound.GIVING, follows=True, at_once=True
)
SWAP_OTHERS = NightTurn("troublemaker", other_players("swap", 2), _swap, at_once=True)
SWAP_ANY = NightTurn(
    "gremlin", lambda me: [Choice("swap", me.night.seats, 2, 2)], _swap, claim=facts.SAY_TRADED
)
TAKE = NightTurn("drunk", centre_card("take"), _take, must=True, at_once=True, claim=facts.SAY_TRADED)
