"""The `moonmoot` command."""

import io
import os
import sys
from typing import Annotated

import typer

from moonmoot.cli.backup import backup, restore
from moonmoot.cli.check import check
from moonmoot.cli.resolve import resolve
from moonmoot.cli.serve import serve
from moonmoot.cli.simulate import simulate

_HELP = ("--help", "-h")

app = typer.Typer(
    help="A self-hosted Werewolf server. With no command, it serves.",
    add_completion=False,
    context_settings={"help_option_names": _HELP},
    pretty_exceptions_enable=False,
)
app.command()(serve)
app.command()(resolve)
app.command()(simulate)
app.command()(check)
app.command()(backup)
app.command()(restore)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"moonmoot {version('moonmoot')}")
        raise typer.Exit


@app.callback()
def _global_options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit."),
    ] = False,
) -> None:
    pass


def _drop_service_links() -> None:
    """For a service named moonmoot, Kubernetes sets MOONMOOT_PORT to its address, which is not a setting."""
    for name in ("MOONMOOT_PORT", "MOONMOOT_METRICS_PORT"):
        if os.environ.get(name, "").startswith(("tcp://", "udp://", "sctp://")):
            del os.environ[name]


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name may not fit the output's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    _drop_service_links()
    words = sys.argv[1:]
    names_no_command = not words or (words[0].startswith("-") and words[0] not in (*_HELP, "--version"))
    app(["serve", *words] if names_no_command else words, prog_name="moonmoot")
