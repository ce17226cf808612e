"""The day: one thread, and one public vote."""

from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.game import Game
from moonmoot.engine.marks import DEAD, NO_ONE, TABLE
from moonmoot.engine.prompts import Answer, Choice, one_of
from moonmoot.rules.claims import is_claim
from moonmoot.rules.manor.changes import bury, inherit
from moonmoot.rules.manor.claims import claims_on_offer
from moonmoot.rules.manor.options import ManorOptions
from moonmoot.rules.manor.roles import BOMB, returns
from moonmoot.rules.manor.twilight import day_length
from moonmoot.rules.many_nights.ballots import ballots, clear_votes, count, note_votes, show_votes, voters_for
from moonmoot.rules.many_nights.claims import open_talk, speak
from moonmoot.rules.many_nights.deaths import Death
from moonmoot.rules.many_nights.marks import NIGHTS
from moonmoot.rules.many_nights.orders import Orders
from moonmoot.rules.many_nights.period import Period, Question
from moonmoot.rules.many_nights.table import living, note, others, proclaim


def thread(day: int) -> str:
    return f"day-{day}"


class Day(Period[ManorOptions]):
    name = "day"

    def open(self, game: Game) -> None:
        options, number = self.rules.settings(game), game.get(NIGHTS) + 1
        length = day_length(options, game.now)
        shortest = length / 3 if options.shortest_day is None else options.shortest_day
        shortest *= options.majority_ends_day
        game.open(
            self.name, "day", ("day", str(number)), seconds=length, shortest=shortest, quiet=True, day=number
        )
        game.mark(PUBLIC_CHANNELS, TABLE, (*game.get(PUBLIC_CHANNELS), thread(number)))
        open_talk(game)

    def question(self, game: Game, seat: str) -> Question | None:
        if game.get(DEAD, seat):
            return None
        vote = one_of("vote", (*others(game, seat), NO_ONE))
        return Question(("vote",), (vote, Choice("unvote"), *claims_on_offer(game, seat)))

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        if is_claim(answer.action):
            speak(game, seat, answer)
        else:
            self.recount(game)

    def recount(self, game: Game) -> None:
        show_votes(game, count(game), _majority(game))

    def complete(self, game: Game) -> bool:
        paused = game.state.clock is not None and game.state.clock.deadline is None
        has_majority = max(count(game).values(), default=0) >= _majority(game)
        return has_majority and not paused and self.rules.settings(game).majority_ends_day

    def close(self, game: Game) -> None:
        note_votes(game, "voted-for")
        cast = ballots(game)
        if cast and (silent := [seat for seat in living(game) if seat not in cast]):
            note(game, ("did-not-vote", *silent))
        chosen = self._chosen(game)
        if chosen == NO_ONE:
            proclaim(game, ("voted-no-one",))
        elif chosen:
            _vote_out(game, chosen)
        clear_votes(game)
        self.rules.between_phases(game)
        if not self.rules.ends(game):
            self.rules.enter(game, Orders.name)

    def _chosen(self, game: Game) -> str | None:
        tally = count(game)
        most = max(tally.values(), default=None)
        leaders = [option for option in (*living(game), NO_ONE) if tally[option] == most]
        if not leaders:
            proclaim(game, ("no-votes",))
            return None
        if len(leaders) == 1:
            return leaders[0]
        by_lot = self.rules.settings(game).tie == "random"
        proclaim(game, ("tie-drawn" if by_lot else "tie-stands", *leaders))
        return game.chance.choice(leaders) if by_lot else None


def _majority(game: Game) -> int:
    return len(living(game)) // 2 + 1


def _vote_out(game: Game, seat: str) -> None:
    voters = voters_for(game, seat)
    proclaim(game, ("voted-out", seat, *voters), seat)
    if returns(game, seat):
        game.announce(("survived", seat))
        return
    deaths = {seat: Death(("died-by-vote", seat))}
    if BOMB.is_held_by(game, seat):
        victim = game.chance.choice(voters)
        note(game, ("blast-picked", seat, victim), seat, victim)
        if not returns(game, victim):
            deaths[victim] = Death(("died-by-bomb", victim, seat))
    bury(game, deaths)
    inherit(game, deaths)
