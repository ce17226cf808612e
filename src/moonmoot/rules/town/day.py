"""The day, from the morning's announcements to the end of discussion."""

from abc import abstractmethod

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights.claims import open_talk, speak
from moonmoot.rules.many_nights.marks import STANDS
from moonmoot.rules.many_nights.period import Period, Question
from moonmoot.rules.many_nights.table import living
from moonmoot.rules.marks import READY
from moonmoot.rules.town.claims import claims_on_offer
from moonmoot.rules.town.options import TownOptions
from moonmoot.rules.town.plays import make_play, plays_on_offer, why_no_play

SQUARE = "square"


class Daytime(Period[TownOptions]):
    @abstractmethod
    def seconds(self, options: TownOptions) -> int: ...

    def cue(self, game: Game) -> Fact:
        return (self.name,)

    def open(self, game: Game) -> None:
        seconds, day = self.seconds(self.rules.settings(game)), game.state.phase.day
        game.open(self.name, "day", self.cue(game), seconds=seconds, quiet=True, day=day)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        return why_no_play(game, seat, answer)


class Announcements(Daytime):
    name = "announcements"

    def seconds(self, options: TownOptions) -> int:
        return options.news_seconds

    def cue(self, game: Game) -> Fact:
        return (self.name, str(game.state.phase.day))

    def close(self, game: Game) -> None:
        self.rules.enter(game, Discussion.name)


class Discussion(Daytime):
    name = "discussion"

    def seconds(self, options: TownOptions) -> int:
        return options.discussion_seconds

    def cue(self, game: Game) -> Fact:
        return (f"discussion-{self.rules.settings(game).talk}",)

    def open(self, game: Game) -> None:
        super().open(game)
        open_talk(game)
        for seat in living(game):
            game.mark(STANDS, seat, SQUARE)

    def question(self, game: Game, seat: str) -> Question | None:
        if game.get(DEAD, seat):
            return None
        walk = Choice("walk", (SQUARE, *game.state.seats), 1, 1, aside=True)
        asides = (walk, *plays_on_offer(game, seat), *claims_on_offer(game, seat))
        return Question(("discuss",), (Choice("ready"), *asides), changeable=False)

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        if answer.action == "ready":
            game.mark(READY, seat, True)
            return
        if is_claim(answer.action):
            speak(game, seat, answer)
            return
        if answer.action == "walk":
            game.update(STANDS, seat, answer.targets[0])
        else:
            make_play(game, seat, answer)
        self.rules.refresh(game, (seat,))

    def complete(self, game: Game) -> bool:
        return all(game.get(READY, seat) or game.absent(seat) for seat in living(game))

    def close(self, game: Game) -> None:
        game.clear(READY)
        game.clear(STANDS)
        self.rules.enter(game, "accusation")
