"""The marks of a one-night game, and who sees each."""

from moonmoot.engine.marks import Mark

# Everybody:
CENTRE = Mark[tuple[str, ...]]("centre", ())
CLAIMS = Mark[tuple[str, ...]]("claims", ())
REVEALED = Mark("revealed", "")
SPARE = Mark[tuple[str, ...]]("spare", ())
"""The cards that are laid out beside the deck's."""

# The player:
MISSED = Mark("missed", False)
"""A round ended without their pick, and none was made for them."""

# Nobody:
PICK = Mark[tuple[str, ...]]("pick", ())
SHOWN = Mark[tuple[str, ...]]("shown", ())
"""The facts that a player has been shown before dawn."""
