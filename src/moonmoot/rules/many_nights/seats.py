"""Keeps a seat's prompt and channels true to the state, and sends nothing that hasn't changed."""

from moonmoot.engine.channels import HEARS, SPEAKS, UNNAMED
from moonmoot.engine.game import Game
from moonmoot.rules.many_nights.parts import Channels, PromptSpec


def set_prompt(game: Game, seat: str, spec: PromptSpec | None) -> None:
    prompt, answer = game.state.prompts.get(seat), game.state.answers.get(seat)
    if spec == (prompt and (prompt.task, prompt.choices, prompt.changeable)):
        return
    if answer and not (spec and any(choice.allows(answer) for choice in spec.choices)):
        game.withdraw_answer(seat)
    if spec:
        game.ask(seat, spec.task, spec.choices, changeable=spec.changeable)
    else:
        game.withdraw_prompt(seat)


def set_channels(game: Game, seat: str, channels: Channels) -> None:
    game.update(HEARS, seat, channels.hears)
    game.update(SPEAKS, seat, channels.speaks)
    game.update(UNNAMED, seat, channels.unnamed)


def channels_in_use(game: Game) -> Channels:
    def union(by_seat: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
        return tuple(sorted({channel for seat in game.state.seats for channel in by_seat.get(seat, ())}))

    return Channels(union(game.state.all(HEARS)), union(game.state.all(SPEAKS)))
