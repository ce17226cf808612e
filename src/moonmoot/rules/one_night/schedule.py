"""Which picks are collected in which round. This follows from the deck alone, which is public."""

from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import OneNightRole, PickRound, TurnSlot
from moonmoot.rules.one_night.roles import ROLES, has_trait
from moonmoot.rules.one_night.traits import CardTrait

NightPace: TypeAlias = Literal["rounds", "steps"]
"""With `rounds`, as many roles as possible pick at once. With `steps`, the narrator calls each in turn."""


class ScheduledRound(NamedTuple):
    cue: Fact
    slots: frozenset[TurnSlot]


@lru_cache(maxsize=512)
def schedule(deck: tuple[str, ...], pace: NightPace) -> list[ScheduledRound]:
    roles = [role for role in ROLES.values() if role.id in deck]
    early = [TurnSlot(turn, early=True) for role in roles for turn in role.turns if turn.at_once]
    if not has_trait(deck, CardTrait.COPIES_AT_ONCE):
        early = []
    return (_steps(roles, early) if pace == "steps" else []) or _rounds(roles, early)


def _rounds(roles: list[OneNightRole], early: list[TurnSlot]) -> list[ScheduledRound]:
    rounds: dict[PickRound, set[TurnSlot]] = {PickRound.MAIN: set()}
    for slot in [TurnSlot(turn) for role in roles for turn in role.turns] + early:
        when = PickRound.COPIED_SECOND_PICK if slot.early and slot.turn.follows else slot.turn.round
        rounds.setdefault(when, set()).add(slot)
    return [
        ScheduledRound(facts.ANOTHER_ROUND() if number else facts.NIGHT_FALLS(), frozenset(rounds[when]))
        for number, when in enumerate(sorted(rounds))
    ]


def _steps(roles: list[OneNightRole], early: list[TurnSlot]) -> list[ScheduledRound]:
    steps: dict[frozenset[TurnSlot], Fact] = {}
    for role in roles:
        for turn in role.turns:
            call = facts.CALL_AGAIN if turn.follows else facts.CALL
            steps[frozenset([TurnSlot(turn)])] = turn.group_cue or call(role.id)
        if CardTrait.COPIES_AT_ONCE in role.traits:
            for follows, call in ((False, facts.CALL_COPY), (True, facts.CALL_AGAIN)):
                if slots := frozenset(slot for slot in early if slot.turn.follows == follows):
                    steps[slots] = call(role.id)
    return [ScheduledRound(cue, slots) for slots, cue in steps.items()]
