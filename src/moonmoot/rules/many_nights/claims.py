"""Claims by day. What is on offer follows from public things alone, so it is the same whatever one's role."""

from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.claims import (
    ASK_ROLE,
    ASK_SUSPECT,
    SAY_ROLE,
    SAY_SUSPECT,
    make_claim,
    renew_claims,
)
from moonmoot.rules.many_nights.marks import ASKED, SUSPECTS
from moonmoot.rules.many_nights.table import others

SAY_VISIT, SAY_UNSURE = "say-visit", "say-unsure"

_ANSWERS = {SAY_ROLE: ASK_ROLE, SAY_UNSURE: ASK_ROLE, SAY_SUSPECT: ASK_SUSPECT}


def about_a_visit(game: Game, seat: str) -> Choice:
    """A visitor, and then whom they visited, who may have died of it."""
    return Choice(SAY_VISIT, others(game, seat), 1, 1, then=game.state.seats, aside=True, kind="claim")


def open_talk(game: Game) -> None:
    renew_claims(game)
    game.clear(ASKED)
    game.clear(SUSPECTS)


def speak(game: Game, seat: str, claim: Answer) -> None:
    make_claim(game, seat, claim)
    still_open = tuple(it for it in game.get(ASKED, seat) if it != _ANSWERS.get(claim.action))
    game.update(ASKED, seat, still_open)
    if claim.action == SAY_SUSPECT:
        game.update(SUSPECTS, seat, claim.targets[0])
    elif claim.action in _ANSWERS.values():
        (asked,) = claim.targets
        game.update(ASKED, asked, tuple(dict.fromkeys((*game.get(ASKED, asked), claim.action))))
