"""Bots for Quick Night and Single Night.

`evidence` reads a view, `deals` and `worlds` find the nights that fit it, and `story`, `vote` and `play`
decide what to do about them.
"""

from moonmoot.bots.mind import Mind
from moonmoot.bots.one_night.play import answer, belief, urge

ONE_NIGHT = Mind(urge, answer, belief)
