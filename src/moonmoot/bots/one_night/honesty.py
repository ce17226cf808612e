"""How likely a player is to say what they said, which is all that a bot assumes about the others."""

from moonmoot.bots.one_night.testimony import Testimony
from moonmoot.rules.one_night.role import VILLAGE
from moonmoot.rules.one_night.roles import ROLES

CONFESSES = 0.08
"""That somebody with cause to lie tells the truth."""
BLUFFS = 0.02
"""That somebody with no cause to lie does."""
_POSES_AS_A_WOLF = 0.02
_GUESSES_A_CARD = 0.45


def chance_of_lie(testimony: Testimony, deck: tuple[str, ...]) -> float:
    """That a liar hits on this very story."""
    if ROLES[testimony.role].team != VILLAGE:
        return _POSES_AS_A_WOLF
    covers = sum(ROLES[role].team == VILLAGE for role in deck)
    sightings = sum(fact[0] == "card" for fact in testimony.facts)
    return deck.count(testimony.role) / covers * _GUESSES_A_CARD**sightings
