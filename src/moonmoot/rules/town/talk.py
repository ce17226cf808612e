"""Who may speak and hear, phase by phase."""

from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD
from moonmoot.rules.many_nights.marks import FLOOR, STANDS
from moonmoot.rules.many_nights.period import Talk
from moonmoot.rules.many_nights.table import GRAVEYARD
from moonmoot.rules.town.day import SQUARE, Discussion
from moonmoot.rules.town.roles import role_of

MEETING = "meeting"
QUESTIONS = "questions"


def talk(game: Game, seat: str) -> Talk:
    phase = game.state.phase
    if game.get(DEAD, seat):
        return Talk((GRAVEYARD, SQUARE) if phase.name == Discussion.name else (GRAVEYARD,), (GRAVEYARD,))
    if phase.sky == "night":
        role = role_of(game, seat)
        meeting = (role.meets,) if role.meets else ()
        return Talk(meeting, meeting, meeting if role.unnamed else ())
    if place := game.get(STANDS, seat):
        here = (SQUARE if place == SQUARE else f"house-{place}",)
        return Talk(here, here)
    return Talk(speaks=(MEETING if game.get(FLOOR) in ("", seat) else QUESTIONS,))
