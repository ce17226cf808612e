"""Running a simulation from the command line: the table as typed, every core, and the report."""

from functools import partial

from rich.console import Console
from rich.progress import track

from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Guide
from moonmoot.rules import RULE_SETS
from moonmoot.scripts.spellings import game_called, named_spellings
from moonmoot.simulation.balance import Balance, check, outcome, tally
from moonmoot.simulation.game import TableSpec
from moonmoot.simulation.processes import cores, new_pool
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.terminal import printable

_GAMES_AT_A_TIME = 4


class BadTable(Exception):
    """One line that says why the table can't be played."""


def read_table(game: str, players: int, deck: list[str]) -> TableSpec:
    catalogue = Catalogue()
    try:
        rules = game_called(game)
        catalogue = Catalogue(rules.texts)
        setup = TableSpec(
            rules.guide.id, players, _deck_options(rules.guide, catalogue, deck) if deck else {}
        )
        check(setup)
    except Refusal as refusal:
        raise BadTable(printable(catalogue.say(refusal.reason, "refusals"))) from None
    return setup


def _deck_options(guide: Guide, catalogue: Catalogue, typed: list[str]) -> Options:
    if not guide.presets:
        raise Refusal("deck-is-fixed")
    presets, everything = named_spellings(catalogue, "value", "presets", [*guide.presets]), " ".join(typed)
    if presets.find(everything) or everything.isalpha():  # one card is no deck
        return {"preset": presets.read(everything)}
    ids = [role.id for role in guide.roles] + [wildcard.id for wildcard in guide.wildcards]
    roles = named_spellings(catalogue, "role", "roles", ids)
    # Spaces part the cards too, unless they are inside a name such as Alpha Wolf.
    names = (
        name for part in ",".join(typed).split(",") for name in ([part] if roles.find(part) else part.split())
    )
    return {"deck": [roles.read(name) for name in names]}


def play(setup: TableSpec, games: int, seed: int) -> Balance:
    console, pool = Console(stderr=True), new_pool(cores())
    try:
        outcomes = pool.map(partial(outcome, setup, seed), range(games), chunksize=_GAMES_AT_A_TIME)
        quiet = not console.is_terminal
        return tally(setup, track(outcomes, "Playing", games, console=console, transient=True, disable=quiet))
    finally:
        pool.shutdown(cancel_futures=True)


def describe(setup: TableSpec, result: Balance) -> str:
    catalogue = Catalogue(RULE_SETS[setup.rules].texts)
    lines = [
        f"{catalogue.name('games', setup.rules)} for {setup.players}: "
        f"a {setup.village} village against {setup.wolves} wolves. Games played: {result.games}.",
        "",
        f"{'Team':14}{'Won':>7}   95% interval",
    ]
    for team, share in sorted(result.wins.items(), key=lambda entry: -entry[1]):
        low, high = result.intervals[team]
        lines.append(f"{catalogue.name('teams', team):14}{share:7.1%}   {low:.1%} to {high:.1%}")
    if result.finished < result.games:
        lines.append(f"\nUnfinished: {result.games - result.finished}.")
    return "\n".join(lines)
