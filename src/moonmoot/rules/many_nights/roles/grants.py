"""A moderator's gift of a new role to a living player."""

from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.marks import GRANTED, KNOWN
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import living, note, others
from moonmoot.rules.many_nights.roles.changes import change_role, tell_current_role


def grant_tool(rules: Parts, game: Game) -> Choice:
    return Choice("grant", tuple(rules.roles), 1, 1, living(game), aside=True, table="roles", kind="tool")


def grant(rules: Parts, game: Game, answer: Answer) -> None:
    role, seat = answer.targets
    for other in others(game, seat):
        if rules.roles[role].unique and role in (game.get(GRANTED, other), game.get(ROLE, other)):
            raise Refusal("role-is-held", other, role)
    game.mark(GRANTED, seat, role)


def hand_over_grants(rules: Parts, game: Game) -> None:
    """A grant waits for the night or the day to end, so that no standing order changes its meaning."""
    for seat, role in game.state.all(GRANTED).items():
        if game.get(DEAD, seat):
            continue
        note(game, facts.GRANTED(seat, role), seat)
        change_role(rules, game, seat, rules.roles[role], rules.roles[role].uses)
        if game.get(KNOWN, seat) and not rules.night.is_told(game, seat):
            tell_current_role(rules, game, seat)
    game.clear(GRANTED)
