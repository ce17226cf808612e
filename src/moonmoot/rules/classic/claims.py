"""The claims that Classic adds, so that a player can speak of an ability of any kind."""

from collections.abc import Iterator

from moonmoot.engine.prompts import Choice
from moonmoot.rules.claims import about_places, about_role
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.role import AbilityKind, Role, Stage


def night_claims(roles: list[Role], others: tuple[str, ...], seats: tuple[str, ...]) -> Iterator[Choice]:
    """An order may be claimed on any seat, since its target may have died of it."""
    actions = {ability.does: ability.action for role in roles for ability in role.abilities}
    if aimed := tuple(action for kind, action in actions.items() if kind is not AbilityKind.LINK):
        yield Choice(facts.SAY_USED.name, aimed, 1, 1, seats, aside=True, table="actions", kind="claim")
    if AbilityKind.IDENTIFY in actions:
        yield about_role(facts.SAY_IDENTIFIED.name, tuple(role.id for role in roles), then=others)
    if AbilityKind.GREET in actions:
        teams = tuple(dict.fromkeys(role.team for role in roles))
        yield Choice(facts.SAY_GREETED.name, teams, 1, 1, others, aside=True, table="teams", kind="claim")
    if AbilityKind.LINK in actions:
        yield about_places(facts.SAY_LINKED.name, seats, 2, 2)
        yield about_places(facts.SAY_LOVER.name, others)
    if {Stage.INTERFERE, Stage.LEARN} <= {kind.stage for kind in actions}:
        yield Choice(facts.SAY_NO_RESULT.name, aside=True, kind="claim")
