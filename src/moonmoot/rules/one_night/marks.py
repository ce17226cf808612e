"""The marks of a one-night game, and who sees each."""

from moonmoot.engine.marks import Mark

# Everybody:
DECK = Mark[tuple[str, ...]]("deck", ())
CENTRE = Mark[tuple[str, ...]]("centre", ())
READY = Mark("ready", False)
"""The player has seen their card, asked to go to the vote, or voted. Never set at night."""
CLAIMS = Mark[tuple[str, ...]]("claims", ())
REVEALED = Mark("revealed", "")
VOTE = Mark("vote", "")
"""Set once the vote has closed."""

# The player who was dealt it:
DEALT = Mark("dealt", "")

# Nobody:
PICK = Mark[tuple[str, ...]]("pick", ())
SHOWN = Mark[tuple[str, ...]]("shown", ())
"""The facts that a player has been shown before dawn."""
