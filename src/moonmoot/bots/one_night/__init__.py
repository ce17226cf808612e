"""Bots for Quick Night and Single Night.

`evidence` reads a view, `deals` and `worlds` find the nights that fit it, and `story`, `vote` and `play`
decide what to do about them.
"""

from moonmoot.bots.one_night.play import answer, belief, priority
from moonmoot.bots.policy import Policy

ONE_NIGHT = Policy(priority, answer, belief)
