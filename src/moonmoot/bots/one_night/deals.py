"""Deals that roughly fit the evidence, found by shuffling two cards at a time (a Metropolis walk).

The walk's score is quick and rough: it follows only the swaps that somebody has owned up to. `worlds` plays
each deal's night out in full, and corrects for the difference.
"""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from moonmoot.bots.one_night.evidence import Evidence
from moonmoot.bots.one_night.hints import COPIERS, GIVEAWAYS, LISTS, MAY_TURN
from moonmoot.bots.one_night.honesty import BLUFFS, CONFESSES, chance_of_lie
from moonmoot.bots.one_night.testimony import Testimony, swap_in
from moonmoot.engine.chance import Chance
from moonmoot.rules.one_night.role import VILLAGE, Trait
from moonmoot.rules.one_night.roles import ACTS, ROLES
from moonmoot.rules.one_night.roles.wolves import WEREWOLF

_STEPS_A_PLACE = 4
_WARM_UP = 8
"""Deals that are thrown away before the first is used."""
_TURNED = 0.3
_UNEXPLAINED = 0.06
"""That a true sighting doesn't fit the deal, because of a swap that nobody has mentioned."""
_RULED_OUT = 1e-6
_TOKEN_FOR_A_CLAIM, _TOKEN_FOR_A_GUESS = 8, 1.5
"""How much a token counts: on a silent player it is probably what they said aloud."""

_Moment = tuple[int, int]


class _Swap(NamedTuple):
    speaker: str
    role: str
    here: str
    there: str


class _Sighting(NamedTuple):
    """If the speaker was dealt the role, then after those of `swaps` that are true, `place` held a `face`."""

    speaker: str
    role: str
    place: str
    faces: frozenset[str]
    swaps: tuple[_Swap, ...] = ()
    """The last one first."""

    def fit(self, deal: dict[str, str]) -> float:
        speaker, role, place, faces, swaps = self
        if deal[speaker] != role:
            return 1
        for mover, claimed, here, there in swaps:
            if deal[mover] == claimed:
                place = there if place == here else here if place == there else place
        return 1 if deal[place] in faces else _UNEXPLAINED

    @property
    def depends_on(self) -> set[str]:
        return {self.speaker, self.place}.union(*((it.speaker, it.here, it.there) for it in self.swaps))


def likely_deals(evidence: Evidence, chance: Chance) -> Iterator[tuple[dict[str, str], float]]:
    """Deals without end, each with the part of its score that stands in for playing the night."""
    deal = _first_deal(evidence, chance)
    said = {it.seat: _odds_of_claim(it, evidence.deck) for it in evidence.heard}
    odds = {place: _prior(evidence, place, said.get(place)) for place in deal}
    sightings = list(_sightings(evidence))
    needs = [sighting.depends_on for sighting in sightings]
    touching = {place: {n for n, places in enumerate(needs) if place in places} for place in deal}
    fits = [sighting.fit(deal) for sighting in sightings]

    # Cards are drawn by number, not by place, so that a step is as likely as the step back.
    lies_at = [place for place in (*evidence.seats, *evidence.centre[:3]) if place != evidence.own.seat]
    cards = range(len(lies_at))
    restless = [*cards, *(card for card in cards for _ in range(4) if _may_lie(deal[lies_at[card]]))]
    pairs = [(one, other) for one in restless for other in cards if one != other]
    steps, draw = _STEPS_A_PLACE * len(deal), chance.random
    length = steps * _WARM_UP
    while True:
        for one, other in chance.choices(pairs, k=length):
            here, there = lies_at[one], lies_at[other]
            mine, yours, at_here, at_there = deal[here], deal[there], odds[here], odds[there]
            if mine == yours or draw() * at_here[mine] * at_there[yours] > at_here[yours] * at_there[mine]:
                continue
            deal[here], deal[there] = yours, mine
            gain, changed = 1.0, []
            for number in touching[here] | touching[there]:
                if (fit := sightings[number].fit(deal)) != fits[number]:
                    gain *= fit / fits[number]
                    changed.append((number, fit))
            if gain < 1 and draw() > gain:
                deal[here], deal[there] = mine, yours
                continue
            lies_at[one], lies_at[other] = there, here
            for number, fit in changed:
                fits[number] = fit
        yield dict(deal), prod(fits) * prod(claim[deal[seat]] for seat, claim in said.items())
        length = steps


def _first_deal(evidence: Evidence, chance: Chance) -> dict[str, str]:
    """Everybody is what they say, as far as the cards go round."""
    left, dealt = chance.sample(evidence.deck, len(evidence.deck)), {}
    for seat, role, _ in (evidence.own, *chance.sample(evidence.heard, len(evidence.heard))):
        if role in left:
            left.remove(role)
            dealt[seat] = role
    places = (*evidence.seats, *evidence.centre)
    return {place: dealt.get(place) or (left.pop() if left else WEREWOLF.id) for place in places}


def _may_lie(role: str) -> bool:
    return ROLES[role].team != VILLAGE or role in MAY_TURN


def _odds_of_claim(testimony: Testimony, deck: tuple[str, ...]) -> dict[str, float]:
    """For each role, the chance that somebody who was dealt it tells this story."""
    lie = chance_of_lie(testimony, deck)
    odds = {role: lie * (_TURNED if role in MAY_TURN else 1 if _may_lie(role) else BLUFFS) for role in deck}
    return odds | {testimony.role: CONFESSES if testimony.has_cause_to_lie() else 1}


def _prior(evidence: Evidence, place: str, claim: dict[str, float] | None) -> dict[str, float]:
    odds = dict(claim or dict.fromkeys(evidence.deck, 1.0))
    silent = claim is None and place in evidence.seats
    for role in (role for at, role in evidence.tokens if at == place and role in odds):
        odds[role] *= _TOKEN_FOR_A_CLAIM if silent and ROLES[role].team == VILLAGE else _TOKEN_FOR_A_GUESS
    for kind, *listed in evidence.own.facts if place in evidence.seats else ():
        if trait := LISTS.get(kind):
            for role in odds.keys() - _could_be(evidence.deck, trait, listed=place in listed):
                odds[role] *= _RULED_OUT
        elif kind in GIVEAWAYS and place in listed:
            for role in odds.keys() - COPIERS - {GIVEAWAYS[kind]}:
                odds[role] *= _RULED_OUT
    return odds


def _could_be(deck: tuple[str, ...], trait: Trait, *, listed: bool) -> frozenset[str]:
    return frozenset(role for role in deck if (trait in ROLES[role].traits) == listed) | COPIERS


def _moments(testimony: Testimony) -> Iterator[_Moment]:
    """When in the night each of its facts was learned."""
    role = ROLES[testimony.role]
    for number, fact in enumerate(testimony.facts):
        if fact[0] == "you-copied":
            copied = ROLES[fact[1]]
            if not (Trait.COPIES_AT_ONCE in role.traits and any(act.at_once for act in copied.acts)):
                role = copied
        yield ACTS.index(role.acts[-1]) if role.acts else 0, number


def _sightings(evidence: Evidence) -> Iterator[_Sighting]:
    own, swaps = evidence.own, list[_Swap]()

    def sighting(speaker: Testimony, place: str, face: str) -> _Sighting:
        reach, relevant = {place}, []
        for swap in reversed(swaps):
            if swap.here in reach or swap.there in reach:
                reach |= {swap.here, swap.there}
                relevant.append(swap)
        return _Sighting(speaker.seat, speaker.role, place, frozenset([face]), tuple(relevant))

    told = [
        (*entry, it) for it in (own, *evidence.heard) for entry in zip(_moments(it), it.facts, strict=True)
    ]
    for _, fact, speaker in sorted(told):
        if fact[0] == "card":
            yield sighting(speaker, fact[1], fact[2])
        elif places := swap_in(speaker.seat, fact):
            swaps.append(_Swap(speaker.seat, speaker.role, *places))
        elif (trait := LISTS.get(fact[0])) and speaker is not own:
            rivals = [it.seat for it in (own, *evidence.heard) if trait in ROLES[it.role].traits]
            for seat in dict.fromkeys((*fact[1:], *rivals)):
                if seat != speaker.seat:
                    faces = _could_be(evidence.deck, trait, listed=seat in fact[1:])
                    yield _Sighting(speaker.seat, speaker.role, seat, faces)
    for place, face in evidence.face_up:
        yield sighting(own, place, face)
