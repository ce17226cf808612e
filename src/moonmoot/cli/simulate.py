"""`moonmoot simulate`: bots play a table many times, to show how it is balanced."""

from enum import StrEnum
from typing import Annotated

import typer

from moonmoot.cli.common import FAULTY_INPUT


class Skill(StrEnum):
    reasoning = "reasoning"
    random = "random"


def simulate(
    rules: Annotated[str, typer.Argument(help="The game, such as quick-night or town.")],
    players: Annotated[int, typer.Option(min=0, max=1000, help="How many sit at the table.")],
    more_cards: Annotated[list[str] | None, typer.Argument(hidden=True, metavar="")] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="CARDS", help="A preset's name, or roles with commas between them."),
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000, help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 0,
    village: Annotated[
        Skill, typer.Option(help="How everybody plays who isn't dealt onto the wolves' team.")
    ] = Skill.reasoning,
    wolves: Annotated[Skill, typer.Option(help="How the wolves' team plays.")] = Skill.reasoning,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Let bots play many games, and show how often each team wins."""
    # Imported here, so that starting the server doesn't wait for them.
    import msgspec

    from moonmoot.cli.simulation import BadTable, describe, play, read_table

    if more_cards and not deck:
        raise typer.BadParameter("name one game, and give its cards after --deck")
    try:
        setup = read_table(rules, players, [*(deck or ()), *(more_cards or ())])
    except BadTable as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(FAULTY_INPUT) from None
    setup = msgspec.structs.replace(setup, village=village.value, wolves=wolves.value)
    result = play(setup, games, seed)
    typer.echo(msgspec.json.encode(result).decode() if as_json else describe(setup, result))
