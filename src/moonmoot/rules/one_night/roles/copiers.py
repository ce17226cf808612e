"""Turns in which a player looks at a card and becomes that role."""

from functools import partial

from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import NightPlayer, NightTurn, PickRound
from moonmoot.rules.one_night.roles.verbs import centre_card, other_players


def _copy(me: NightPlayer, place: str) -> None:
    face = me.look(place)
    me.scene(facts.COPIED(*me.actor, place, face.id), place)
    # A card that has itself copied a role passes that role on, without showing it.
    copied = me.dealt.copied = me.dealt.counts_as = me.night.cards[place].copied or face
    if copied is face:
        me.learn(facts.YOU_COPIED(face.id))
    else:
        me.learn(facts.YOU_COPIED_A_COPY(face.id))
        me.scene(facts.COPIED_A_COPY(*me.actor, copied.id))
    me.night.roles[me.seat] = face


def _copy_and_act(me: NightPlayer, player: str) -> None:
    _copy(me, player)
    for turn in me.night.roles[me.seat].turns:
        if turn.at_once:
            me.take_turn(turn, early=True)


_copying = partial(NightTurn, must=True, claim=facts.SAY_COPIED)
COPY_CENTRE = _copying("copycat", centre_card("copy"), _copy, round=PickRound.CENTRE_COPY)
COPY_PLAYER = _copying("doppelganger", other_players("copy"), _copy_and_act, round=PickRound.PLAYER_COPY)
