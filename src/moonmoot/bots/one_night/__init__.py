"""Bots for Quick Night and Single Night.

`evidence` reads a view. `deals` and `worlds` find nights that fit the evidence. `story`, `vote` and `play`
use those nights to decide what to say and do.
"""

from moonmoot.bots.one_night.play import answer, belief, priority
from moonmoot.bots.policy import Policy

ONE_NIGHT = Policy(priority, answer, belief)
