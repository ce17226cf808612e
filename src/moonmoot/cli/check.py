"""`moonmoot check`: say what is wrong with a set-up file."""

from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer

from moonmoot.cli.common import FAULTY_INPUT, given_as_flag
from moonmoot.engine.events import Options
from moonmoot.engine.facts import Refusal
from moonmoot.engine.guide import Fault
from moonmoot.engine.ruleset import AnyRules
from moonmoot.rules import DEFAULT_SET_UP_GAME
from moonmoot.scripts.files import read_file
from moonmoot.scripts.set_up import (
    DECK,
    LARGEST_SET_UP,
    ROLES,
    VARIANTS,
    catalogue_for,
    describe,
    game_named_in,
    is_for_another_game,
    read_set_up,
    table_faults,
    table_plan,
)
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
        str, typer.Option("--rules", metavar="GAME", help="The game that it is for, if the file doesn't say.")
    ] = DEFAULT_SET_UP_GAME,
) -> None:
    """Check a set-up file, and name the place and cause of each problem."""
    try:
        rules = game_called(game)
    except Refusal as refusal:
        reason = printable(Catalogue().say(refusal.reason, "refusals"))
        raise typer.BadParameter(reason, param_hint="--rules") from None
    flagged = given_as_flag(context, "game")
    try:
        typed = read_file(file, dict[str, Any], LARGEST_SET_UP)
        named = game_named_in(typed)
        rules = named if named and not flagged else rules
        options, faults = read_set_up(rules, typed, players)
    except Refusal as refusal:
        named, options, faults = None, {}, [Fault((), refusal.reason)]
    faults += table_faults(rules, options, players, faults)
    words = catalogue_for(rules, options)
    for fault in faults:
        typer.echo(printable(f"{file}: {describe(fault, words)}"), err=True)
    if not flagged and not named and any(map(is_for_another_game, faults)):
        typer.echo(f"It was read as a set-up for {game}. For another game, give --rules.", err=True)
    for remark in _remarks(rules, options, players):
        typer.echo(printable(f"{file}: {remark}"), err=True)
    if faults:
        raise typer.Exit(FAULTY_INPUT)
    rules = rules.for_options(options)
    has_secrets = rules.unmoderated_options(options) != rules.full_options(options)
    typer.echo(printable(f"{file} is fine." + " It holds secrets, so it needs a moderator." * has_secrets))


def _remarks(rules: AnyRules, options: Options, players: int | None) -> Iterator[str]:
    """What stops no game, but may not be what the host expects."""
    words, plan = catalogue_for(rules, options), table_plan(rules, options, players)
    yield from (f"warning: {words.say(warning)}" for warning in plan.warnings)
    listed = chain(options.get(DECK) or (), *(options.get(VARIANTS) or ()))
    for role in dict.fromkeys(listed):
        note = words.entries.get(f"namesakes.{rules.guide.id}.{role}")
        if note and role not in options.get(ROLES, ()):
            yield f"note: {note}"
