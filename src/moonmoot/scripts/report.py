"""Reports how a played script came out, as data or in sentences."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import CARD, DEAD, ROLE, TEAM
from moonmoot.engine.match import Match
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import names_by_seat


def told(match: Match, seat: str | None) -> list[Fact]:
    """The facts that a seat was told in private, read from its own view. With no seat, the public ones."""
    return [entry.fact for entry in match.view(seat).journal if entry.seat == seat]


def report(match: Match) -> dict[str, Any]:
    """The data that `resolve --json` prints."""
    state = match.state
    names = names_by_seat(state)
    cards = state.all(CARD)
    winners = state.ending.winners if state.ending else []

    def facts(seat: str | None) -> list[list[str]]:
        return [[kind, *(names.get(it, it) for it in values)] for kind, *values in told(match, seat)]

    players = {
        name: {
            "role": state.get(ROLE, seat),
            "team": state.get(TEAM, seat),
            **({"card": cards[seat]} if seat in cards else {}),
            "learned": facts(seat),
        }
        for seat, name in names.items()
    }
    centre = [card for place, card in cards.items() if place not in names]
    return {
        "over": state.ending is not None,
        "winners": [name for seat, name in names.items() if seat in winners],
        "dead": [name for seat, name in names.items() if state.get(DEAD, seat)],
        "players": players,
        **({"centre": centre} if centre else {}),
        "announced": facts(None),
    }


def tell(match: Match, title: str) -> list[tuple[str, list[str]]]:
    """Each section's heading and lines, as plain text. Empty sections are left out."""
    return [(heading, lines) for heading, lines in _sections(match, title) if lines]


def _sections(match: Match, title: str) -> Iterator[tuple[str, list[str]]]:
    state, ending, say = match.state, match.state.ending, Catalogue.of(match.state).say

    def phrase(*fact: str) -> str:
        return say(fact, "scripts.story")

    deal = [phrase("place", *hand) for hand in ending.opening.items()] if ending else [phrase("unfinished")]
    yield phrase("title", title, state.rules), deal
    for chapter, scenes in groupby(ending.story if ending else state.story, lambda scene: scene.chapter):
        yield say(chapter), [say(scene.fact) for scene in scenes]
    yield phrase("announced"), [say(fact) for fact in told(match, None)]
    learned = {seat: " ".join(map(say, told(match, seat))) for seat in state.seats}
    yield phrase("learned"), [phrase("knows", seat, text) for seat, text in learned.items() if text]
    if ending is None:
        kinds = {place: "dead-place" if state.get(DEAD, place) else "place" for place in state.all(ROLE)}
        yield phrase("now"), [phrase(kind, place, state.get(ROLE, place)) for place, kind in kinds.items()]
        return
    yield say(ending.headline), [say(reason) for reason in ending.reasons]
    results = []
    for seat, verdict in ending.verdicts.items():
        kind = ("dead-" if verdict.dead else "") + ("won" if verdict.won else "lost")
        own_reason = "" if verdict.reason in ending.reasons else f" {say(verdict.reason)}"
        results.append(phrase(kind, seat, verdict.role) + own_reason)
    yield phrase("end"), results
