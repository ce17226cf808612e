"""The marks that every game of many nights keeps. `docs/views.md` lists those that viewers are sent."""

from typing import TypeAlias

from moonmoot.engine.marks import Mark

Words: TypeAlias = Mark[tuple[str, ...]]

# Public.
DESTROYED = Mark("destroyed", False)
"""The body shows no role."""
TALLY = Mark("tally", 0)
NEEDED = Mark("needed", 0)

# For the seat.
ALLIES: Words = Mark("allies", ())
USES = Mark("uses", 0)
ORDER: Words = Mark("order", ())
"""An action and its targets. A wolf's is shown to the pack."""

# For nobody but a moderator.
SEES_USES = Mark("sees-uses", False)
NIGHTS = Mark("nights", 0)
"""How many nights have begun."""
LAST_DEATH = Mark("last-death", 0)
"""How many nights had begun when somebody last died."""
SEED = Mark("seed", "")
"""Fixes what tonight leaves to chance, so that a preview is what then happens."""
FORCED: Words = Mark("forced", ())
"""An order that the rules gave for somebody who had to give it."""
AMENDED: Words = Mark("amended", ())
FATE = Mark("fate", "")
"""`spare` or `slay`: the moderator has overruled the night."""
RESULT: Words = Mark("result", ())
"""`withhold`, or `rewrite` and the moderator's words."""
AMENDING = Mark("amending", "")
PREVIEW: Words = Mark("preview", ())
"""The night's scenes as they stand, as facts numbered from 0."""
DYING: Words = Mark("dying", ())
