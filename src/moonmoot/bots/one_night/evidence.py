"""All that a view says about the night, as one value."""

from collections.abc import Iterable
from typing import NamedTuple

from moonmoot.bots.one_night.hints import IMPLIED_ROLES
from moonmoot.bots.one_night.testimony import Testimony, facts_claimed
from moonmoot.engine.facts import Fact
from moonmoot.engine.view import View
from moonmoot.rules.claims import SAY_ROLE, Claim, claims_in
from moonmoot.rules.marks import CLAIMED, DEALT, DECK
from moonmoot.rules.one_night.marks import CENTRE, CLAIMS, REVEALED

_MOST_FACTS = 6
"""No night teaches more, so this is all that is kept of somebody who goes on and on."""


class Evidence(NamedTuple):
    deck: tuple[str, ...]
    seats: tuple[str, ...]
    centre: tuple[str, ...]
    own: Testimony
    """Taken as certain."""
    heard: tuple[Testimony, ...]
    face_up: tuple[tuple[str, str], ...]
    tokens: tuple[tuple[str, str], ...]
    """Places and roles on the board, but for those that came with a claim."""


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
    """A seat's story as it now stands: one who claims a new role starts again."""
    role = implied = ""
    facts: dict[Fact, None] = {}
    for speaker, action, targets, _ in claims:
        if speaker != seat:
            continue
        if action == SAY_ROLE:
            if role not in ("", targets[0]):
                facts.clear()
            role = targets[0]
        implied = implied or IMPLIED_ROLES.get(action, "")
        facts.update(dict.fromkeys(facts_claimed(seat, action, targets)))
    if facts and not role:
        role = next((it for it in (*view.get(CLAIMS, seat)[::-1], implied) if it in view.get(DECK)), "")
    return Testimony(seat, role, tuple(facts)[-_MOST_FACTS:]) if role else None
