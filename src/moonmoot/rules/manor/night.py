"""The night's orders: the same for everybody who has not been told their role."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, TABLE, TEAM
from moonmoot.engine.prompts import Answer, Choice, one_of
from moonmoot.rules.manor.gather import GATHER
from moonmoot.rules.manor.options import ManorOptions
from moonmoot.rules.manor.roles import INDEPENDENT, SERIAL_KILLER, role_of
from moonmoot.rules.many_nights.marks import FORCED, KNOWN, MESSAGE, ORDER, USES
from moonmoot.rules.many_nights.orders import Orders
from moonmoot.rules.many_nights.period import Question
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.table import PASS, WOLVES, is_wolf, living, note, on_team, others, prey
from moonmoot.rules.many_nights.verbs import PACK_ATTACK

LONGEST_MESSAGE = 500


def orders(game: Game, seat: str) -> Question:
    target, idle = one_of("target", others(game, seat)), (Choice("gather"), Choice(PASS))
    if is_wolf(game, seat):
        return Question(("wolf-order",), (one_of("kill", prey(game)), target, *idle))
    if _must_kill(game, seat):
        return Question(("killer-order",), (target, Choice(PASS)))
    return Question(("order",), (target, *idle))


def power(game: Game, seat: str, action: str) -> Power | None:
    if action != "target":
        return {"kill": PACK_ATTACK, "gather": GATHER}.get(action)
    own = role_of(game, seat).power
    return None if own and own.spends and not game.get(USES, seat) else own


def _must_kill(game: Game, seat: str) -> bool:
    return game.get(KNOWN, seat) == SERIAL_KILLER.id and game.get(TEAM, seat) == INDEPENDENT


class ManorNight(Orders[ManorOptions]):
    def question(self, game: Game, seat: str) -> Question | None:
        if game.get(DEAD, seat):
            return Question(("haunt",), (Choice("message", aside=True, text=LONGEST_MESSAGE),))
        return super().question(game, seat)

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        if game.get(DEAD, seat):
            game.mark(MESSAGE, TABLE, answer.text)
        else:
            super().answered(game, seat, answer)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        if answer.action == "gather" and _must_kill(game, seat):
            return ("killer-must-kill",)
        if answer.action == "kill" and not is_wolf(game, seat):
            return ("only-wolves-kill",)
        return None

    def force(self, game: Game) -> None:
        if self.rules.settings(game).missed_kill == "none":
            return
        given, pack = game.state.all(ORDER), on_team(game, WOLVES)
        if pack and not any(order[0] == "kill" for order in given.values()):
            wolf = game.chance.choice([wolf for wolf in pack if wolf not in given] or pack)
            _force(game, wolf, "kill", prey(game))
        for seat in living(game):
            if _must_kill(game, seat) and seat not in given:
                _force(game, seat, "target", others(game, seat))


def _force(game: Game, seat: str, action: str, targets: tuple[str, ...]) -> None:
    if targets:
        target = game.chance.choice(targets)
        game.mark(FORCED, seat, (action, target))
        game.tell(seat, ("forced-kill", target))
        note(game, ("was-forced", seat, target), seat, target)
