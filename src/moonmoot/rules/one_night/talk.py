"""The talk: a shared board of claims, and asking to go to the vote."""

from moonmoot.engine.events import EVERYBODY
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.one_night.marks import CENTRE, CLAIMS, DECK, READY

MOST_TOKENS = 3
"""On one card. A further token takes the place of the oldest."""


def open_talk(game: Game, minutes: int | None) -> None:
    game.open("talk", "day", ("dawn",), seconds=minutes and minutes * 60)
    roles, places = tuple(dict.fromkeys(game.get(DECK))), game.state.seats + game.get(CENTRE)
    choices = (
        Choice("skip"),
        Choice("stay", aside=True),
        Choice("claim", roles, 1, 1, then=places, aside=True, table="roles"),
        Choice("unclaim", roles, 1, 1, then=places, aside=True, table="roles"),
    )
    for seat in game.state.seats:
        game.ask(seat, ("talk",), choices, changeable=True)


def talked(game: Game, seat: str, answer: Answer) -> None:
    match answer:
        case Answer("skip"):
            show_ready(game, seat, answer)
        case Answer("stay") if seat in game.state.answers:
            game.withdraw_answer(seat)
            game.mark(READY, seat, None, EVERYBODY)
        case Answer("claim", (role, place)) if role not in game.get(CLAIMS, place):
            game.mark(CLAIMS, place, (*game.get(CLAIMS, place), role)[-MOST_TOKENS:], EVERYBODY)
        case Answer("unclaim", (role, place)) if role in game.get(CLAIMS, place):
            kept = tuple(token for token in game.get(CLAIMS, place) if token != role)
            game.mark(CLAIMS, place, kept or None, EVERYBODY)


def show_ready(game: Game, seat: str, answer: Answer) -> None:
    if not game.get(READY, seat):
        game.mark(READY, seat, True, EVERYBODY)


def clear_ready(game: Game) -> None:
    for seat in game.state.all(READY):
        game.mark(READY, seat, None, EVERYBODY)
