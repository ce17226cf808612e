"""What can be claimed in Manor: anything, by anybody, since few know what they are."""

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Choice
from moonmoot.rules.claims import MOST_CLAIMS, about_places, common_claims
from moonmoot.rules.manor.cards import CATEGORIES
from moonmoot.rules.manor.roles import ROLES
from moonmoot.rules.many_nights.claims import SAY_UNSURE, about_a_visit
from moonmoot.rules.many_nights.table import others
from moonmoot.rules.marks import SAID

SAY_CATEGORY, SAY_FRUIT = "say-category", "say-fruit"
SAY_TOWN, SAY_NOT_TOWN = "say-town", "say-not-town"
SAY_STAYED, SAY_MOTION = "say-stayed", "say-motion"


def claims_on_offer(game: Game, seat: str) -> tuple[Choice, ...]:
    if game.get(SAID, seat) >= MOST_CLAIMS:
        return ()
    rest = others(game, seat)
    return (
        *common_claims(tuple(ROLES), rest),
        Choice(SAY_UNSURE, aside=True, kind="claim"),
        Choice(SAY_CATEGORY, CATEGORIES, 1, 1, aside=True, kind="claim", table="categories"),
        *(about_places(action, rest) for action in (SAY_TOWN, SAY_NOT_TOWN, SAY_STAYED, SAY_MOTION)),
        about_a_visit(game, seat),
        Choice(SAY_FRUIT, aside=True, kind="claim"),
    )
