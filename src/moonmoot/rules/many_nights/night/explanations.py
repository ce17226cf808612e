"""What a player is told at dawn of an order that the moderator has amended."""

from moonmoot.engine.facts import Fact, as_learned
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.marks import AMENDED, EXPLANATION, FORCED, ORDER
from moonmoot.rules.many_nights.players import PASS, living, note

EXPLAIN, EXPLAIN_IN_WORDS = "explain", "explain-in-words"
_NOTHING, _CHANGED, _NEW_ORDER, _WORDS = "nothing", "changed", "new-order", "words"


def explaining(game: Game, longest: int) -> tuple[Choice, ...]:
    """The moderator's tools, once there is an order to explain."""
    if not (seats := _overruled(game)):
        return ()
    levels = (_NOTHING, _CHANGED, _NEW_ORDER)
    return (
        Choice(EXPLAIN, levels, 1, 1, then=seats, aside=True, table="explanations", kind="tool"),
        Choice(EXPLAIN_IN_WORDS, seats, 1, 1, aside=True, text=longest, kind="tool"),
    )


def choose_explanation(game: Game, answer: Answer) -> None:
    chosen = (_WORDS, answer.text) if answer.action == EXPLAIN_IN_WORDS else answer.targets[:1]
    game.mark(EXPLANATION, answer.targets[-1], chosen)


def explain_orders(game: Game) -> None:
    """Call it while the players' own orders are still marked."""
    for seat in _overruled(game):
        if fact := _explanation(game, seat):
            game.tell(seat, fact)
            note(game, as_learned(seat, fact), seat)


def _overruled(game: Game) -> tuple[str, ...]:
    """The players whose order is not the one that they gave."""
    amended, given = game.state.all(AMENDED), game.state.all(ORDER) | game.state.all(FORCED)
    return tuple(it for it in living(game) if it in amended and amended[it] != given.get(it, (PASS,)))


def _explanation(game: Game, seat: str) -> Fact | None:
    level, *words = game.get(EXPLANATION, seat) or (_CHANGED,)
    action, *targets = game.get(AMENDED, seat)
    if level == _WORDS:
        return facts.ORDER_EXPLAINED(*words)
    return {_CHANGED: facts.ORDER_CHANGED(), _NEW_ORDER: facts.ORDER_CHANGED_TO(action, targets)}.get(level)
