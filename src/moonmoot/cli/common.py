"""What the commands share: the options that say where the store is, and how to report a failure."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn, TypeAlias

import platformdirs
import typer

from moonmoot.store.interface import StoreError

FAULTY_INPUT = 2
"""The exit status for a faulty file. A faulty command line has the same one."""


def fail(message: str, status: int = 1) -> NoReturn:
    """Exits after printing one line, which should say what is wrong and what to do about it."""
    typer.echo(message, err=True)
    raise typer.Exit(status)


def given_as_flag(context: typer.Context, option: str) -> bool:
    """True if the option came from the command line, and not from a variable or a default."""
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"


def _postgres_url(context: typer.Context, typed: str | None) -> str | None:
    overruled = given_as_flag(context, "data") and not given_as_flag(context, "database")
    if overruled or not (url := (typed or "").strip()):
        return None
    from moonmoot.store.postgres_url import read_url  # imported here, so that other commands don't load TLS

    try:
        notices = read_url(url).notices
    except StoreError as error:
        raise typer.BadParameter(str(error)) from None
    if not find_spec("asyncpg"):
        fail("PostgreSQL needs the postgres extra. Install Moonmoot again as moonmoot[postgres].")
    for notice in notices:
        typer.echo(notice, err=True)
    return url


Data: TypeAlias = Annotated[
    Path | None,
    typer.Option(
        envvar="MOONMOOT_DATA", metavar="DIR", help="Where games are kept.", show_default="your data folder"
    ),
]
DatabaseUrl: TypeAlias = Annotated[
    str | None,
    typer.Option(
        envvar="MOONMOOT_DATABASE",
        metavar="URL",
        callback=_postgres_url,
        help="Keep games in PostgreSQL instead, as postgresql://user@host/name.",
    ),
]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else platformdirs.user_data_path("moonmoot", appauthor=False)
