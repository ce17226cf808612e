"""What Manor's moderator can do with cards and roles."""

from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, DEAD, PUBLIC, ROLE
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.manor import facts
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CARRIES, FACE_UP, GRANTED, HOLDER
from moonmoot.rules.manor.roles import ROLES
from moonmoot.rules.many_nights.marks import KNOWN
from moonmoot.rules.many_nights.parts import Parts
from moonmoot.rules.many_nights.players import announce_and_note, living, note, others
from moonmoot.rules.many_nights.roles.changes import change_role, tell_current_role


def tools(game: Game) -> tuple[Choice, ...]:
    face_down = tuple(card for card in CARDS if not game.get(FACE_UP, card))
    unshown = tuple(seat for seat in living(game) if not game.get(HOLDER, game.get(CARD, seat)))
    choices = (
        Choice("turn-up", face_down, 1, 1, aside=True, table="cards", kind="tool"),
        Choice("show-card", unshown, 1, 1, aside=True, kind="tool"),
        Choice("grant", tuple(ROLES), 1, 1, then=living(game), aside=True, table="roles", kind="tool"),
    )
    return tuple(choice for choice in choices if choice.options)


def use_tool(game: Game, answer: Answer) -> None:
    match answer:
        case Answer("turn-up", (card,)):
            game.mark(FACE_UP, card, game.get(CARRIES, card))
            announce_and_note(game, facts.CARD_CARRIES(card, game.get(CARRIES, card)))
        case Answer("show-card", (seat,)):
            announce_and_note(game, facts.CARD_SHOWN(seat, show_card(game, seat)), seat)
        case Answer("grant", (role, seat)):
            for other in others(game, seat):
                if ROLES[role].unique and role in (game.get(GRANTED, other), game.get(ROLE, other)):
                    raise Refusal("role-is-held", other, role)
            game.mark(GRANTED, seat, role)


def show_card(game: Game, seat: str) -> str:
    card = game.get(CARD, seat)
    game.disclose(CARD, seat, PUBLIC)
    game.mark(HOLDER, card, seat)
    return card


def hand_over_grants(rules: Parts, game: Game) -> None:
    """A grant waits for the night or the day to end, so that no standing order changes its meaning."""
    for seat, role in game.state.all(GRANTED).items():
        if game.get(DEAD, seat):
            continue
        note(game, facts.GRANTED(seat, role), seat)
        change_role(rules, game, seat, ROLES[role], ROLES[role].uses)
        if game.get(KNOWN, seat) and not rules.night.is_told(game, seat):
            tell_current_role(rules, game, seat)
    game.clear(GRANTED)
