"""The night's orders. Whoever has nothing to do makes a cover pick."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights.marks import NIGHTS
from moonmoot.rules.many_nights.orders import COVER, Orders
from moonmoot.rules.many_nights.period import Question
from moonmoot.rules.many_nights.table import PASS, others
from moonmoot.rules.town.options import TownOptions
from moonmoot.rules.town.roles import role_of


def orders(game: Game, seat: str) -> Question:
    role = role_of(game, seat)
    if moves := [move for move in role.moves if not move.why_not(game, seat)]:
        task = "-or-".join(move.action for move in moves)
        return Question((task,), (*(move.choice(game, seat) for move in moves), Choice(PASS)))
    cover = Choice(COVER, others(game, seat), 1, 1, cover=True)
    return Question((COVER,), (cover, Choice(PASS, cover=True)))


class TownNight(Orders[TownOptions]):
    def seconds(self, game: Game) -> int:
        """The first night is doubled, since everybody has a card to read as well."""
        return super().seconds(game) * (2 if game.get(NIGHTS) == 1 else 1)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        move = role_of(game, seat).move(answer.action)
        return move.why_not(game, seat) if move else None
