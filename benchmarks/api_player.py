"""Times the engine of whichever Moonmoot is on the path, through `moonmoot.api`. `compare.py` runs it.

Each line of input is a game's id, its number of players and a number of games. Each line of output is the
CPU time of an average command in those games, in microseconds.
"""

import sys
import time
from functools import cache
from random import Random

from moonmoot.api import Answer, Game, Prompt

MOST_COMMANDS = 150


def deal(rules: str, players: int, seed: int) -> Game:
    return Game(rules, [f"Player {number}" for number in range(players)], seed=seed)


def random_answer(prompt: Prompt, chance: Random) -> Answer:
    choice = chance.choice([choice for choice in prompt.choices if not choice.aside])
    targets = chance.sample(choice.options, chance.randint(choice.min, choice.max))
    last = [chance.choice(choice.then)] if choice.then else []
    return Answer(choice.action, (*targets, *last), "Hello" if choice.text else "")


def open_prompt(game: Game, seat: str) -> Prompt | None:
    view = game.view(seat)
    prompt = view.prompts.get(seat)
    is_open = prompt and seat not in view.answers and not all(choice.aside for choice in prompt.choices)
    return prompt if is_open else None


@cache
def script(rules: str, players: int, seed: int) -> list[tuple[str, Answer] | None]:
    """Random commands for a game, chosen before it is timed. None ends the phase."""
    game, chance, commands = deal(rules, players, seed), Random(seed), []
    while not game.over and len(commands) < MOST_COMMANDS:
        seats = chance.sample(game.seats, players)
        moves = ((seat, random_answer(it, chance)) for seat in seats if (it := open_prompt(game, seat)))
        commands.append(command := next(moves, None))
        game.answer(*command) if command else game.end_phase()
    return commands


def microseconds(rules: str, players: int, games: int) -> float:
    scripts = [(deal(rules, players, seed), script(rules, players, seed)) for seed in range(games)]
    began = time.process_time()
    for game, commands in scripts:
        for command in commands:
            game.answer(*command) if command else game.end_phase()
    return (time.process_time() - began) * 1e6 / sum(len(commands) for _, commands in scripts)


if __name__ == "__main__":
    for line in sys.stdin:
        rules, players, games = line.split()
        print(microseconds(rules, int(players), int(games)), flush=True)
