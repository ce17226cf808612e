"""Playing the night: a round of picks from everybody at a time, and then the dawn."""

from collections import Counter
from dataclasses import dataclass

from moonmoot.engine.chance import random_answer
from moonmoot.engine.facts import Fact
from moonmoot.engine.game import Game
from moonmoot.engine.marks import CARD, ROLE, TEAM
from moonmoot.engine.prompts import Answer, Choice, Prompt
from moonmoot.rules.marks import DEALT, DECK
from moonmoot.rules.one_night.marks import CENTRE, MISSED, PICK, REVEALED, SHOWN
from moonmoot.rules.one_night.night import BY_CHANCE, CHOSEN, PASSED, Night, Waking, pick_key
from moonmoot.rules.one_night.roles import ACTS, ROLES
from moonmoot.rules.one_night.schedule import NightRound, Pace, schedule

_COVER, _OR_PASS = ("cover",), "-or-pass"
_ACTS_BY_NAME = {act.name: act for act in ACTS}
_UNPICK = Choice("unpick", cover=True, aside=True)
"""Takes a confirmed pick back, so that another can be made. Everybody is offered it."""


def picked(game: Game, seat: str, answer: Answer) -> None:
    if answer.action == _UNPICK.action and seat in game.state.answers:
        game.withdraw_answer(seat)


@dataclass(frozen=True)
class Rounds:
    game: Game
    pace: Pace
    seconds: int
    may_pass: bool
    plays_missed_picks: bool

    @property
    def _rounds(self) -> list[NightRound]:
        return schedule(self.game.get(DECK), self.pace)

    def open(self, step: int) -> None:
        game, seats = self.game, self.game.state.seats
        cue, steps = self._rounds[step - 1].cue, len(self._rounds)
        game.open("night", "night", cue, seconds=self.seconds, quiet=True, step=step, steps=steps)
        cover = _COVER, [Choice("cover", seats + game.get(CENTRE), 1, 2, cover=True)]
        awake = self._awake()
        for seat in seats:
            waking = awake.get(seat)
            if waking:
                self._show(seat, waking.known)
            task, choices = self._question(waking) if waking and waking.choices else cover
            game.ask(seat, task, [*choices, _UNPICK])

    def close(self) -> bool:
        """Keep this round's picks and open the next. True if the night is over instead."""
        for seat, prompt in self.game.state.prompts.items():
            if prompt.task != _COVER:
                self._keep_pick(seat, prompt)
        phase = self.game.state.phase
        if phase.step < phase.steps:
            self.open(phase.step + 1)
            return False
        self._dawn()
        return True

    def _night(self) -> Night:
        state = self.game.state
        dealt = {place: ROLES[role] for place, role in state.all(DEALT).items()}
        night = Night(dealt, state.seats, state.all(PICK))
        night.run(ACTS)
        return night

    def _awake(self) -> dict[str, Waking]:
        """Who has a real pick in this round, or something to be shown in it."""
        slots = self._rounds[self.game.state.phase.step - 1].slots
        return {
            waking.seat: waking
            for waking in self._night().wakings
            if waking.slot in slots and (waking.choices or waking.slot.act.together or self.pace == "steps")
        }

    def _question(self, waking: Waking) -> tuple[Fact, list[Choice]]:
        act = waking.slot.act
        if act.must or not self.may_pass:
            return (act.name,), waking.choices
        # One's own card alone is never a real pick for a role that may pass, and looks like any cover pick.
        return (act.name + _OR_PASS,), [
            *waking.choices,
            Choice("pass", (waking.seat,), 1, 1, cover=True, kind="pass"),
        ]

    def _keep_pick(self, seat: str, prompt: Prompt) -> None:
        game, act = self.game, _ACTS_BY_NAME[prompt.task[0].removesuffix(_OR_PASS)]
        key = pick_key(seat, act)
        if answer := game.state.answers.get(seat):
            game.mark(PICK, key, (PASSED,) if answer.action == "pass" else (CHOSEN, *answer.targets))
        elif act.must and self.plays_missed_picks:
            picks = [choice for choice in prompt.choices if not choice.aside]
            game.mark(PICK, key, (BY_CHANCE, *random_answer(picks, game.chance).targets))
        else:
            game.update(MISSED, seat, True)

    def _show(self, seat: str, facts: list[Fact]) -> None:
        """Tell a player whichever of these facts they have not been told yet."""
        shown = self.game.get(SHOWN, seat)
        earlier, fresh = Counter(shown), []
        for fact in facts:
            line = " ".join(fact)
            earlier[line] -= 1
            if earlier[line] < 0:
                fresh.append(line)
                self.game.tell(seat, fact)
        if fresh:
            self.game.mark(SHOWN, seat, (*shown, *fresh))

    def _dawn(self) -> None:
        game, night = self.game, self._night()
        for scene in night.scenes:
            game.note(scene)
        for place, card in night.cards.items():
            for mark, value in ((CARD, card.face.id), (ROLE, card.counts_as.id), (TEAM, card.counts_as.team)):
                game.update(mark, place, value)
        for waker in night.wakers:
            self._show(waker.seat, waker.facts)
        # In seat order, which does not say who turned which card.
        for seat in game.state.seats:
            if face := night.face_up.get(seat):
                game.mark(REVEALED, seat, face.id)
                game.announce(("revealed", seat, face.id))
