"""The pause between orders and dawn, in which a moderator can see the night and amend it."""

from msgspec.structs import replace

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, TABLE
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.many_nights.marks import AMENDED, AMENDING, DYING, FATE, PREVIEW, RESULT
from moonmoot.rules.many_nights.orders import COVER, displaced, play_night
from moonmoot.rules.many_nights.period import Period, Question, SettingsT
from moonmoot.rules.many_nights.table import PASS, living, note

LONGEST_RESULT = 300


class Review(Period[SettingsT]):
    name = "resolution"

    def open(self, game: Game) -> None:
        seconds, day = self.rules.review_seconds(game), game.state.phase.day
        game.open(self.name, "night", ("resolution",), seconds=seconds, quiet=True, day=day)

    def recount(self, game: Game) -> None:
        if not self.rules.is_reviewed(game):
            return
        draft = Game(game.state, game.chance, game.now)
        play_night(self.rules, draft)
        facts = [scene.fact for scene in draft.state.story[len(game.state.story) :]]
        for index in range(max(len(facts), len(game.state.all(PREVIEW)))):
            game.update(PREVIEW, str(index), facts[index] if index < len(facts) else ())
        game.update(DYING, TABLE, tuple(seat for seat in living(game) if draft.get(DEAD, seat)))
        self.rules.refresh(game, ())

    def moderator_question(self, game: Game) -> Question:
        if not self.rules.is_reviewed(game):
            return super().moderator_question(game)
        if (seat := game.get(AMENDING)) in living(game):
            own = [c for c in self.rules.orders(game, seat).choices if c.action not in (PASS, COVER)]
            choices = (*own, Choice(PASS), Choice("back"))
            return Question(("amend-order", seat), tuple(replace(c, aside=True) for c in choices))
        everybody, dying = living(game), game.get(DYING)
        safe = tuple(seat for seat in everybody if seat not in dying)
        tools = (
            Choice("amend-order", everybody, 1, 1, aside=True),
            Choice("spare", dying, 1, 1, aside=True),
            Choice("slay", safe, 1, 1, aside=True),
            Choice("withhold", safe, 1, 1, aside=True),
            Choice("rewrite", safe, 1, 1, aside=True, text=LONGEST_RESULT),
        )
        amended = any(game.state.marks.get(mark.name) for mark in (AMENDED, FATE, RESULT))
        undo = [Choice("undo", aside=True)] if amended else []
        return Question(("review",), (Choice("continue"), *(tool for tool in tools if tool.options), *undo))

    def moderator_answered(self, game: Game, answer: Answer) -> None:
        action, seat = answer.action, next(iter(answer.targets), "")
        if (amending := game.get(AMENDING)) in living(game):
            game.mark(AMENDING, TABLE, None)
            if action != "back":
                self._amend_order(game, amending, answer)
        elif action == "amend-order":
            game.mark(AMENDING, TABLE, seat)
        elif action in ("spare", "slay"):
            game.mark(FATE, seat, action)
            note(game, (f"amended-{action}", seat), None, seat)
        elif action in ("withhold", "rewrite"):
            words = (answer.text,) if answer.text else ()
            game.mark(RESULT, seat, (action, *words))
            note(game, (f"amended-{action}", seat, *words), None, seat)
        elif action == "undo":
            forget_amendments(game)
            note(game, ("amended-undo",))
        self.recount(game)

    def _amend_order(self, game: Game, seat: str, answer: Answer) -> None:
        for wolf in displaced(self.rules, game, seat, answer):
            game.mark(AMENDED, wolf, (PASS,))
        game.mark(AMENDED, seat, (answer.action, *answer.targets))
        note(game, ("amended-order", seat, answer.action, *answer.targets), seat, *answer.targets)

    def complete(self, game: Game) -> bool:
        """A moderator who leaves lets the night stand as they last saw it."""
        return MODERATOR in game.state.answers or (game.absent(MODERATOR) and bool(game.state.all(PREVIEW)))

    def close(self, game: Game) -> None:
        game.clear(PREVIEW)
        game.clear(DYING)
        game.clear(AMENDING)
        self.rules.dawn(game)


def forget_amendments(game: Game) -> None:
    game.clear(AMENDED)
    game.clear(FATE)
    game.clear(RESULT)
