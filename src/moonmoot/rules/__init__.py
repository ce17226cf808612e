"""The games that the engine can play. No other shared module names one."""

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.ruleset import AnyRules
from moonmoot.engine.view import Knowledge
from moonmoot.rules.classic.ruleset import CLASSIC_GAME
from moonmoot.rules.manor.ruleset import MANOR_GAME
from moonmoot.rules.one_night.quick_night import QuickNight
from moonmoot.rules.one_night.single_night import SingleNight
from moonmoot.rules.town.ruleset import TOWN_GAME

_GAMES: tuple[AnyRules, ...] = (QuickNight(), SingleNight(), TOWN_GAME, MANOR_GAME, CLASSIC_GAME)
RULE_SETS: dict[str, AnyRules] = {rules.guide.id: rules for rules in _GAMES}
DEFAULT_SET_UP_GAME = MANOR_GAME.guide.id
"""The game that a set-up file is taken to be for, unless the host says otherwise."""


def rules_named(rules_id: str, options: Options | None = None) -> AnyRules:
    """A game as it is before a deal. Its options may choose among its parts, such as its pace."""
    if rules_id not in RULE_SETS:
        raise Refusal("unknown-game")
    return RULE_SETS[rules_id].for_options(options or {})


def rules_of(game: Knowledge) -> AnyRules:
    """The definition that plays a game which has been dealt."""
    return rules_named(game.rules).for_game(game)
