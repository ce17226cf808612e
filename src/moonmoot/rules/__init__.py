"""The games that the engine can play."""

from moonmoot.engine.facts import Refusal
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules.aids import Aids
from moonmoot.rules.manor.aids import ManorAids
from moonmoot.rules.manor.ruleset import Manor
from moonmoot.rules.one_night.quick_night import QuickNight
from moonmoot.rules.one_night.single_night import SingleNight
from moonmoot.rules.town.ruleset import Town

_GAMES: tuple[AnyRules, ...] = (
    QuickNight(),
    SingleNight(),
    Town(),
    Manor(),
)
RULE_SETS: dict[str, AnyRules] = {rules.guide.id: rules for rules in _GAMES}
_AIDS: dict[str, Aids] = {Manor.guide.id: ManorAids()}


def rules_named(rules_id: str) -> AnyRules:
    if rules_id not in RULE_SETS:
        raise Refusal("unknown-game")
    return RULE_SETS[rules_id]


def aids_for(rules_id: str) -> Aids:
    return _AIDS.get(rules_id, Aids())
