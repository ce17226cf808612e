"""The state of a played script, as the data that `resolve --json` prints."""

from typing import Any

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import CARD, DEAD, ROLE, TEAM
from moonmoot.engine.match import Match
from moonmoot.text.names import names_by_seat


def told(match: Match, seat: str | None) -> list[Fact]:
    """The facts that a seat was told in private, read from its own view. With no seat, the public ones."""
    return [entry.fact for entry in match.view(seat).journal if entry.seat == seat]


def report(match: Match) -> dict[str, Any]:
    state = match.state
    names = names_by_seat(state)
    cards = state.all(CARD)
    winners = state.ending.winners if state.ending else []

    def facts(seat: str | None) -> list[list[str]]:
        return [[kind, *(names.get(value, value) for value in values)] for kind, *values in told(match, seat)]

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
