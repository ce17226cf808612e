"""The `moonmoot` command."""

import sys

import typer

from moonmoot.cli.backup import backup, restore
from moonmoot.cli.check import check
from moonmoot.cli.resolve import resolve
from moonmoot.cli.serve import serve
from moonmoot.cli.simulate import simulate

app = typer.Typer(
    help="A self-hosted Werewolf server. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(resolve)
app.command()(simulate)
app.command()(check)
app.command()(backup)
app.command()(restore)


def main() -> None:
    words = sys.argv[1:]
    names_no_command = not words or (words[0].startswith("-") and words[0] != "--help")
    app(["serve", *words] if names_no_command else words, prog_name="moonmoot")
