"""A game held in memory, for scripts, simulations and tests."""

from moonmoot.engine.chance import Chance
from moonmoot.engine.decide import decide, start
from moonmoot.engine.events import Addressed, Options
from moonmoot.engine.inputs import ClosePhase, Input, Move
from moonmoot.engine.prompts import Answer
from moonmoot.engine.ruleset import AnyRules, Deal
from moonmoot.engine.view import View, view_of


class Match:
    def __init__(
        self,
        rules: AnyRules,
        names: list[str],
        options: Options,
        chance: Chance,
        deal: Deal | None = None,
        *,
        moderated: bool = False,
    ) -> None:
        self.rules = rules = rules.for_options(options)
        self.chance = chance
        self.now = 0
        self.log, self.state = start(rules, names, options, chance, self.now, deal, moderated=moderated)

    def play(self, given: Input) -> list[Addressed]:
        events, self.state = decide(self.rules, self.state, given, self.chance, self.now)
        self.log += events
        return events

    def answer(self, seat: str, answer: Answer) -> list[Addressed]:
        return self.play(Move(seat, self.state.last_prompt.get(seat, 0), answer))

    def end_phase(self) -> list[Addressed]:
        return self.play(ClosePhase(self.state.phase.serial))

    def view(self, seat: str | None) -> View:
        return view_of(self.log, seat)
