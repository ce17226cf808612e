"""What Manor's moderator can do with cards and roles."""

from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, PUBLIC
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.manor import facts
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CARRIES, FACE_UP, HOLDER
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import announce_and_note, living
from moonmoot.rules.many_nights.roles import grants


def tools(rules: Parts, game: Game) -> tuple[Choice, ...]:
    face_down = tuple(card for card in CARDS if not game.get(FACE_UP, card))
    unshown = tuple(seat for seat in living(game) if not game.get(HOLDER, game.get(CARD, seat)))
    choices = (
        Choice("turn-up", face_down, 1, 1, aside=True, table="cards", kind="tool"),
        Choice("show-card", unshown, 1, 1, aside=True, kind="tool"),
        grants.grant_tool(rules, game),
    )
    return tuple(choice for choice in choices if choice.options)


def use_tool(rules: Parts, game: Game, answer: Answer) -> None:
    match answer:
        case Answer("turn-up", (card,)):
            game.mark(FACE_UP, card, game.get(CARRIES, card))
            announce_and_note(game, facts.CARD_CARRIES(card, game.get(CARRIES, card)))
        case Answer("show-card", (seat,)):
            announce_and_note(game, facts.CARD_SHOWN(seat, show_card(game, seat)), seat)
        case _:
            grants.grant(rules, game, answer)


def show_card(game: Game, seat: str) -> str:
    card = game.get(CARD, seat)
    game.disclose(CARD, seat, PUBLIC)
    game.mark(HOLDER, card, seat)
    return card
