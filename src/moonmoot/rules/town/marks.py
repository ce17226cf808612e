"""Town's own marks."""

from moonmoot.engine.marks import Mark
from moonmoot.rules.many_nights.marks import Words

# Public.
BLEEDING = Mark("bleeding", False)
IGNITED = Mark("ignited", False)
STANDS = Mark("stands", "")
"""During discussion: `square`, or the seat whose house the player is in."""
SLANDERED = Mark("slandered", 0)
ACCUSED: Words = Mark("accused", ())
FLOOR = Mark("floor", "")
PARDONED = Mark("pardoned", False)
HOWLED = Mark("howled", False)
PLAYLESS: Words = Mark("playless", ())
"""The phases in which, by the role list, nobody can have a play."""

# For the seat.
QUARRY = Mark("quarry", "")
"""The Executioner's mark."""

# For nobody but a moderator.
DOUSED = Mark("doused", False)
EXTRA_VOTES = Mark("extra-votes", 0)
GOAL_MET = Mark("goal-met", False)
