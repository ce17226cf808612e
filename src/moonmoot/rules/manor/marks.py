"""The marks that Manor keeps about its cards."""

from moonmoot.engine.marks import OWNER, PUBLIC, SECRET, ListMark, Mark

WOLVES_HOLD = Mark("wolves-hold", 0, "category", PUBLIC, "How many of its cards were dealt to wolves")
OTHERS_HOLD = Mark("others-hold", 0, "category", PUBLIC, "How many of its cards were dealt to the rest")
FACE_UP = Mark("face-up", "", "card", PUBLIC, "The role that has been shown with the card")
HOLDER = Mark("holder", "", "card", PUBLIC, "The player who has been shown to hold the card")
CARRIES = Mark("carries", "", "card", SECRET, "The role that is tied to the card", (PUBLIC,))
ENVELOPE = ListMark("envelope", (), "table", SECRET, "The cards that were dealt to wolves", (PUBLIC,))
CATEGORY = Mark("category", "", "seat", OWNER, "The category of the seat's card, unless it was dealt a wolf")
NOT_CARDS = ListMark("not-cards", (), "seat", OWNER, "The cards that the seat has learned it doesn't hold")
NOT_ROLES = ListMark("not-roles", (), "seat", OWNER, "The roles that the seat has learned it doesn't have")
