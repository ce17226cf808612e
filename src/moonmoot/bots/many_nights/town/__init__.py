"""The bots of Town."""

from moonmoot.bots.many_nights.town.play import answer, belief, urge
from moonmoot.bots.mind import Mind

TOWN_MIND = Mind(urge, answer, belief)
