"""The bots of Town."""

from moonmoot.bots.many_nights.town.play import answer, belief, priority
from moonmoot.bots.policy import Policy

TOWN_POLICY = Policy(priority, answer, belief)
