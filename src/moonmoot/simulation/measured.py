"""The results of games between bots that come with Moonmoot, for every preset at every size.

`benchmarks/presets.py` plays them, and writes the file.
"""

from functools import cache
from importlib.resources import files
from zlib import crc32

import msgspec

from moonmoot.engine.events import Options
from moonmoot.simulation.balance import Outcome
from moonmoot.simulation.game import TableSpec

FILE = files("moonmoot.simulation").joinpath("measured.jsonl")

_TIMES = ("timers", "talk", "shortest_day", "twilight", "zone")
_PEOPLE_ONLY = ("theme", "resolve", "typed_votes", "pointing", "dead_see_all")
"""These options, and any that is a time, change nothing in a game between bots."""


class Measurement(msgspec.Struct, frozen=True):
    rules: str
    players: int
    options: Options
    seed: int
    games: int
    wins: dict[str, int]
    checksum: int
    """Of the cards that its table was dealt. Once a preset is retuned, its old results are passed over."""

    @property
    def table(self) -> TableSpec:
        return TableSpec(self.rules, self.players, self.options)

    def outcomes(self) -> list[Outcome]:
        """Games that add up to these results. Which teams won together isn't kept."""
        return [{team: number < wins for team, wins in self.wins.items()} for number in range(self.games)]


def set_up_key(table: TableSpec) -> bytes:
    """It is the same for two tables at which bots would play the same game."""
    options = msgspec.to_builtins(table.rule_set.read_options(table.options))
    felt = {
        name: value
        for name, value in options.items()
        if name not in (*_TIMES, *_PEOPLE_ONLY) and not name.endswith("_seconds")
    }
    return msgspec.json.encode((table.rules, table.players, felt), order="sorted")


def checksum(table: TableSpec) -> int:
    rules = table.rule_set
    plan = rules.plan(rules.read_options(table.options), table.players)
    return crc32(msgspec.json.encode((plan.deck, plan.variants)))


def measurements() -> list[Measurement]:
    return msgspec.json.Decoder(Measurement).decode_lines(FILE.read_bytes())


@cache
def _at_size(rules: str, players: int) -> dict[bytes, Measurement]:
    return {set_up_key(it.table): it for it in measurements() if (it.rules, it.players) == (rules, players)}


def measured(table: TableSpec) -> Measurement | None:
    found = _at_size(table.rules, table.players).get(set_up_key(table))
    return found if found and found.checksum == checksum(table) else None
