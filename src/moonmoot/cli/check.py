"""`moonmoot check`: say what is wrong with a set-up file."""

from pathlib import Path
from typing import Annotated, Any

import typer

_FAULTY_FILE = 2


def check(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="A set-up file, in TOML.")],
    players: Annotated[
        int | None, typer.Option(min=1, help="Also check it for a table of this size.")
    ] = None,
) -> None:
    """Check a set-up file for Manor, and name the place and cause of each problem."""
    # Imported here, so that starting the server doesn't wait for them.
    from moonmoot.engine.facts import Refusal
    from moonmoot.engine.guide import Fault
    from moonmoot.rules import RULE_SETS
    from moonmoot.rules.tables import size_problems
    from moonmoot.scripts.files import read_file
    from moonmoot.scripts.set_up import describe, read_set_up
    from moonmoot.scripts.story import printable

    rules = RULE_SETS["manor"]
    try:
        options, faults = read_set_up(rules, read_file(file, dict[str, Any]), players)
    except Refusal as refusal:
        options, faults = {}, [Fault((), refusal.reason)]
    if players:
        faults += [Fault(("--players",), problem) for problem in size_problems(rules.guide, players)]
    for fault in faults:
        typer.echo(printable(f"{file}: {describe(fault, rules)}"), err=True)
    if faults:
        raise typer.Exit(_FAULTY_FILE)
    has_secrets = rules.public_options(options) != rules.full_options(options)
    typer.echo(
        printable(f"{file} is fine." + (" It fixes cards, so it needs a moderator." if has_secrets else ""))
    )
