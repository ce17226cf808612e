"""What commands share: where the store is, and how they give up."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, TypeAlias

import platformdirs
import typer

FAULTY_INPUT = 2
"""The exit status for a faulty file, as it is for a faulty command line."""


class Cannot(Exception):
    """One line that says what is wrong, and what to do."""


@contextmanager
def one_line_if_it_fails() -> Iterator[None]:
    try:
        yield
    except Cannot as problem:
        typer.echo(problem, err=True)
        raise typer.Exit(1) from None


def is_flagged(context: typer.Context, option: str) -> bool:
    """Whether it was given on the command line, and not by a variable or by default."""
    source = context.get_parameter_source(option)
    return source is not None and source.name == "COMMANDLINE"


def _postgres_url(context: typer.Context, typed: str | None) -> str | None:
    overruled = is_flagged(context, "data") and not is_flagged(context, "database")
    if overruled or not (url := (typed or "").strip()):
        return None
    if not url.startswith(("postgresql://", "postgres://")):
        raise typer.BadParameter("give a URL that begins with postgresql://, or leave it out to use SQLite")
    with one_line_if_it_fails():
        if not find_spec("asyncpg"):
            raise Cannot("PostgreSQL needs the postgres extra. Install Moonmoot again as moonmoot[postgres].")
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
