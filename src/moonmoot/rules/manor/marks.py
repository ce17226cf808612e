"""Manor's own marks."""

from moonmoot.engine.marks import Mark
from moonmoot.rules.many_nights.marks import Words

# Public.
WOLVES_HOLD = Mark("wolves-hold", 0)
"""On a category: how many of its cards were dealt to wolves."""
OTHERS_HOLD = Mark("others-hold", 0)
FACE_UP = Mark("face-up", "")
"""On a card: the role that has been shown with it."""
HOLDER = Mark("holder", "")
"""On a card: the player who has been shown to hold it."""

# Public once the game is over.
CARRIES = Mark("carries", "")
"""On a card: the role that is tied to it."""
ENVELOPE: Words = Mark("envelope", ())

# For the seat.
CATEGORY = Mark("category", "")
NOT_CARDS: Words = Mark("not-cards", ())
NOT_ROLES: Words = Mark("not-roles", ())

# For the dead.
MESSAGE = Mark("message", "")

# For nobody but a moderator.
KNOWN = Mark("known", "")
"""The role that the player was last told. Their prompts may depend on this, and never on the truth."""
FIRST_DEATH = Mark("first-death", "")
GRANTED = Mark("granted", "")
