"""Turns a role as a host writes it into the role that the shared parts play."""

from functools import partial

from moonmoot.rules.classic import facts
from moonmoot.rules.classic.cards import group_channel
from moonmoot.rules.classic.marks import FELLOWS
from moonmoot.rules.classic.options import AbilitySpec, RoleSpec
from moonmoot.rules.many_nights.players import NEUTRAL
from moonmoot.rules.many_nights.role import Ability, AbilityKind, Group, Passive, Role, Traits


def role_from(role: str, spec: RoleSpec) -> Role:
    group = spec.meets
    wants_the_vote = spec.team == NEUTRAL and spec.goal == "voted-out"
    return Role(
        role,
        spec.team,
        spec.icon or "",
        tuple(map(_ability_from, spec.abilities)),
        (Passive.WINS_IF_EXECUTED,) if wants_the_vote else (),
        meets=Group(group_channel(group), partial(facts.MEETS, group), FELLOWS) if group else None,
        traits=Traits(*(getattr(spec, trait) for trait in Traits._fields)),
    )


def _ability_from(spec: AbilitySpec) -> Ability:
    return Ability(
        AbilityKind[spec.does.upper()],
        uses=spec.uses or 0,
        nights=spec.nights,
        on_self=spec.self,
        repeats=spec.repeat,
        strong=bool(spec.strong),
        called=spec.does,
        verb=spec.verb or "",
    )
