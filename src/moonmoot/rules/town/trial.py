"""The trial: accusations, each defence in turn, the execution vote, and the verdict."""

from collections import Counter
from collections.abc import Callable
from math import ceil

from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, TABLE
from moonmoot.engine.prompts import Answer, Choice, one_of
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights.ballots import ballots, clear_votes, count, note_votes, show_votes
from moonmoot.rules.many_nights.claims import open_talk, speak
from moonmoot.rules.many_nights.deaths import Death
from moonmoot.rules.many_nights.marks import (
    ACCUSED,
    EXTRA_VOTES,
    FLOOR,
    GOAL_MET,
    HOWLED,
    PARDONED,
    SLANDERED,
)
from moonmoot.rules.many_nights.orders import Orders
from moonmoot.rules.many_nights.period import Question
from moonmoot.rules.many_nights.table import PASS, living, note, others, proclaim
from moonmoot.rules.marks import VOTE
from moonmoot.rules.town.claims import claims_on_offer
from moonmoot.rules.town.day import Daytime
from moonmoot.rules.town.options import TownOptions
from moonmoot.rules.town.plays import is_own_play, make_play, plays_on_offer
from moonmoot.rules.town.powers import LAST_CALL
from moonmoot.rules.town.roles import role_of


def _accused(game: Game) -> tuple[str, ...]:
    return tuple(seat for seat in game.get(ACCUSED) if not game.get(DEAD, seat))


def _jury(game: Game) -> tuple[str, ...]:
    return tuple(seat for seat in living(game) if seat not in game.get(ACCUSED))


def _call_last_votes(game: Game, voter: str, voters: Callable[[Game], tuple[str, ...]]) -> None:
    """Votes can be changed, so the last to come in shortens the clock, and doesn't close the vote."""
    if not game.get(VOTE, voter) and all(it in game.state.answers or game.absent(it) for it in voters(game)):
        game.hurry(LAST_CALL)


def _note_ballots(game: Game, kind: str) -> None:
    note_votes(game, kind)
    answers = game.state.answers
    if abstainers := [seat for seat in living(game) if seat in answers and answers[seat].action == PASS]:
        note(game, ("abstained", *abstainers), None, *abstainers)


class Accusation(Daytime):
    name = "accusation"

    def seconds(self, options: TownOptions) -> int:
        return options.accusation_seconds

    def cue(self, game: Game) -> Fact:
        return (self.name, str(self._needed(game)))

    def question(self, game: Game, seat: str) -> Question | None:
        if game.get(DEAD, seat):
            return None
        return Question(("accuse",), (one_of("accuse", others(game, seat)), Choice(PASS)))

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        _call_last_votes(game, seat, living)
        self.recount(game)

    def left(self, game: Game, seat: str) -> None:
        _call_last_votes(game, seat, living)

    def recount(self, game: Game) -> None:
        show_votes(game, self._tally(game), self._needed(game))

    def close(self, game: Game) -> None:
        tally, needed = self._tally(game), self._needed(game)
        accused = tuple(seat for seat in living(game) if tally[seat] >= needed)
        _note_ballots(game, "voted-to-accuse")
        clear_votes(game)
        game.clear(SLANDERED)
        if accused:
            game.mark(ACCUSED, TABLE, accused)
            game.announce(("accused", *accused))
            note(game, ("stood-accused", str(needed), *accused), None, *accused)
            if by_rumour := [seat for seat in accused if count(game)[seat] < needed]:
                proclaim(game, ("accused-by-rumour", *by_rumour), *by_rumour)
        else:
            proclaim(game, ("nobody-accused", str(needed)))
        self.rules.enter(game, Defence.name if accused else Verdict.name)

    def _tally(self, game: Game) -> Counter[str]:
        tally = count(game)
        for seat, votes in game.state.all(SLANDERED).items():
            if not game.get(DEAD, seat):
                tally[seat] += votes
        return tally

    def _needed(self, game: Game) -> int:
        return self.rules.settings(game).votes_to_accuse or max(2, ceil(len(living(game)) / 4))


class Defence(Daytime):
    name = "defence"

    def seconds(self, options: TownOptions) -> int:
        return options.defence_seconds

    def cue(self, game: Game) -> Fact:
        return (self.name, game.get(FLOOR))

    def open(self, game: Game) -> None:
        game.mark(FLOOR, TABLE, self._yet_to_speak(game)[0])
        super().open(game)
        open_talk(game)
        if game.absent(game.get(FLOOR)):
            game.hurry(LAST_CALL)

    def question(self, game: Game, seat: str) -> Question | None:
        if seat != game.get(FLOOR) or game.get(DEAD, seat):
            return None
        return Question(("defend",), (Choice("rest"), *claims_on_offer(game, seat)), changeable=False)

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        if is_claim(answer.action):
            speak(game, seat, answer)

    def complete(self, game: Game) -> bool:
        speaker = game.get(FLOOR)
        return speaker in game.state.answers or game.get(DEAD, speaker) or game.absent(speaker)

    def close(self, game: Game) -> None:
        if self._yet_to_speak(game):
            self.rules.enter(game, self.name)
        else:
            game.clear(FLOOR)
            if not _accused(game):
                proclaim(game, ("trial-void",))
            self.rules.enter(game, Execution.name if _accused(game) else Verdict.name)

    def _yet_to_speak(self, game: Game) -> list[str]:
        accused, floor = game.get(ACCUSED), game.get(FLOOR)
        later = accused[accused.index(floor) + 1 :] if floor else accused
        return [seat for seat in later if not game.get(DEAD, seat)]


def _objection(tally: Counter[str], needed: int) -> Fact | None:
    """Why these votes execute nobody, if they don't."""
    if not tally:
        return ("no-ballots",)
    votes = max(tally.values())
    leaders = [seat for seat in tally if tally[seat] == votes]
    if len(leaders) > 1:
        return ("vote-tied", str(votes), *leaders)
    if votes < needed:
        return ("vote-short", leaders[0], str(votes), str(needed))
    return ("no-majority", leaders[0], str(votes), str(tally.total())) if votes * 2 <= tally.total() else None


def _explain(game: Game, fact: Fact) -> None:
    """After a howl, whatever is drawn from the ballots waits for the replay."""
    (note if game.get(HOWLED) else proclaim)(game, fact)


class Execution(Daytime):
    name = "execution"

    def seconds(self, options: TownOptions) -> int:
        return options.execution_seconds

    def cue(self, game: Game) -> Fact:
        return (self.name, str(self._needed(game)))

    def question(self, game: Game, seat: str) -> Question | None:
        if seat not in _jury(game) or not _accused(game):
            return None
        choices = (one_of("execute", _accused(game)), Choice(PASS), *plays_on_offer(game, seat))
        return Question(("execute",), choices)

    def why_not(self, game: Game, seat: str, answer: Answer) -> Fact | None:
        return ("accused-take-no-part",) if seat in _accused(game) else super().why_not(game, seat, answer)

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        if is_own_play(game, seat, answer):
            make_play(game, seat, answer)
            self.rules.refresh(game, (seat,))
        elif not game.get(HOWLED):
            _call_last_votes(game, seat, _jury)
            self.recount(game)

    def left(self, game: Game, seat: str) -> None:
        if not game.get(HOWLED):
            _call_last_votes(game, seat, _jury)

    def recount(self, game: Game) -> None:
        if not game.get(HOWLED):
            show_votes(game, count(game), self._needed(game))

    def complete(self, game: Game) -> bool:
        return not _accused(game)

    def close(self, game: Game) -> None:
        _note_ballots(game, "voted-to-execute")
        condemned = self._condemned(game)
        clear_votes(game)
        game.clear(EXTRA_VOTES)
        if condemned:
            self._execute(game, condemned)
        if not self.rules.ends(game):
            self.rules.enter(game, Verdict.name)

    def _condemned(self, game: Game) -> str | None:
        if not _accused(game):
            proclaim(game, ("trial-void",))
            return None
        tally, needed = self._weigh(game), self._needed(game)
        leader, votes = next(iter(tally.most_common()), ("", 0))
        objection = _objection(tally, needed)
        if game.get(PARDONED):
            proclaim(game, ("pardon-stands",))
            if not objection:
                _explain(game, ("saved-by-pardon", leader, str(votes)))
            return None
        if game.get(HOWLED):
            game.announce(("counted-in-secret",))
        if objection:
            _explain(game, objection)
            proclaim(game, ("nobody-executed",))
            return None
        note(game, ("vote-carried", leader, str(votes), str(tally.total()), str(needed)), None, leader)
        return leader

    def _weigh(self, game: Game) -> Counter[str]:
        tally = count(game)
        for voter, choice in ballots(game).items():
            if extra := game.get(EXTRA_VOTES, voter):
                tally[choice] += extra
                note(game, ("counted-twice", voter, choice), voter, choice)
        return tally

    def _execute(self, game: Game, condemned: str) -> None:
        for seat in game.state.seats:
            goal = role_of(game, seat).goal
            if goal and goal(game, seat, condemned):
                game.mark(GOAL_MET, seat, True)
                note(game, ("goal-met", seat, condemned), seat)
        game.announce(("executed", condemned))
        self.rules.bury(game, {condemned: Death(("executed", condemned))})

    def _needed(self, game: Game) -> int:
        return self.rules.settings(game).votes_to_execute or max(1, ceil(len(_jury(game)) / 2))


class Verdict(Daytime):
    """A moment to take in how the day ended."""

    name = "verdict"

    def seconds(self, options: TownOptions) -> int:
        return options.news_seconds

    def close(self, game: Game) -> None:
        game.clear(ACCUSED)
        game.clear(PARDONED)
        game.clear(HOWLED)
        self.rules.enter(game, Orders.name)
