"""The round of nights and days. Where games differ, each says so in the methods that it overrides."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial

import msgspec

from moonmoot.engine.ending import Result
from moonmoot.engine.events import MODERATOR
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import AWAY, DEAD, TEAM
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.engine.ruleset import PhaseRules, RuleSet
from moonmoot.rules.many_nights.asking import everybodys_talk, put_question, set_talk
from moonmoot.rules.many_nights.deaths import Death, show_role, still_nights
from moonmoot.rules.many_nights.ending import ending, team_reason, team_result
from moonmoot.rules.many_nights.marks import FORCED
from moonmoot.rules.many_nights.night import Timetable
from moonmoot.rules.many_nights.orders import play_night
from moonmoot.rules.many_nights.period import Period, Question, SettingsT, Talk
from moonmoot.rules.many_nights.review import Review, forget_amendments
from moonmoot.rules.many_nights.role import Power
from moonmoot.rules.many_nights.table import living, note, proclaim

LONGEST_STORY = 2000
PUBLISHING = tuple(Choice(kind, aside=True, text=LONGEST_STORY) for kind in ("hint", "story"))


class ManyNights(RuleSet[SettingsT]):
    timetable: Timetable
    teams: tuple[str, ...]
    morning: str
    """The phase that follows dawn."""

    def __init__(self, *periods: type[Period[SettingsT]]) -> None:
        # Nearly every move asks for them, and checking them afresh would cost more than the move.
        self._read_settings = lru_cache(256)(msgspec.json.Decoder(self.options_type).decode)
        self.periods = {period.name: period(self) for period in periods}
        self.phases = {
            name: PhaseRules(it.close, partial(self._answered, it), it.complete, partial(self._why_not, it))
            for name, it in self.periods.items()
        }

    @abstractmethod
    def orders(self, game: Game, seat: str) -> Question:
        """What a living player may order tonight."""

    @abstractmethod
    def power(self, game: Game, seat: str, action: str) -> Power | None:
        """What that order of theirs would do, if anything."""

    @abstractmethod
    def talk(self, game: Game, seat: str) -> Talk: ...

    @abstractmethod
    def bury(self, game: Game, deaths: Mapping[str, Death]) -> None:
        """Make deaths public, and set off no power."""

    @abstractmethod
    def winner(self, game: Game) -> str | None:
        """The team that has won, if one has."""

    @abstractmethod
    def review_seconds(self, game: Game) -> int | None:
        """How long the pause before dawn lasts: 0 for no pause, and with none, until it is ended."""

    def result(self, game: Game, seat: str, winner: str | None) -> Result:
        return team_result(game, seat, winner)

    def reason(self, game: Game, team: str, winner: str | None) -> Fact:
        return team_reason(game, team, winner)

    def reveal(self, game: Game) -> None:
        """Show everybody what was secret, as the game ends."""
        for seat in game.state.seats:
            show_role(game, seat)

    def between_phases(self, game: Game) -> None:
        """Whatever has been waiting for a night or a day to end."""

    def tools(self, game: Game) -> tuple[Choice, ...]:
        """What a moderator can do in any phase."""
        return PUBLISHING

    def use_tool(self, game: Game, answer: Answer) -> None:
        proclaim(game, (answer.action, answer.text))

    def settings(self, game: Game) -> SettingsT:
        return self._read_settings(msgspec.json.encode(game.state.options))

    def is_reviewed(self, game: Game) -> bool:
        return game.state.moderated and not game.absent(MODERATOR) and self.settings(game).resolve == "host"

    def enter(self, game: Game, name: str) -> None:
        self.periods[name].open(game)
        self.refresh(game)
        self.periods[name].recount(game)

    def refresh(self, game: Game, seats: Iterable[str] | None = None) -> None:
        """Bring the prompts and channels of these seats, or of all, up to date, and the moderator's."""
        period = self.periods[game.state.phase.name]
        for seat in game.state.seats if seats is None else seats:
            here = not game.get(AWAY, seat)
            set_talk(game, seat, self.talk(game, seat) if here else Talk())
            put_question(game, seat, period.question(game, seat) if here else None)
        if game.state.moderated:
            task, choices, _ = period.moderator_question(game)
            set_talk(game, MODERATOR, everybodys_talk(game))
            put_question(game, MODERATOR, Question(task, choices + self.tools(game)))

    def after_orders(self, game: Game) -> None:
        if self.review_seconds(game) == 0:
            self.dawn(game)
        else:
            self.enter(game, Review.name)

    def dawn(self, game: Game) -> None:
        play_night(self, game)
        game.clear(FORCED)
        forget_amendments(game)
        self.between_phases(game)
        if self.ends(game):
            return
        limit = self.settings(game).stalemate
        if still_nights(game) >= limit:
            self._finish(game, None, ("stalemate", str(limit)))
            return
        if still_nights(game) == limit - 1:
            game.announce(("stalemate-near",))
        self.enter(game, self.morning)

    def ends(self, game: Game) -> bool:
        """Check for a win, and end the game if there is one, or if nobody is left."""
        if not living(game):
            self._finish(game, None, ("all-dead",))
        elif winner := self.winner(game):
            self._finish(game, winner, (f"{winner}-wins",))
        return game.state.ending is not None

    def removed(self, game: Game, seat: str) -> None:
        if not game.get(DEAD, seat):
            game.announce(("removed", seat))
            self.bury(game, {seat: Death(("removed", seat))})
            if self.ends(game):
                return
        self.refresh(game)
        self.vacated(game, seat)
        self.periods[game.state.phase.name].recount(game)

    def vacated(self, game: Game, seat: str) -> None:
        self.periods[game.state.phase.name].left(game, seat)

    def _finish(self, game: Game, winner: str | None, headline: Fact) -> None:
        note(game, headline)
        self.reveal(game)
        present = game.state.all(TEAM).values()
        teams = sorted(self.teams, key=lambda team: team != winner)
        reasons = [self.reason(game, team, winner) for team in teams if team in present]
        results = {seat: self.result(game, seat, winner) for seat in game.state.seats}
        for seat in (*game.state.seats, MODERATOR):
            set_talk(game, seat, Talk())
        game.finish(ending(game, headline, reasons, results))

    def _answered(self, period: Period[SettingsT], game: Game, seat: str, answer: Answer) -> None:
        if seat != MODERATOR:
            period.answered(game, seat, answer)
        elif any(tool.action == answer.action for tool in self.tools(game)):
            self.use_tool(game, answer)
            self.refresh(game, ())
            period.recount(game)
        else:
            period.moderator_answered(game, answer)

    def _why_not(self, period: Period[SettingsT], game: Game, seat: str, answer: Answer) -> Fact | None:
        if seat not in game.state.seats:
            return None
        if game.get(DEAD, seat):
            return None if seat in game.state.prompts else ("you-are-dead",)
        return period.why_not(game, seat, answer)
