"""How fast the bots think, how much their reasoning is worth, and how the presets come out.

    python benchmarks/bots.py speed
    python benchmarks/bots.py skill [GAME]
    python benchmarks/bots.py presets GAME [GAMES_A_TABLE]
    python benchmarks/bots.py sizes GAME [GAMES_A_TABLE] [SEED] [PRESET...]

`sizes` is for a game whose presets each offer their own sizes. It fails if a share is outside the aim by more
than its 95% interval allows, and marks a share whose interval only reaches into the aim.

Times are the process's own CPU time. A decision is timed with nothing left over from an earlier one, as in a
server whose thinking process is busy with other rooms.
"""

import sys
import time
from dataclasses import replace
from functools import partial
from statistics import median, quantiles

from moonmoot.bots import policy_for, think
from moonmoot.bots.one_night.worlds import likely_worlds
from moonmoot.cli.simulate import play
from moonmoot.engine.chance import Chance
from moonmoot.engine.events import Options
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules import RULE_SETS
from moonmoot.simulation.balance import Balance, Outcome, outcome, tally
from moonmoot.simulation.game import BotGame, TableSpec
from moonmoot.simulation.processes import cores, new_pool

SLOWEST_MS = 50
TIMED_GAMES = 20
TIMED_TABLES: list[tuple[str, Options]] = [
    ("quick-night", {}),
    ("single-night", {"preset": "classic"}),
    ("single-night", {"preset": "chaos"}),
    ("town", {}),
    ("manor", {}),
    ("classic", {"preset": "village"}),
]
TIMED_CROWD = TableSpec(
    "classic", 30, {"deck": ["any-wolf"] * 6 + ["any-town"] * 22 + ["any-solo", "any-neutral"]}
)
CROWD_GAMES = 5

SKILL_GAMES = 2000
SKILL_TABLES = {"quick-night": 5, "town": 9, "manor": 15, "classic": 9}
VILLAGE_GAIN, WOLVES_GAIN = 0.2, 0.1

FAIR = (0.3, 0.65)
SMALL_TABLE = 12
"""Tables with fewer players are cheap, so `sizes` plays three times as many games at them."""


def village_of(game: str) -> str:
    """The main side against the wolves, which is the team with the most roles."""
    teams = [role.team for role in RULE_SETS[game].guide.roles if role.team != "wolves"]
    return max(teams, key=teams.count)


def time_table(table: TableSpec, games: int) -> bool:
    policy, thoughts, urges = policy_for(table.rules), [], []

    def timed(view: View, chance: Chance) -> Answer:
        likely_worlds.cache_clear()
        began = time.process_time()
        policy.priority(view)
        asked = time.process_time()
        answer = think(view, chance.getrandbits(64)).answer
        urges.append((asked - began) * 1000)
        thoughts.append((time.process_time() - asked) * 1000)
        return answer

    for seed in range(games):
        played = BotGame(table, str(seed))
        played.policies = dict.fromkeys(played.policies, replace(policy, answer=timed))
        played.play_out()
    slow = quantiles(thoughts, n=100)[-1]
    print(
        f"{table.rules:12} {table.options.get('preset', ''):8} {table.players} players, "
        f"{len(thoughts)} decisions: "
        f"median {median(thoughts):.1f} ms, 99th percentile {slow:.1f} ms. "
        f"On the event loop: {quantiles(urges, n=100)[-1]:.2f} ms a bot"
    )
    return slow < SLOWEST_MS


def speed() -> bool:
    met = [time_table(TableSpec(game, 10, options), TIMED_GAMES) for game, options in TIMED_TABLES]
    return time_table(TIMED_CROWD, CROWD_GAMES) and all(met)


def skill(*games: str) -> bool:
    met = True
    for game in games or SKILL_TABLES:
        both, lone_wolves, lone_village = (
            play(TableSpec(game, SKILL_TABLES[game], {}, *sides), SKILL_GAMES, seed=0).wins
            for sides in (("reasoning", "reasoning"), ("random", "reasoning"), ("reasoning", "random"))
        )
        for team, by_chance, target in (
            (village_of(game), lone_wolves, VILLAGE_GAIN),
            ("wolves", lone_village, WOLVES_GAIN),
        ):
            print(f"{game}: {team} {both[team]:.1%} by reasoning, {by_chance[team]:.1%} at random")
            met &= both[team] - by_chance[team] >= target
    return met


def presets(game: str, games: str = "200") -> bool:
    """Prints a table for the docs."""
    guide, sides, shares = RULE_SETS[game].guide, (village_of(game), "wolves"), []
    print("| Players |", *(f"`{preset}` |" for preset in guide.presets))
    print("|---" * (len(guide.presets) + 1) + "|")
    for players in range(guide.fewest, guide.most + 1):
        row = [
            play(TableSpec(game, players, {"preset": it}), int(games), seed=0).wins for it in guide.presets
        ]
        print(f"| {players} |", *(f"{it[sides[0]]:.0%} / {it[sides[1]]:.0%} |" for it in row), flush=True)
        shares += [wins[side] for wins in row for side in sides]
    return FAIR[0] <= min(shares) <= max(shares) <= FAIR[1]


def sizes(game: str, games: str = "40", seed: str = "0", *only: str) -> bool:
    """Prints a table for the docs, and each preset's shares over all of its sizes."""
    terms, sides, met = RULE_SETS[game].guide.preset_terms, (village_of(game), "wolves"), True
    print("| Preset | Players | Games |", *(f"{side} |" for side in sides))
    with new_pool(cores()) as pool:
        for preset in only or terms:
            played: list[Outcome] = []
            for players in range(terms[preset].fewest, terms[preset].most + 1):
                table = TableSpec(game, players, {"preset": preset})
                count = int(games) * (3 if players < SMALL_TABLE else 1)
                outcomes = list(pool.map(partial(outcome, table, int(seed)), range(count), chunksize=5))
                met &= print_row(preset, str(players), tally(table, outcomes), sides)
                played += outcomes
            if terms[preset].fewest < terms[preset].most:
                print_row(preset, "all", tally(table, played), sides)
    return met


def print_row(preset: str, players: str, result: Balance, sides: tuple[str, str]) -> bool:
    cells, met = [], True
    for side in sides:
        share, (low, high) = result.wins[side], result.intervals[side]
        met &= (may_be_fair := low <= FAIR[1] and high >= FAIR[0])
        remark = "" if FAIR[0] <= share <= FAIR[1] else " ?" if may_be_fair else " UNFAIR"
        cells.append(f"{100 * share:.0f} ({100 * low:.0f}-{100 * high:.0f}){remark} |")
    print(f"| `{preset}` | {players} | {result.games} |", *cells, flush=True)
    return met


if __name__ == "__main__":
    name, *words = sys.argv[1:] or ["speed"]
    raise SystemExit(not {"speed": speed, "skill": skill, "presets": presets, "sizes": sizes}[name](*words))
