"""The bots of Manor."""

from moonmoot.bots.many_nights.manor.play import answer, belief, priority
from moonmoot.bots.policy import Policy

MANOR_POLICY = Policy(priority, answer, belief)
