"""What happens once, as a game is put together: its roles are checked, and its options are combined."""

from typing import Any

import msgspec

from moonmoot.rules.many_nights.parts import NEED_THE_DAY, Dealing, Part, Parts
from moonmoot.rules.many_nights.role import Ability, Role, Stage
from moonmoot.rules.many_nights.roles.passives import TRIGGERED


def check_powers(rules: Parts) -> None:
    """Raise a `ValueError` for a power that none of the game's parts would offer or resolve."""
    common = (ability.does for ability in rules.night.common_abilities)
    faults = [f"every player's {kind.name}" for kind in common if kind not in rules.effects]
    for role in rules.roles.values():
        powers = [it.does.name for it in role.abilities if not _is_resolved(rules, role, it)]
        powers += [passive.name for passive in role.passives if passive not in TRIGGERED]
        had = [it.does.action for it in role.abilities] + [
            it for it, on in role.traits._asdict().items() if on
        ]
        powers += [it.upper() for it in had if it in NEED_THE_DAY - rules.day.honours]
        faults += [f"the {role.id}'s {power}" for power in powers]
    if faults:
        raise ValueError(f"No part of this game would resolve {', '.join(faults)}.")


def _is_resolved(rules: Parts, role: Role, ability: Ability) -> bool:
    # An ability can move only among the stages that come between the blocks and the deaths.
    if ability.at and not all(Stage.PROTECT <= it <= Stage.WOUND for it in (ability.at, ability.does.stage)):
        return False
    if ability.is_play:
        return ability is role.play and ability.does in rules.day.plays and ability.uses > 0
    return ability.does in rules.effects and rules.night.can_offer(role, ability)


def option_fields(*structs: type[msgspec.Struct]) -> list[tuple[str, Any, Any]]:
    """The name, type and default of every field of these structs."""
    return [
        (it.name, it.type, it.default if it.default_factory is msgspec.NODEFAULT else it.default_factory())
        for struct in structs
        for it in msgspec.structs.fields(struct)
    ]


def combine_options(*parts: Part[Any], dealing: Dealing[Any]) -> type[msgspec.Struct]:
    """One struct that has the options of all these parts, and refuses any other."""
    fields = option_fields(*(part.options_type for part in (*parts, dealing)))
    check = {"__post_init__": lambda options: dealing.validate(options)}
    return msgspec.defstruct("GameOptions", fields, namespace=check, frozen=True, forbid_unknown_fields=True)
