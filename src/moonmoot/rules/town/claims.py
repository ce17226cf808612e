"""What can be claimed in Town: whatever a role that the list allows could have to tell."""

from functools import lru_cache

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Choice
from moonmoot.rules.claims import MOST_CLAIMS, about_places, about_role, common_claims
from moonmoot.rules.many_nights.claims import about_a_visit
from moonmoot.rules.many_nights.marks import DESTROYED
from moonmoot.rules.many_nights.table import others
from moonmoot.rules.marks import DECK, SAID
from moonmoot.rules.town.role_list import WILDCARDS
from moonmoot.rules.town.roles import ROLES

SAY_WOLF, SAY_NO_WOLF, SAY_BODY = "say-wolf", "say-no-wolf", "say-body"
SAY_MASON, SAY_PROTECTED = "say-mason", "say-protected"

_ABOUT_A_PLAYER = {
    SAY_WOLF: {"seer"},
    SAY_NO_WOLF: {"seer"},
    SAY_MASON: {"mason"},
    SAY_PROTECTED: {"doctor", "bodyguard", "jailer", "firefighter"},
}


@lru_cache
def possible_roles(deck: tuple[str, ...]) -> tuple[str, ...]:
    open_teams = {wildcard.team for wildcard in WILDCARDS if wildcard.id in deck}
    return tuple(
        it.id for it in ROLES.values() if it.id in deck or (it.team in open_teams and it.fewest == 1)
    )


def claims_on_offer(game: Game, seat: str) -> tuple[Choice, ...]:
    if game.get(SAID, seat) >= MOST_CLAIMS:
        return ()
    roles, rest = possible_roles(game.get(DECK)), others(game, seat)
    claims = [*common_claims(roles, rest)]
    claims += (
        about_places(it, rest) for it, tellers in _ABOUT_A_PLAYER.items() if not tellers.isdisjoint(roles)
    )
    if "lookout" in roles:
        claims.append(about_a_visit(game, seat))
    if "coroner" in roles and (bodies := tuple(game.state.all(DESTROYED))):
        claims.append(about_role(SAY_BODY, roles, then=bodies))
    return tuple(claims)
