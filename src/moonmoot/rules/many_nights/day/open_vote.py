"""A day of one phase: everybody talks in one thread, and the player with the most votes goes."""

from collections.abc import Iterator, Sequence

from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.guide import Fault
from moonmoot.engine.marks import DEAD, NO_ONE, TABLE
from moonmoot.engine.prompts import Answer, Choice, one_of
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.day import ballots
from moonmoot.rules.many_nights.day.claims import claims_on_offer, open_talk
from moonmoot.rules.many_nights.day.twilight import (
    OpenVoteOptions,
    day_length,
    time_of_day,
    twilight_warnings,
    zones,
)
from moonmoot.rules.many_nights.marks import NEEDED, TALLY
from moonmoot.rules.many_nights.parts import Channels, DayProcedure, PhaseHandler, PromptSpec
from moonmoot.rules.many_nights.players import announce_and_note, living, note, others
from moonmoot.rules.many_nights.roles.passives import vote_out
from moonmoot.rules.setup import unknown_word


class OpenVote(DayProcedure[OpenVoteOptions], PhaseHandler[OpenVoteOptions]):
    name = "day"
    options_type = OpenVoteOptions

    def phases(self) -> Sequence["OpenVote"]:
        return (self,)

    def faults(self, options: OpenVoteOptions, players: int | None) -> Iterator[Fault]:
        if options.twilight is not None and time_of_day(options.twilight) is None:
            yield Fault(("twilight",), ("bad-twilight", options.twilight))
        if options.zone != "UTC":
            yield from unknown_word(("zone",), "zones", options.zone, zones())
        if (options.shortest_day or 0) > options.day_seconds:
            yield Fault(("shortest_day",), ("shortest-day-too-long",))

    def warnings(self, options: OpenVoteOptions, night_seconds: int) -> tuple[Fact, ...]:
        return twilight_warnings(options, night_seconds)

    def channels(self, game: Game, seat: str) -> Channels:
        return Channels(speaks=() if game.get(DEAD, seat) else (f"day-{game.state.phase.day}",))

    def open(self, game: Game) -> None:
        options, day = self.options(game), self.rules.day_number(game)
        length = day_length(options, game.now)
        shortest = length / 3 if options.shortest_day is None else options.shortest_day
        self.start(game, facts.DAY_CUE(day), length, shortest if options.majority_ends_day else 0)
        game.mark(PUBLIC_CHANNELS, TABLE, (*game.get(PUBLIC_CHANNELS), f"day-{day}"))
        open_talk(game)

    def prompt(self, game: Game, seat: str) -> PromptSpec:
        votes = one_of("vote", (*others(game, seat), NO_ONE), "vote"), Choice("unvote", kind="vote")
        return PromptSpec(facts.VOTE_TASK(), (*votes, *claims_on_offer(self.rules, game, seat)))

    def answered(self, game: Game, seat: str, answer: Answer) -> None:
        self.recount(game)

    def recount(self, game: Game) -> None:
        ballots.show_votes(game, ballots.count(game), _majority(game))

    def complete(self, game: Game) -> bool:
        paused = game.state.clock is not None and game.state.clock.deadline is None
        has_majority = max(game.state.all(TALLY).values(), default=0) >= game.get(NEEDED)
        return has_majority and not paused and self.options(game).majority_ends_day

    def close(self, game: Game) -> None:
        ballots.note_votes(game, facts.VOTED_FOR)
        cast = ballots.ballots(game)
        if cast and (silent := [seat for seat in living(game) if seat not in cast]):
            note(game, facts.DID_NOT_VOTE(silent))
        chosen = self._chosen(game)
        if chosen == NO_ONE:
            announce_and_note(game, facts.VOTED_NO_ONE())
        elif chosen:
            voters = ballots.voters_for(game, chosen)
            announce_and_note(game, facts.VOTED_OUT(chosen, voters), chosen)
            vote_out(self.rules, game, chosen, voters, facts.DIED_BY_VOTE(chosen), announced=False)
        ballots.clear_votes(game)
        self.rules.dealing.between_phases(game)
        if not self.rules.ends(game):
            self.rules.enter(game, self.rules.night.name)

    def _chosen(self, game: Game) -> str | None:
        tally = ballots.count(game)
        most = max(tally.values(), default=None)
        leaders = [option for option in (*living(game), NO_ONE) if tally[option] == most]
        if not leaders:
            announce_and_note(game, facts.NO_VOTES())
            return None
        if len(leaders) == 1:
            return leaders[0]
        by_lot = self.options(game).tie == "random"
        announce_and_note(game, (facts.TIE_DRAWN if by_lot else facts.TIE_STANDS)(leaders))
        return game.chance.choice(leaders) if by_lot else None


def _majority(game: Game) -> int:
    return len(living(game)) // 2 + 1
