"""Votes that are cast in public and can be changed. A player's standing answer is their ballot."""

from collections import Counter
from collections.abc import Mapping, Sequence

from moonmoot.engine.facts import FactKind
from moonmoot.engine.game import Game
from moonmoot.engine.marks import HISTORY, NO_ONE, TABLE
from moonmoot.engine.prompts import Answer
from moonmoot.rules.many_nights import marks, shapes
from moonmoot.rules.many_nights.players import PASS, living, note
from moonmoot.rules.marks import VOTE

VotesFact = FactKind[[str, Sequence[str]], shapes.Votes]
_NO_ANSWER = Answer("")


def ballots(game: Game) -> dict[str, str]:
    """Whom each player is voting for, in seat order."""
    answers = game.state.answers
    return {s: answers[s].targets[0] for s in living(game) if s in answers and answers[s].targets}


def voters_for(game: Game, option: str) -> list[str]:
    return [voter for voter, choice in ballots(game).items() if choice == option]


def voters(game: Game) -> list[str]:
    """The players who may vote."""
    weights = game.state.all(marks.WEIGHT)
    return [seat for seat in living(game) if weights.get(seat, 1)]


def count(game: Game) -> Counter[str]:
    tally: Counter[str] = Counter()
    weights = game.state.all(marks.WEIGHT)
    for voter, choice in ballots(game).items():
        tally[choice] += weights.get(voter, 1)
    return tally


def majority(game: Game) -> int:
    """More than half of the weight of all who may vote."""
    weights = game.state.all(marks.WEIGHT)
    return sum([weights.get(seat, 1) for seat in living(game)]) // 2 + 1


def leaders(game: Game) -> list[str]:
    """The options that have the most votes, if any has one."""
    tally = count(game)
    most = max(tally.values(), default=None)
    return [option for option in (*living(game), NO_ONE) if tally[option] == most]


def _choice_in(answer: Answer) -> str:
    return answer.targets[0] if answer.targets else PASS if answer.action == PASS else ""


def show_votes(game: Game, tally: Mapping[str, int], needed: int) -> None:
    """Bring the public marks up to date with the standing answers."""
    answers, shown = game.state.answers, game.state.all(VOTE)
    for seat in game.state.seats:
        choice = _choice_in(answers.get(seat, _NO_ANSWER))
        if choice != shown.get(seat, ""):
            _show_vote(game, seat, choice)
    for option in sorted({option for option, _ in tally.items() ^ game.state.all(marks.TALLY).items()}):
        game.update(marks.TALLY, option, tally.get(option, 0))
    game.update(marks.NEEDED, TABLE, needed)


def move_vote(game: Game, voter: str, answer: Answer) -> None:
    """A quicker `show_votes`, for when only this answer has changed and the tally has no extra votes."""
    old, new = game.get(VOTE, voter), _choice_in(answer)
    if new != old:
        _show_vote(game, voter, new)
        for option in sorted({old, new} - {"", PASS}):
            votes = game.get(marks.TALLY, option) + game.get(marks.WEIGHT, voter) * (
                1 if option == new else -1
            )
            game.mark(marks.TALLY, option, votes or None)


def _show_vote(game: Game, voter: str, choice: str) -> None:
    phase = game.state.phase
    game.mark(VOTE, voter, choice or None)
    game.mark(HISTORY, str(game.state.history_length), (str(phase.day), phase.name, voter, choice))


def clear_votes(game: Game) -> None:
    game.clear(VOTE, marks.TALLY, marks.NEEDED)


def note_votes(game: Game, kind: VotesFact) -> None:
    for option, _ in count(game).most_common():
        seats = voters_for(game, option)
        note(game, kind(option, seats), None, *seats)
