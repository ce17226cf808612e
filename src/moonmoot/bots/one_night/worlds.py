"""The nights that may have happened, each played through by the game's own rules and weighed."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from moonmoot.bots.one_night.deals import likely_deals
from moonmoot.bots.one_night.evidence import Evidence
from moonmoot.bots.one_night.hints import OWN_PICKS
from moonmoot.bots.one_night.honesty import BLUFFS, CONFESSES, chance_of_lie
from moonmoot.bots.one_night.testimony import PASSED, Testimony, swap_in, unordered
from moonmoot.engine.chance import Chance, random_answer
from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night.night import CHOSEN, Night, Waking
from moonmoot.rules.one_night.role import Role
from moonmoot.rules.one_night.roles import ACTS, ROLES

WORLDS = 22
"""How many nights that fit its own a bot looks for. It gives up after `_PATIENCE` times as many tries."""
_PATIENCE = 2
_IMPOSSIBLE = 1e-4
_HEAVIEST = 4
"""A lucky night counts for no more than this many ordinary ones."""


class World(NamedTuple):
    weight: float
    dealt: dict[str, str]
    final: dict[str, Role]
    """What each player's card counts as by morning."""
    own_facts: tuple[Fact, ...]


@lru_cache(maxsize=64)
def believed(evidence: Evidence) -> tuple[World, ...]:
    """Seeded by the evidence, so that a bot changes its policy only when it hears something new."""
    return imagine(evidence, Random(repr(evidence)), WORLDS, all_told=True)


def imagine(evidence: Evidence, chance: Chance, count: int, *, all_told: bool) -> tuple[World, ...]:
    """Their weights add up to 1. Unless `all_told`, the seat may have done more than its testimony says."""
    own = evidence.own
    acts = [act for act in ACTS if any(act in ROLES[role].acts for role in evidence.deck)]
    stories = {it.seat: _Story(it, evidence.deck) for it in (own, *evidence.heard)}
    worlds: list[World] = []
    for deal, rough in islice(likely_deals(evidence, chance), count * _PATIENCE):
        picks = _Picks(evidence.seats, stories, own.seat if all_told else None, chance)
        night = picks.night = Night(
            {place: ROLES[role] for place, role in deal.items()}, evidence.seats, picks
        )
        night.run(acts)
        weight, own_facts = 1 / rough, tuple(night.wakers[evidence.seats.index(own.seat)].facts)
        for waker in night.wakers:
            if waker.seat != own.seat and (story := stories.get(waker.seat)):
                weight *= story.chance(
                    Testimony(waker.seat, deal[waker.seat], tuple(waker.facts)), waker.role
                )
        misses = len(stories[own.seat].facts - unordered(own_facts))
        misses += sum(night.cards[place].face.id != face for place, face in evidence.face_up)
        final = {seat: night.cards[seat].counts_as for seat in evidence.seats}
        worlds.append(World(min(weight, _HEAVIEST) * _IMPOSSIBLE**misses, deal, final, own_facts))
        count -= not misses
        if not count:
            break
    total = sum(world.weight for world in worlds)
    return tuple(world._replace(weight=world.weight / total) for world in worlds)


def final_roles(worlds: tuple[World, ...], seat: str) -> dict[str, float]:
    odds: dict[str, float] = {}
    for world in worlds:
        role = world.final[seat].id
        odds[role] = odds.get(role, 0) + world.weight
    return odds


class _Story:
    """A testimony, made ready to be held against many nights."""

    def __init__(self, testimony: Testimony, deck: tuple[str, ...]) -> None:
        self.role = testimony.role
        self.facts = unordered(testimony.facts)
        self.passed = PASSED in testimony.facts
        self.lie = chance_of_lie(testimony, deck)
        self.picks = list(_possible_picks(testimony))

    def chance(self, truth: Testimony, acted_as: Role) -> float:
        """That a player whose night was this tells the story."""
        is_true = self.role in (truth.role, acted_as.id) and self.facts <= unordered(truth.facts)
        if truth.has_cause_to_lie():
            return max(CONFESSES, self.lie) if is_true else self.lie
        return 1 if is_true else BLUFFS * self.lie


def _possible_picks(testimony: Testimony) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Picks that could have led to each fact, with how many facts each would account for."""
    facts = testimony.facts
    for number, fact in enumerate(facts, 1):
        if swap := swap_in(testimony.seat, fact):
            yield from ((number, pick) for pick in (swap, swap[1:], swap[:1]))
        elif fact[0] in OWN_PICKS:
            yield number, fact[1:]
        elif fact[0] == "card":
            if number < len(facts) and facts[number][0] == "card":
                yield number + 1, (fact[1], facts[number][1])
            yield number, (fact[1],)


class _Picks(Mapping[str, tuple[str, ...]]):
    """Made as the night asks for them: what a truthful player said, and otherwise at random."""

    night: Night

    def __init__(
        self, seats: tuple[str, ...], stories: dict[str, _Story], all_told: str | None, chance: Chance
    ) -> None:
        self._seats, self._stories, self._all_told, self._chance = seats, stories, all_told, chance
        self._made: dict[str, tuple[str, ...]] = {}
        self._accounted_for: dict[str, int] = {}

    def __getitem__(self, key: str) -> tuple[str, ...]:
        self._made[key] = (CHOSEN, *self._pick(self.night.wakings[-1]))
        return self._made[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._made)

    def __len__(self) -> int:
        return len(self._made)

    def _pick(self, waking: Waking) -> tuple[str, ...]:
        seat, story = waking.seat, self._stories.get(waking.seat)
        waker = self.night.wakers[self._seats.index(seat)]
        if story and story.role in (waker.dealt.face.id, waker.role.id):
            done = self._accounted_for.get(seat, 0)
            for number, pick in story.picks:
                for choice in waking.choices if number > done else ():
                    if len(set(pick)) == len(pick) <= choice.max and set(pick) <= set(choice.options):
                        self._accounted_for[seat] = number
                        # A story may be half told, as by a Seer who has named one centre card.
                        rest = [option for option in choice.options if option not in pick]
                        return (*pick, *self._chance.sample(rest, max(0, choice.min - len(pick))))
            if seat == self._all_told or (story.passed and not waking.slot.act.must):
                return ()
        return random_answer(waking.choices, self._chance).targets
