"""The night's phase, in which orders are given, and the orders that stand when it ends."""

from typing import TYPE_CHECKING, Any

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, ROLE, TABLE
from moonmoot.engine.prompts import Answer
from moonmoot.rules.many_nights.marks import AMENDED, FORCED, NIGHTS, ORDER, SEED
from moonmoot.rules.many_nights.night import Deed, Night
from moonmoot.rules.many_nights.period import Period, Question, SettingsT
from moonmoot.rules.many_nights.resolver import resolve
from moonmoot.rules.many_nights.role import spend
from moonmoot.rules.many_nights.table import PASS, living, note

if TYPE_CHECKING:
    from moonmoot.rules.many_nights.ruleset import ManyNights

COVER = "cover"


class Orders(Period[SettingsT]):
    """It runs to its deadline: closing early would say that everybody had acted."""

    name = "night"

    def open(self, game: Game) -> None:
        number = game.get(NIGHTS) + 1
        game.mark(NIGHTS, TABLE, number)
        seconds = self.seconds(game)
        game.open(self.name, "night", ("night", str(number)), seconds=seconds, quiet=True, day=number)

    def seconds(self, game: Game) -> int:
        return self.rules.settings(game).night_seconds

    def question(self, game: Game, seat: str) -> Question | None:
        return None if game.get(DEAD, seat) else self.rules.orders(game, seat)

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        order = () if answer.action in (PASS, COVER) else (answer.action, *answer.targets)
        for wolf in displaced(self.rules, game, seat, answer):
            game.withdraw_answer(wolf)
            show_order(game, wolf, ())
        show_order(game, seat, order)

    def recount(self, game: Game) -> None:
        for seat in game.state.all(ORDER):
            if seat not in game.state.answers:
                show_order(game, seat, ())

    def force(self, game: Game) -> None:
        """Give the orders that somebody had to give and didn't."""

    def close(self, game: Game) -> None:
        for seat, order in standing(self.rules, game).items():
            game.tell(seat, ("order", *order))
        self.force(game)
        game.mark(SEED, TABLE, f"{game.chance.getrandbits(128):x}")
        self.rules.after_orders(game)


def show_order(game: Game, seat: str, order: Fact) -> None:
    game.update(ORDER, seat, order)


def displaced(rules: "ManyNights[Any]", game: Game, seat: str, answer: Answer) -> list[str]:
    """The wolves whose order for the pack this one replaces."""

    def is_for_pack(actor: str, action: str) -> bool:
        power = rules.power(game, actor, action)
        return power is not None and power.for_pack

    if not is_for_pack(seat, answer.action):
        return []
    return [
        wolf for wolf, order in standing(rules, game).items() if wolf != seat and is_for_pack(wolf, order[0])
    ]


def standing(rules: "ManyNights[Any]", game: Game) -> dict[str, Fact]:
    """The orders that count, in seat order. One that names a player who has been removed does not."""
    given = game.state.all(ORDER) | game.state.all(FORCED) | game.state.all(AMENDED)
    return {
        seat: order
        for seat in living(game)
        if (order := given.get(seat))
        and order[0] != PASS
        and any(c.action == order[0] and c.fits(order[1:]) for c in rules.orders(game, seat).choices)
    }


def play_night(rules: "ManyNights[Any]", game: Game) -> None:
    orders = standing(rules, game)
    for seat in game.state.all(ORDER):
        show_order(game, seat, ())
    deeds = {}
    for seat, (action, *targets) in orders.items():
        if power := rules.power(game, seat, action):
            calls = bool(targets) and not game.get(DEAD, targets[0])
            deeds[seat] = Deed(seat, power, tuple(targets), calls)
            if power.spends:
                spend(game, seat)
        else:
            note(game, ("idle-order", seat, game.get(ROLE, seat), *targets), seat, *targets)
    before = living(game)
    resolve(Night(game, rules.timetable, deeds))
    if living(game) == before:
        game.announce(("nobody-died",))
        note(game, ("nobody-died",))
