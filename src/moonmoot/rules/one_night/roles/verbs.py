"""Plays that several roles share."""

from moonmoot.rules.one_night.night import Waker


def look_at(me: Waker, *places: str) -> None:
    for place in places:
        me.scene("looked", place, me.look(place).id, at=[place])


def swap_unseen(me: Waker, here: str, there: str) -> None:
    first, second = (me.night.cards[place].face.id for place in (here, there))
    me.scene("swapped-cards", here, there, first, second, at=[here, there], moves=me.swap(here, there))
