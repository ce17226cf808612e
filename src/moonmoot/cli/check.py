"""`moonmoot check`: say what is wrong with a set-up file."""

from pathlib import Path
from typing import Annotated, Any

import typer

from moonmoot.cli.common import FAULTY_INPUT, given_as_flag
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault
from moonmoot.rules import DEFAULT_SET_UP_GAME
from moonmoot.scripts.files import read_file
from moonmoot.scripts.set_up import LARGEST_SET_UP, describe, is_for_another_game, read_set_up, table_faults
from moonmoot.scripts.spellings import game_called
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.terminal import printable


def check(
    context: typer.Context,
    file: Annotated[
        Path, typer.Argument(metavar="FILE", readable=False, help="A set-up file, in TOML or JSON.")
    ],
    players: Annotated[
        int | None, typer.Option(min=1, help="Also check it for a table of this size.")
    ] = None,
    game: Annotated[
        str, typer.Option("--rules", metavar="GAME", help="The game that it is for.")
    ] = DEFAULT_SET_UP_GAME,
) -> None:
    """Check a set-up file, and name the place and cause of each problem."""
    try:
        rules = game_called(game)
    except Refusal as refusal:
        reason = printable(Catalogue().say(refusal.reason, "refusals"))
        raise typer.BadParameter(reason, param_hint="--rules") from None
    try:
        options, faults = read_set_up(rules, read_file(file, dict[str, Any], LARGEST_SET_UP), players)
    except Refusal as refusal:
        options, faults = {}, [Fault((), refusal.reason)]
    faults += table_faults(rules, options, players, faults)
    for fault in faults:
        typer.echo(printable(f"{file}: {describe(fault, rules)}"), err=True)
    if not given_as_flag(context, "game") and any(map(is_for_another_game, faults)):
        typer.echo(f"It was read as a set-up for {game}. For another game, give --rules.", err=True)
    if faults:
        raise typer.Exit(FAULTY_INPUT)
    has_secrets = rules.public_options(options) != rules.full_options(options)
    typer.echo(printable(f"{file} is fine." + " It holds secrets, so it needs a moderator." * has_secrets))
