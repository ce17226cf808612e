"""Which picks are collected in which round. It follows from the deck alone, which is public."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night.night import Slot
from moonmoot.rules.one_night.role import Role, Round, Trait
from moonmoot.rules.one_night.roles import ROLES

Pace: TypeAlias = Literal["rounds", "steps"]


class NightRound(NamedTuple):
    cue: Fact
    slots: frozenset[Slot]


def schedule(deck: Iterable[str], pace: Pace) -> list[NightRound]:
    return _schedule(frozenset(deck), pace)


@lru_cache(maxsize=512)
def _schedule(deck: frozenset[str], pace: Pace) -> list[NightRound]:
    roles = [role for role in ROLES.values() if role.id in deck]
    return (_steps(roles) if pace == "steps" else []) or _rounds(roles)


def _early_slots(roles: list[Role]) -> list[Slot]:
    if not any(Trait.COPIES_AT_ONCE in role.traits for role in roles):
        return []
    return [Slot(act, early=True) for role in roles for act in role.acts if act.at_once]


def _rounds(roles: list[Role]) -> list[NightRound]:
    rounds: dict[Round, set[Slot]] = {Round.MAIN: set()}
    for slot in [Slot(act) for role in roles for act in role.acts] + _early_slots(roles):
        when = Round.COPIED_SECOND_PICK if slot.early and slot.act.follows else slot.act.round
        rounds.setdefault(when, set()).add(slot)
    return [
        NightRound(("another-round",) if number else ("night-falls",), frozenset(rounds[when]))
        for number, when in enumerate(sorted(rounds))
    ]


def _steps(roles: list[Role]) -> list[NightRound]:
    steps: dict[frozenset[Slot], Fact] = {}
    for role in roles:
        for act in role.acts:
            cue = (
                (f"call-{act.name}",) if act.together else ("call-again" if act.follows else "call", role.id)
            )
            steps[frozenset([Slot(act)])] = cue
        if Trait.COPIES_AT_ONCE in role.traits:
            for follows, kind in ((False, "call-copy"), (True, "call-again")):
                if slots := frozenset(slot for slot in _early_slots(roles) if slot.act.follows == follows):
                    steps[slots] = (kind, role.id)
    return [NightRound(cue, slots) for slots, cue in steps.items()]
