"""Collects everything that a view says about the night into one value."""

from collections.abc import Iterable
from typing import NamedTuple

from moonmoot.bots.one_night.hints import IMPLIED_ROLES
from moonmoot.bots.one_night.testimony import Testimony, facts_claimed
from moonmoot.engine.facts import Fact
from moonmoot.engine.view import View
from moonmoot.rules.claims import Claim, claims_in
from moonmoot.rules.facts import SAY_ROLE
from moonmoot.rules.marks import CLAIMED, DEALT, DECK
from moonmoot.rules.one_night.marks import CENTRE, CLAIMS, REVEALED

_MOST_FACTS = 6
"""Only this many of a player's claimed facts are kept, since no night teaches more."""


class Evidence(NamedTuple):
    deck: tuple[str, ...]
    seats: tuple[str, ...]
    centre: tuple[str, ...]
    own: Testimony
    """The bot's own night, which it takes as certain."""
    heard: tuple[Testimony, ...]
    face_up: tuple[tuple[str, str], ...]
    tokens: tuple[tuple[str, str], ...]
    """The place and role of each token, except for tokens that a claim put there."""


def own_night(view: View) -> Testimony:
    me = view.seat or ""
    return Testimony(me, view.get(DEALT, me), tuple(told.fact for told in view.journal if told.seat == me))


def evidence_in(view: View) -> Evidence:
    claims = claims_in(view.journal)
    heard = (testimony_of(view, seat, claims) for seat in view.seats if seat != view.seat)
    tokens = ((place, role) for place, roles in view.all(CLAIMS).items() for role in roles)
    return Evidence(
        view.get(DECK),
        view.seats,
        view.get(CENTRE),
        own_night(view),
        tuple(testimony for testimony in heard if testimony),
        tuple(view.all(REVEALED).items()),
        tuple(sorted((place, role) for place, role in tokens if role != view.get(CLAIMED, place))),
    )


def testimony_of(view: View, seat: str, claims: Iterable[Claim]) -> Testimony | None:
    """A seat's account as it now stands. A player who claims a new role starts a new account."""
    role = implied = ""
    facts: dict[Fact, None] = {}
    for claim in (claim for claim in claims if claim.speaker == seat):
        if claim.action == SAY_ROLE.name:
            earlier, role = role, claim.read(SAY_ROLE).role
            if earlier not in ("", role):
                facts.clear()
        implied = implied or IMPLIED_ROLES.get(claim.action, "")
        facts.update(dict.fromkeys(facts_claimed(claim)))
    if facts and not role:
        role = next((it for it in (*view.get(CLAIMS, seat)[::-1], implied) if it in view.get(DECK)), "")
    return Testimony(seat, role, tuple(facts)[-_MOST_FACTS:]) if role else None
