"""The marks of a one-night game, and who sees each."""

from moonmoot.engine.marks import Mark

# Everybody:
CENTRE = Mark[tuple[str, ...]]("centre", ())
CLAIMS = Mark[tuple[str, ...]]("claims", ())
REVEALED = Mark("revealed", "")

# Nobody:
PICK = Mark[tuple[str, ...]]("pick", ())
SHOWN = Mark[tuple[str, ...]]("shown", ())
"""The facts that a player has been shown before dawn."""
