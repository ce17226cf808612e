"""Whole games a second through the engine, on one core.

Each game is dealt at random, every player answers every prompt at random, and every event is folded into the
view of each player that it reaches. Time is the process's own CPU time, and includes the players' choosing.
"""

import time
from random import Random
from statistics import median

from moonmoot.engine.chance import random_answer
from moonmoot.engine.events import Options
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS

RUNS = 5
SECONDS_A_RUN = 1.0

TABLES: list[tuple[str, int, Options, int | None]] = [
    ("quick-night", 5, {}, 300),
    ("single-night", 10, {"preset": "classic"}, 100),
    ("single-night", 10, {"preset": "chaos"}, 100),
    ("single-night", 10, {"preset": "chaos", "pace": "steps"}, None),
    ("classic", 9, {}, 100),
    ("classic", 9, {"pace": "post"}, 100),
    ("classic", 9, {"preset": "village"}, 100),
]
"""A game, its players and options, and the games a second that it must reach."""


def play(game: str, players: int, options: Options, chance: Random) -> None:
    match = Match(RULE_SETS[game], [f"Player {number}" for number in range(players)], options, chance)
    while not match.state.ending:
        phase = match.state.phase
        for seat, prompt in match.state.prompts.items():
            if moves := [it for it in prompt.choices if not it.aside]:
                match.answer(seat, random_answer(moves, chance))
        if match.state.phase is phase and not match.state.ending:
            match.end_phase()
    for seat in match.state.seats:
        match.view(seat)


def games_a_second(game: str, players: int, options: Options, chance: Random) -> float:
    began, played = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS_A_RUN:
        play(game, players, options, chance)
        played += 1
    return played / spent


def main() -> int:
    missed = False
    for game, players, options, target in TABLES:
        rates = [games_a_second(game, players, options, Random(run)) for run in range(RUNS)]
        table = ", ".join([game, f"{players} players", *map(str, options.values())])
        spread = f"{min(rates):.0f} to {max(rates):.0f}" + (f"; target {target}" if target else "")
        print(f"{table:42} {median(rates):6.0f} games a second ({spread})")
        missed |= median(rates) < (target or 0)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
