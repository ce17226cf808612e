"""Keeps each seat's prompt and channels true to the state. Nothing is sent that has not changed."""

from moonmoot.engine.channels import HEARS, SPEAKS, UNNAMED
from moonmoot.engine.game import Game
from moonmoot.engine.prompts import Answer
from moonmoot.rules.many_nights.period import Question, Talk


def put_question(game: Game, seat: str, question: Question | None) -> None:
    prompt, answer = game.state.prompts.get(seat), game.state.answers.get(seat)
    if question == (prompt and Question(prompt.task, prompt.choices, prompt.changeable)):
        return
    if answer and not (question and _still_fits(question, answer)):
        game.withdraw_answer(seat)
    if question:
        game.ask(seat, question.task, question.choices, changeable=question.changeable)
    else:
        game.withdraw_prompt(seat)


def _still_fits(question: Question, answer: Answer) -> bool:
    return any(choice.action == answer.action and choice.fits(answer.targets) for choice in question.choices)


def set_talk(game: Game, seat: str, talk: Talk) -> None:
    for mark, channels in zip((HEARS, SPEAKS, UNNAMED), talk, strict=True):
        game.update(mark, seat, channels)


def everybodys_talk(game: Game) -> Talk:
    """Every channel that is in use, for a moderator."""

    def union(channels: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
        return tuple(sorted({channel for seat in game.state.seats for channel in channels.get(seat, ())}))

    return Talk(union(game.state.all(HEARS)), union(game.state.all(SPEAKS)))
