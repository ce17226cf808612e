"""The marks that the one-night games and the games of many nights both keep."""

from moonmoot.engine.marks import OWNER, PUBLIC, SECRET, ListMark, Mark

VARIANT = ListMark("variant", (), "number", PUBLIC, "One of the role lists, of which one was drawn in secret")
DECK = ListMark("deck", (), "table", PUBLIC, "The roles and wildcards that the table knows to be in play")
DEALT = Mark("dealt", "", "place", SECRET, "The role that was dealt there", (OWNER,))
READY = Mark("ready", False, "seat", PUBLIC, "The player has done what the phase waits for. Never at night")
VOTE = Mark("vote", "", "seat", PUBLIC, "Whom the player voted for, or `pass`")
SAID = Mark("said", 0, "seat", PUBLIC, "How many claims the player has made in the latest talk")
CLAIMED = Mark("claimed", "", "seat", PUBLIC, "The role that the player last claimed, on any day")
