"""The bots of Manor."""

from moonmoot.bots.many_nights.manor.play import answer, belief, urge
from moonmoot.bots.mind import Mind

MANOR_MIND = Mind(urge, answer, belief)
