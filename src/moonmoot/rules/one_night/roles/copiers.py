"""Roles that look at a card and become it."""

from moonmoot.engine.prompts import one_of
from moonmoot.rules.one_night.night import Slot, Waker
from moonmoot.rules.one_night.role import VILLAGE, Act, Role, Round, Trait


def _copy(me: Waker, place: str) -> None:
    face = me.look(place)
    me.scene("copied", place, face.id, at=[place])
    # A card that has itself copied passes on what it saw, without showing it.
    me.dealt.copied = me.night.cards[place].copied or face
    me.take_on(me.dealt.copied)
    if me.dealt.copied is face:
        me.learn("you-copied", face.id)
    else:
        me.learn("you-copied-a-copy", face.id)
        me.scene("copied-a-copy", me.dealt.copied.id)
    me.role = face


def _copy_and_act(me: Waker, player: str) -> None:
    _copy(me, player)
    for act in me.role.acts:
        if act.at_once:
            me.perform(Slot(act, early=True))


COPYCAT = Role(
    "copycat",
    VILLAGE,
    icon="cat",
    acts=(
        Act(
            "copycat",
            offer=lambda me: [one_of("copy", me.centre)],
            play=_copy,
            must=True,
            round=Round.CENTRE_COPY,
        ),
    ),
)
DOPPELGANGER = Role(
    "doppelganger",
    VILLAGE,
    icon="two-shadows",
    acts=(
        Act(
            "doppelganger",
            offer=lambda me: [one_of("copy", me.others)],
            play=_copy_and_act,
            must=True,
            round=Round.PLAYER_COPY,
        ),
    ),
    traits=Trait.COPIES_AT_ONCE,
)
