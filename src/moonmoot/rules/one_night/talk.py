"""The talk: claims, a shared board of tokens, and asking to go to the vote."""

from collections.abc import Iterator

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.claims import SAY_ROLE, about_places, about_role, common_claims, is_claim, make_claim
from moonmoot.rules.marks import CLAIMED, DEALT, READY
from moonmoot.rules.one_night.marks import CENTRE, CLAIMS
from moonmoot.rules.one_night.roles import ROLES

MOST_TOKENS = 3
"""On one card. A further token takes the place of the oldest."""

_ONLY_WITH = {
    "say-copied": {"copycat", "doppelganger"},
    "say-robbed": {"robber"},
    "say-masons": {"mason"},
    "say-seers": {"beholder"},
    "say-stirred": {"aura-seer"},
    "say-tanners": {"apprentice-tanner"},
    "say-traded": {"drunk", "gremlin", "witch"},
}
"""Claims that would only be clutter in a deck with none of these cards."""


def open_talk(game: Game, minutes: int | None) -> None:
    game.open("talk", "day", ("dawn",), seconds=minutes and minutes * 60)
    seats, centre = game.state.seats, game.get(CENTRE)
    in_play = set(game.state.all(DEALT).values())  # the deck and the spare wolf, which are both public
    roles = tuple(role for role in ROLES if role in in_play)
    board = (
        Choice("skip"),
        Choice("stay", aside=True),
        Choice("claim", roles, 1, 1, seats + centre, aside=True, table="roles"),
        Choice("unclaim", roles, 1, 1, seats + centre, aside=True, table="roles"),
    )
    useless = {action for action, cards in _ONLY_WITH.items() if cards.isdisjoint(roles)}
    for seat in seats:
        claims = _claims(roles, tuple(other for other in seats if other != seat), centre)
        choices = (*board, *(claim for claim in claims if claim.action not in useless))
        game.ask(seat, ("talk",), choices, changeable=True)


def _claims(roles: tuple[str, ...], others: tuple[str, ...], centre: tuple[str, ...]) -> Iterator[Choice]:
    elsewhere = others + centre
    say_role, *opinions = common_claims(roles, others)
    yield say_role
    yield about_role("say-saw", roles, elsewhere)
    yield about_role("say-holds", roles)
    yield about_role("say-robbed", roles, others)
    yield about_role("say-copied", roles, elsewhere)
    yield about_places("say-swapped", elsewhere, 2, 2)
    yield about_places("say-traded", elsewhere)
    for action in ("say-masons", "say-seers", "say-stirred", "say-tanners", "say-wolves"):
        yield about_places(action, others, 0, len(others))
    yield Choice("say-passed", aside=True, kind="claim")
    yield Choice("say-peace", aside=True, kind="claim")
    yield from opinions


def talked(game: Game, seat: str, answer: Answer) -> None:
    match answer:
        case Answer("skip"):
            show_ready(game, seat, answer)
        case Answer("stay") if seat in game.state.answers:
            game.withdraw_answer(seat)
            game.mark(READY, seat, None)
        case Answer("claim", (role, place)) if role not in game.get(CLAIMS, place):
            game.mark(CLAIMS, place, (*game.get(CLAIMS, place), role)[-MOST_TOKENS:])
        case Answer("unclaim", (role, place)) if role in game.get(CLAIMS, place):
            kept = tuple(token for token in game.get(CLAIMS, place) if token != role)
            game.mark(CLAIMS, place, kept or None)
        case Answer(action) if is_claim(action):
            if action == SAY_ROLE:
                _move_own_token(game, seat, answer.targets[0])
            make_claim(game, seat, answer)


def _move_own_token(game: Game, seat: str, role: str) -> None:
    """The new claim's token takes the place of the last one's or, on a full card, of the oldest."""
    kept = [token for token in game.get(CLAIMS, seat) if token not in (role, game.get(CLAIMED, seat))]
    game.update(CLAIMS, seat, (*kept, role)[-MOST_TOKENS:])


def show_ready(game: Game, seat: str, answer: Answer) -> None:
    if not game.get(READY, seat):
        game.mark(READY, seat, True)
