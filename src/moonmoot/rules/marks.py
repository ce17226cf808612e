"""The marks that several games keep, each with one meaning. `docs/views.md` says who is sent them."""

from moonmoot.engine.marks import Mark

DECK = Mark[tuple[str, ...]]("deck", ())
"""The roles that the table knows to be in play."""
DEALT = Mark("dealt", "")
"""The role that a place was dealt."""
READY = Mark("ready", False)
"""The player has done what the phase waits for. Never set at night."""
VOTE = Mark("vote", "")
