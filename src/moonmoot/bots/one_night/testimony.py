"""A player's account of their night, and its two forms: the facts that they learned, and claims."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from moonmoot.bots.one_night.hints import LISTS
from moonmoot.engine.facts import Fact
from moonmoot.engine.prompts import Answer
from moonmoot.rules.claims import SAY_ROLE
from moonmoot.rules.one_night.role import VILLAGE
from moonmoot.rules.one_night.roles import ROLES

PASSED: Fact = ("passed",)


class Testimony(NamedTuple):
    seat: str
    role: str
    facts: tuple[Fact, ...] = ()

    def claims(self) -> list[Answer]:
        """The whole account, in the order in which it would be told."""
        claims = [Answer(SAY_ROLE, (self.role,))]
        for fact in self.facts:
            last = claims[-1]
            match fact:
                case ("card", self.seat, face) if last.action == "say-traded":
                    claims[-1] = Answer("say-robbed", (face, *last.targets))
                case ("card", self.seat, face):
                    claims.append(Answer("say-holds", (face,)))
                case ("card", place, face):
                    claims.append(Answer("say-saw", (face, place)))
                case ("you-copied", _):
                    claims[-1] = Answer("say-copied", last.targets)
                case ("swapped", *places):
                    claims.append(Answer("say-swapped", tuple(places)))
                case ("swapped-own", place):
                    claims.append(Answer("say-traded", (place,)))
                case (kind, *players) if kind in LISTS:
                    claims.append(Answer(f"say-{kind}", tuple(players)))
        return claims

    def has_cause_to_lie(self) -> bool:
        held = last_known(self.seat, self.role, self.facts).get(self.seat)
        return held is not None and ROLES[held].team != VILLAGE


def facts_claimed(seat: str, action: str, targets: tuple[str, ...]) -> Iterator[Fact]:
    """What the speaker would have learned, were the claim true."""
    match action, targets:
        case "say-saw", (face, place):
            yield ("card", place, face)
        case "say-holds", (face,):
            yield ("card", seat, face)
        case "say-robbed", (face, place):
            yield from (("swapped-own", place), ("card", seat, face))
        case "say-copied", (face, place):
            yield from (("card", place, face), ("you-copied", face))
        case "say-swapped", _:
            yield ("swapped", *targets)
        case "say-traded", _:
            yield ("swapped-own", *targets)
        case "say-passed", _:
            yield PASSED
        case _ if (kind := action.removeprefix("say-")) in LISTS:
            yield (kind, *targets)


def unordered(facts: Iterable[Fact]) -> set[Fact]:
    """Facts in a form that doesn't depend on the order in which anybody tapped or named the players."""
    return {fact if fact[0] == "card" else (fact[0], *sorted(fact[1:])) for fact in facts if fact != PASSED}


def swap_in(seat: str, fact: Fact) -> tuple[str, str] | None:
    """The two places whose cards changed, if the fact tells of a swap."""
    if fact[0] == "swapped":
        return fact[1], fact[2]
    return (seat, fact[1]) if fact[0] == "swapped-own" else None


def last_known(seat: str, dealt: str, facts: Sequence[Fact]) -> dict[str, str | None]:
    """Where a player last knew each card to be, going by their own night alone."""
    known: dict[str, str | None] = {seat: dealt}
    for fact in facts:
        if fact[0] == "card":
            known[fact[1]] = fact[2]
        elif fact[0] in ("you-copied", "you-turned"):
            known[seat] = fact[1]
        elif swap := swap_in(seat, fact):
            here, there = swap
            known[here], known[there] = known.get(there), known.get(here)
    return known
