"""The marks of a one-night game."""

from moonmoot.engine.marks import OWNER, PUBLIC, SECRET, ListMark, Mark

CENTRE = ListMark("centre", (), "table", PUBLIC, "The places in the centre")
CLAIMS = ListMark("claims", (), "place", PUBLIC, "The roles whose tokens lie on the card, three at most")
REVEALED = Mark("revealed", "", "seat", PUBLIC, "The role whose card was left face up at dawn")
SPARE = ListMark("spare", (), "table", PUBLIC, "The cards beside the deck, such as the Alpha Wolf's spare")
MISSED = Mark("missed", False, "seat", OWNER, "A round ended without the seat's pick, and none was made")
PICK = ListMark("pick", (), "seat", SECRET, "At `<seat> <turn>`: how the pick was made, and its targets")
SHOWN = ListMark("shown", (), "seat", SECRET, "The facts that the player has been told before dawn")
