"""The night phase: rounds in which everybody picks, and then the dawn."""

from collections import Counter
from dataclasses import dataclass

from moonmoot.engine.chance import random_answer
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, ROLE, TEAM
from moonmoot.engine.prompts import Answer, Choice, Prompt
from moonmoot.engine.state import State
from moonmoot.rules.marks import DEALT, DECK
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.marks import CENTRE, MISSED, PICK, REVEALED, SHOWN
from moonmoot.rules.one_night.night import BY_CHANCE, CHOSEN, NOT_PICKED, PASSED, PlayedNight, TakenTurn
from moonmoot.rules.one_night.roles import ROLES, TURNS
from moonmoot.rules.one_night.schedule import NightPace, schedule

_COVER, _OR_PASS = facts.COVER_TASK(), "-or-pass"
_TURNS_BY_NAME = {turn.name: turn for turn in TURNS}
_UNPICK = Choice("unpick", cover=True, aside=True)
"""Takes a confirmed pick back, so that another can be made. Everybody is offered it."""


def handle_unpick(game: Game, seat: str, answer: Answer) -> None:
    if answer.action == _UNPICK.action and seat in game.state.answers:
        game.withdraw_answer(seat)


def night_so_far(state: State) -> PlayedNight:
    deal, picks = {place: ROLES[role] for place, role in state.all(DEALT).items()}, state.all(PICK)
    return PlayedNight(
        deal, state.seats, TURNS, lambda me, turn, _: picks.get(f"{me.seat} {turn.name}", (NOT_PICKED,))
    )


@dataclass(frozen=True)
class NightRounds:
    game: Game
    pace: NightPace
    seconds: int
    may_pass: bool
    plays_missed_picks: bool

    def open(self, step: int) -> None:
        game, seats = self.game, self.game.state.seats
        rounds = schedule(game.get(DECK), self.pace)
        cue, slots = rounds[step - 1]
        game.open("night", "night", cue, seconds=self.seconds, quiet=True, step=step, steps=len(rounds))
        cover = _COVER, [Choice("cover", seats + game.get(CENTRE), 1, 2, cover=True)]
        awake = {
            taken.seat: taken
            for taken in night_so_far(game.state).taken
            if taken.slot in slots and (taken.choices or taken.slot.turn.group_cue or self.pace == "steps")
        }
        for seat in seats:
            if taken := awake.get(seat):
                self._tell_new(seat, taken.known)
            task, choices = self._question(taken) if taken and taken.choices else cover
            game.ask(seat, task, [*choices, _UNPICK])

    def close(self) -> bool:
        """Store this round's picks and open the next round. Returns True if the night is over instead."""
        for seat, prompt in self.game.state.prompts.items():
            if prompt.task != _COVER:
                self._store_pick(seat, prompt)
        phase = self.game.state.phase
        if phase.step < phase.steps:
            self.open(phase.step + 1)
            return False
        self._dawn()
        return True

    def _question(self, taken: TakenTurn) -> tuple[Fact, list[Choice]]:
        turn = taken.slot.turn
        if turn.must or not self.may_pass:
            return facts.PICK_TASKS[turn.name](), taken.choices
        # A player passes by picking their own card, which to a neighbour looks like any other pick.
        passing = Choice("pass", (taken.seat,), 1, 1, cover=True, kind="pass")
        return facts.PICK_TASKS[turn.name + _OR_PASS](), [*taken.choices, passing]

    def _store_pick(self, seat: str, prompt: Prompt) -> None:
        game, turn = self.game, _TURNS_BY_NAME[prompt.task[0].removesuffix(_OR_PASS)]
        key = f"{seat} {turn.name}"
        if answer := game.state.answers.get(seat):
            game.mark(PICK, key, (PASSED,) if answer.action == "pass" else (CHOSEN, *answer.targets))
        elif turn.must and self.plays_missed_picks:
            picks = [choice for choice in prompt.choices if not choice.aside]
            game.mark(PICK, key, (BY_CHANCE, *random_answer(picks, game.chance).targets))
        else:
            game.update(MISSED, seat, True)

    def _tell_new(self, seat: str, learned: list[Fact]) -> None:
        """Tell a player those of these facts that they have not been told yet."""
        shown = self.game.get(SHOWN, seat)
        earlier, fresh = Counter(shown), []
        for fact in learned:
            line = " ".join(fact)
            earlier[line] -= 1
            if earlier[line] < 0:
                fresh.append(line)
                self.game.tell(seat, fact)
        if fresh:
            self.game.mark(SHOWN, seat, (*shown, *fresh))

    def _dawn(self) -> None:
        game, night = self.game, night_so_far(self.game.state)
        for scene in night.scenes:
            game.note(scene)
        for place, card in night.cards.items():
            for mark, value in ((CARD, card.face.id), (ROLE, card.counts_as.id), (TEAM, card.counts_as.team)):
                game.update(mark, place, value)
        for seat, learned in night.learned.items():
            self._tell_new(seat, learned)
        # Cards are revealed in seat order, so that the order doesn't show who turned which card up.
        for seat in game.state.seats:
            if face := night.face_up.get(seat):
                game.mark(REVEALED, seat, face.id)
                game.announce(facts.REVEALED(seat, face.id))
