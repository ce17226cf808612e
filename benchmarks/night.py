"""How long a full table's night takes to resolve, on one core.

Every player of a 24-player Town gives a random order on the second night, when the pack can attack. What is
timed is all that the engine does from the night's deadline to the open morning, as the process's CPU time.
"""

import time
from random import Random
from statistics import median, quantiles

from moonmoot.engine.chance import random_answer
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS

NIGHTS = 300
PLAYERS = 24
TARGET_MS = 10


def resolve_a_night(preset: str, chance: Random) -> float:
    names = [f"Player {number}" for number in range(PLAYERS)]
    match = Match(RULE_SETS["town"], names, {"preset": preset}, chance)
    while (match.state.phase.name, match.state.phase.day) != ("night", 2):
        match.end_phase()
    for seat, prompt in match.state.prompts.items():
        picks = [it for it in prompt.choices if it.action != "pass" and not it.aside]
        match.answer(seat, random_answer(picks, chance))
    began = time.process_time()
    while match.state.phase.sky == "night":
        match.end_phase()
    return (time.process_time() - began) * 1000


def main() -> int:
    missed = False
    for preset in RULE_SETS["town"].guide.presets:
        times = [resolve_a_night(preset, Random(seed)) for seed in range(NIGHTS)]
        slow = quantiles(times, n=100)[-1]
        spread = f"99% under {slow:.2f}; target {TARGET_MS}"
        print(f"town, {PLAYERS} players, {preset:9} {median(times):5.2f} ms ({spread})")
        missed |= slow >= TARGET_MS
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
