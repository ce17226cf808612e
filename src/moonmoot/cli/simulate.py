"""`moonmoot simulate`: bots play a table many times, to show how it is balanced."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

from moonmoot.cli.common import FAULTY_INPUT, fail
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault, Guide
from moonmoot.scripts import set_up
from moonmoot.scripts.files import read_file
from moonmoot.scripts.spellings import game_called, named_spellings
from moonmoot.simulation.balance import Balance, check, outcome, tally
from moonmoot.simulation.game import Skill, TableSpec
from moonmoot.simulation.processes import cores, new_pool
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.terminal import printable

_GAMES_AT_A_TIME = 4


def simulate(
    rules: Annotated[str, typer.Argument(help="The game, such as quick-night or town.")],
    players: Annotated[int, typer.Option(min=0, max=1000, help="How many sit at the table.")],
    more_cards: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="A preset's name, or roles with commas between them."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            "--set-up", metavar="FILE", readable=False, help="A set-up file, with any roles of its own."
        ),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    village: Annotated[
        Skill, typer.Option(help="How everybody plays who isn't dealt onto the wolves' team.")
    ] = Skill.REASONING,
    wolves: Annotated[Skill, typer.Option(help="How the wolves' team plays.")] = Skill.REASONING,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Let bots play many games, and show how often each team wins."""
    if more_cards and not deck:
        raise typer.BadParameter("name one game, and give its cards after --deck")
    if file and deck:
        raise typer.BadParameter("give either --deck or --set-up")
    table = (
        read_set_up_table(rules, players, file)
        if file
        else read_table(rules, players, [*(deck or ()), *(more_cards or ())])
    )
    table = msgspec.structs.replace(table, village=village, wolves=wolves)
    result = play(table, games, seed)
    typer.echo(msgspec.json.encode(result).decode() if as_json else describe(table, result))


def read_table(game: str, players: int, deck: list[str]) -> TableSpec:
    catalogue = Catalogue()
    try:
        rules = game_called(game)
        catalogue = Catalogue(rules.texts)
        options = _deck_options(rules.guide, catalogue, deck) if deck else {}
        table = TableSpec(rules.guide.id, players, options)
        check(table)
    except Refusal as refusal:
        fail(printable(catalogue.say(refusal.reason, "refusals")), FAULTY_INPUT)
    return table


def read_set_up_table(game: str, players: int, file: Path) -> TableSpec:
    """Names every fault of the file, as `moonmoot check` does."""
    try:
        rules = game_called(game)
    except Refusal as refusal:
        fail(printable(Catalogue().say(refusal.reason, "refusals")), FAULTY_INPUT)
    try:
        options, faults = set_up.read_set_up(
            rules, read_file(file, dict[str, Any], set_up.LARGEST_SET_UP), players
        )
    except Refusal as refusal:
        options, faults = {}, [Fault((), refusal.reason)]
    if faults := faults + set_up.table_faults(rules, options, players, faults):
        words = set_up.catalogue_for(rules, options)
        fail("\n".join(printable(f"{file}: {set_up.describe(it, words)}") for it in faults), FAULTY_INPUT)
    return TableSpec(rules.guide.id, players, options)


def _deck_options(guide: Guide, catalogue: Catalogue, typed: list[str]) -> Options:
    if not guide.presets:
        raise Refusal("deck-is-fixed")
    presets, everything = named_spellings(catalogue, "value", "presets", [*guide.presets]), " ".join(typed)
    if presets.find(everything) or everything.isalpha():  # a single word can't be a deck
        return {"preset": presets.read(everything)}
    ids = [role.id for role in guide.roles] + [wildcard.id for wildcard in guide.wildcards]
    roles = named_spellings(catalogue, "role", "roles", ids)
    # Spaces separate cards too, unless they are inside a role's name.
    names = (
        name for part in ",".join(typed).split(",") for name in ([part] if roles.find(part) else part.split())
    )
    return {"deck": [roles.read(name) for name in names]}


def play(table: TableSpec, games: int, seed: int) -> Balance:
    from rich.console import Console  # imported here, so that the server starts without it
    from rich.progress import track

    console, pool = Console(stderr=True), new_pool(cores())
    try:
        outcomes = pool.map(partial(outcome, table, seed), range(games), chunksize=_GAMES_AT_A_TIME)
        quiet = not console.is_terminal
        return tally(table, track(outcomes, "Playing", games, console=console, transient=True, disable=quiet))
    finally:
        pool.shutdown(cancel_futures=True)


def describe(table: TableSpec, result: Balance) -> str:
    catalogue = set_up.catalogue_for(table.rule_set, table.options)
    lines = [
        f"{catalogue.name('games', table.rules)} for {table.players}: "
        f"a {table.village} village against {table.wolves} wolves. Games played: {result.games}.",
        "",
        f"{'Team':14}{'Won':>7}   95% interval",
    ]
    for team, share in sorted(result.wins.items(), key=lambda entry: -entry[1]):
        low, high = result.intervals[team]
        lines.append(f"{catalogue.name('teams', team):14}{share:7.1%}   {low:.1%} to {high:.1%}")
    if result.finished < result.games:
        lines.append(f"\nUnfinished: {result.games - result.finished}.")
    return "\n".join(lines)
