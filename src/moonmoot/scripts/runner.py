"""Plays a script through the engine, by answering its prompts."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from moonmoot.engine.facts import Fact, Refusal
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer, Choice
from moonmoot.scripts.files import read_file
from moonmoot.scripts.script import Script, ScriptReader, Turn, located
from moonmoot.scripts.spellings import Spellings, excerpt, loose
from moonmoot.text.catalogue import Catalogue

LONGEST_WAIT = 200
"""How many phases may pass before the one that a turn names."""


class _ScriptMove(NamedTuple):
    where: tuple[Fact, ...]
    seat: str
    loose_action: str
    typed: list[str]


def play_file(path: Path) -> Match:
    with located(Catalogue()):
        script = read_file(path, Script)
    return play(script)


def play(script: Script) -> Match:
    """Return the game as it is after the script's last turn, or raise a `ScriptError`."""
    reader = ScriptReader(script)
    with located(reader.catalogue):
        names = list(reader.names.values())
        rules, options = reader.rules, reader.rules.script_options(reader.options)
        # Secret options are refused, since the deal would overrule them. Others may call for a moderator.
        moderated = rules.unmoderated_options(options) != rules.public_options(options)
        match = Match(rules, names, options, Random(script.seed), reader.deal, moderated=moderated)
    for number, turn in enumerate(script.turns, 1):
        where = ("turn", str(number), excerpt(turn.phase))
        _TurnPlayer(reader, match, where).play(turn, last=number == len(script.turns))
    return match


class _TurnPlayer:
    def __init__(self, reader: ScriptReader, match: Match, where: Fact) -> None:
        self.reader, self.match, self.where = reader, match, where
        self.offered: dict[str, dict[str, None]] = {seat: {} for seat in reader.names}
        """The actions that each seat has been offered in this turn, in order."""

    def play(self, turn: Turn, *, last: bool) -> None:
        with located(self.reader.catalogue, self.where):
            phase = self.reader.phases.read(turn.phase)
            waiting = [self._read(number, move) for number, move in enumerate(turn.moves, 1)]
            self._wait_for(phase)
            sky = self.match.state.phase.sky
            self._play_phase(waiting)
            while self._is_in(phase) and (waiting or not self.match.rules.phases[phase].own_turn):
                self._play_phase(waiting)
            if waiting:
                with located(self.reader.catalogue, *waiting[0].where):
                    raise self._never_offered(waiting[0])
            while last and self._is_resolving(sky):
                self.match.end_phase()

    def _read(self, number: int, typed: list[str]) -> _ScriptMove:
        where = (self.where, ("move", str(number), excerpt(" ".join(typed))))
        with located(self.reader.catalogue, *where):
            if len(typed) < 2:
                raise Refusal("move-too-short")
            return _ScriptMove(where, self.reader.players.read(typed[0]), loose(typed[1]), typed)

    def _is_in(self, phase: str) -> bool:
        return self.match.state.phase.name == phase and not self.match.state.ending

    def _is_resolving(self, sky: str) -> bool:
        """True if it is still the same night, or the same day and the phase asks nothing of anybody."""
        state = self.match.state
        asks = any(not choice.aside for prompt in state.prompts.values() for choice in prompt.choices)
        return not state.ending and state.phase.sky == sky and (sky == "night" or not asks)

    def _wait_for(self, phase: str) -> None:
        if self.match.state.ending:
            raise Refusal("turn-after-the-end")
        for _ in range(LONGEST_WAIT):
            if self._is_in(phase):
                return
            self.match.end_phase()
            if self.match.state.ending:
                raise Refusal("ended-before-turn", phase)
        raise Refusal("phase-never-comes", phase, str(LONGEST_WAIT))

    def _play_phase(self, waiting: list[_ScriptMove]) -> None:
        """Play the script's moves before the cover picks, since the last answer may close the phase."""
        phase = self.match.state.phase
        while self._is_open(phase.serial) and (move := self._next_move(waiting)):
            waiting.remove(move)
            with located(self.reader.catalogue, *move.where):
                self.match.answer(move.seat, self._answer(move))
        for seat in self.reader.names:
            choices = [choice for choice in self._choices(seat) if not choice.aside]
            idle = choices and all(choice.cover for choice in choices)
            if idle and self._is_open(phase.serial) and seat not in self.match.state.answers:
                self.match.answer(seat, _cover(choices[0]))
        if self._is_open(phase.serial):
            self.match.end_phase()

    def _is_open(self, serial: int) -> bool:
        return self.match.state.phase.serial == serial and not self.match.state.ending

    def _choices(self, seat: str) -> list[Choice]:
        """The choices that a seat can make now."""
        state = self.match.state
        if (prompt := state.prompts.get(seat)) is None:
            return []
        may_answer = prompt.changeable or seat not in state.answers
        return [choice for choice in prompt.choices if may_answer or choice.aside]

    def _choices_for(self, move: _ScriptMove) -> list[Choice]:
        choices = self._choices(move.seat)
        moves = (choice.action for choice in choices if not choice.cover or choice.kind == "pass")
        self.offered[move.seat].update(dict.fromkeys(moves))
        return [choice for choice in choices if loose(choice.action) == move.loose_action]

    def _next_move(self, waiting: list[_ScriptMove]) -> _ScriptMove | None:
        return next((move for move in waiting if self._choices_for(move)), None)

    def _answer(self, move: _ScriptMove) -> Answer:
        choices = self._choices_for(move)
        typed = move.typed[2:]
        if choices[0].cover and not typed:
            return _cover(choices[0])
        text = typed.pop() if choices[0].text and typed else ""
        on_offer = [option for choice in choices for option in (*choice.options, *choice.then)]
        answer = Answer(choices[0].action, tuple(self.reader.target(word, on_offer) for word in typed), text)
        if not any(choice.fits(answer.targets) for choice in choices):
            ways = self.reader.catalogue.say(("or",), "scripts.pick").join(map(self._describe, choices))
            raise Refusal("illegal-target", answer.action, ways)
        return answer

    def _describe(self, choice: Choice) -> str:
        def listed(options: tuple[str, ...]) -> str:
            return ", ".join(self.reader.names.get(option, option) for option in options)

        count = str(choice.max) if choice.min == choice.max else f"{choice.min}–{choice.max}"
        kind = "then" if choice.then else "some" if choice.max else "none"
        fact = (kind, count, listed(choice.options), listed(choice.then))
        return self.reader.catalogue.say(fact, "scripts.pick")

    def _never_offered(self, move: _ScriptMove) -> Refusal:
        actions, typed = Spellings("action", list(self.offered[move.seat])), move.typed[1]
        if not actions.spellings:
            return Refusal("nothing-offered", move.seat, excerpt(typed))
        if actions.find(typed):
            return Refusal("not-offered-again", move.seat, excerpt(typed))
        return Refusal("never-offered", move.seat, excerpt(typed), actions.nearest(typed))


def _cover(choice: Choice) -> Answer:
    """Take the first targets. Drawing them at random would change what the seed decides later."""
    return Answer(choice.action, (*choice.options[: choice.min], *choice.then[:1]))
