"""What Manor's moderator can do with cards and roles."""

from moonmoot.engine.facts import Refusal
from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, DEAD, ROLE
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.changes import is_told, show_card, take_role, tell_role
from moonmoot.rules.manor.marks import CARRIES, FACE_UP, GRANTED, HOLDER
from moonmoot.rules.manor.roles import ROLES
from moonmoot.rules.many_nights.marks import KNOWN
from moonmoot.rules.many_nights.table import living, note, proclaim


def tools(game: Game) -> tuple[Choice, ...]:
    face_down = tuple(card for card in CARDS if not game.get(FACE_UP, card))
    unshown = tuple(seat for seat in living(game) if not game.get(HOLDER, game.get(CARD, seat)))
    choices = (
        Choice("turn-up", face_down, 1, 1, aside=True, table="cards"),
        Choice("show-card", unshown, 1, 1, aside=True),
        Choice("grant", tuple(ROLES), 1, 1, then=living(game), aside=True, table="roles"),
    )
    return tuple(choice for choice in choices if choice.options)


def _turn_up(game: Game, answer: Answer) -> None:
    (card,) = answer.targets
    game.mark(FACE_UP, card, game.get(CARRIES, card))
    proclaim(game, ("card-carries", card, game.get(CARRIES, card)))


def _show_card(game: Game, answer: Answer) -> None:
    (seat,) = answer.targets
    proclaim(game, ("card-shown", seat, show_card(game, seat)), seat)


def _grant(game: Game, answer: Answer) -> None:
    role, seat = answer.targets
    for other in living(game):
        if ROLES[role].unique and other != seat and role in (game.get(GRANTED, other), game.get(ROLE, other)):
            raise Refusal("role-is-held", other, role)
    game.mark(GRANTED, seat, role)


TOOLS = {"turn-up": _turn_up, "show-card": _show_card, "grant": _grant}


def hand_over_grants(game: Game) -> None:
    """A grant waits for the night or the day to end, so that no order changes its meaning."""
    for seat, role in game.state.all(GRANTED).items():
        if game.get(DEAD, seat):
            continue
        note(game, ("granted", seat, role), seat)
        take_role(game, seat, ROLES[role], ROLES[role].uses)
        if game.get(KNOWN, seat) and not is_told(game, seat):
            tell_role(game, seat)
    game.clear(GRANTED)
