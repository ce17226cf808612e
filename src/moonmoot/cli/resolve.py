"""`moonmoot resolve`: play scripts, and say what happened."""

import json
from pathlib import Path
from typing import Annotated

import typer

from moonmoot.cli.common import FAULTY_INPUT
from moonmoot.scripts.report import report, tell
from moonmoot.scripts.runner import play_file
from moonmoot.scripts.script import ScriptError
from moonmoot.text.terminal import printable


def resolve(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", readable=False, help="Scripts, in TOML or JSON.")
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Play a deal and its moves through the rules, and tell how the game comes out."""
    failed = False
    for file in files:
        try:
            match = play_file(file)
        except ScriptError as error:
            failed = True
            message = printable(f"{file}: {error}")
            typer.echo(json.dumps({"error": message}) if as_json else message, err=not as_json)
            continue
        if as_json:
            typer.echo(json.dumps(report(match)))
            continue
        for heading, lines in tell(match, str(file)):
            typer.secho(printable(heading), bold=True)
            typer.echo("".join(f"  {printable(line)}\n" for line in lines))
    if failed:
        raise typer.Exit(FAULTY_INPUT)
