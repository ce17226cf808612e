"""Structured claims: things said with a few taps, true or not, in a form that bots can read.

A claim is an `aside` choice of a talk's prompt. Making it announces the fact
`(<action>.<wording>, speaker, target…)`, so a game adds a kind of claim with a choice and its sentences.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from moonmoot.engine.events import Told
from moonmoot.engine.facts import Fact, FactKind, FieldsT
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules import facts
from moonmoot.rules.marks import CLAIMED, SAID

MOST_CLAIMS = 24
"""How many claims one player can make in one talk."""
WORDINGS = 4
"""How many sentences the catalogue has for each kind of claim."""

SAY_ROLE, SAY_SUSPECT, SAY_TRUST = facts.SAY_ROLE.name, facts.SAY_SUSPECT.name, facts.SAY_TRUST.name
ASK_ROLE, ASK_SUSPECT = facts.ASK_ROLE.name, facts.ASK_SUSPECT.name


class Claim(NamedTuple):
    speaker: str
    action: str
    targets: tuple[str, ...]
    day: int = 1

    def read(self, kind: FactKind[..., FieldsT]) -> FieldsT:
        return kind.read((self.action, self.speaker, *self.targets))


def about_places(action: str, places: tuple[str, ...], fewest: int = 1, most: int = 1) -> Choice:
    return Choice(action, places, fewest, min(most, len(places)), aside=True, kind="claim")


def about_role(action: str, roles: tuple[str, ...], then: tuple[str, ...] = ()) -> Choice:
    return Choice(action, roles, 1, 1, then=then, aside=True, table="roles", kind="claim")


def common_claims(roles: tuple[str, ...], others: tuple[str, ...]) -> tuple[Choice, ...]:
    """What a player can say in every game, given the roles that may be in it and the other living players."""
    about_others = (SAY_SUSPECT, SAY_TRUST, ASK_ROLE, ASK_SUSPECT)
    return (about_role(SAY_ROLE, roles), *(about_places(action, others) for action in about_others))


def is_claim(action: str) -> bool:
    return action.startswith(("say-", "ask-"))


def make_claim(game: Game, seat: str, answer: Answer) -> None:
    game.mark(SAID, seat, game.get(SAID, seat) + 1)
    if game.get(SAID, seat) >= MOST_CLAIMS:
        prompt = game.state.prompts[seat]
        rest = (choice for choice in prompt.choices if not is_claim(choice.action))
        game.ask(seat, prompt.task, rest, changeable=prompt.changeable)
    if answer.action == SAY_ROLE:
        game.update(CLAIMED, seat, answer.targets[0])
    # The wording is chosen from public things alone, so that it gives nothing away.
    public = (seat, *answer.targets, str(sum(game.state.all(SAID).values())), str(game.state.phase.serial))
    wording = crc32(" ".join(public).encode()) // 256 % WORDINGS + 1
    game.announce((f"{answer.action}.{wording}", seat, *answer.targets))


def claims_in(journal: Iterable[Told]) -> list[Claim]:
    return [claim for told in journal if (claim := claim_in(told.fact, told.day))]


@lru_cache(maxsize=4096)
def claim_in(fact: Fact, day: int) -> Claim | None:
    """The claim that a fact announces, if any. It is cached because bots reread the talk often."""
    return Claim(fact[1], fact[0].partition(".")[0], fact[2:], day) if is_claim(fact[0]) else None
