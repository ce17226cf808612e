"""`moonmoot backup` and `moonmoot restore`."""

from pathlib import Path
from typing import Annotated

import typer

from moonmoot.cli.common import Data, DatabaseUrl, data_folder, fail
from moonmoot.store.interface import StoreError


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", readable=False, help="The new file to write.")],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Copy every room and game into one file. It is safe while the server runs."""
    from moonmoot.store import backups

    try:
        rooms = backups.back_up(database or data_folder(data), file.expanduser())
    except StoreError as error:
        fail(f"Can't back up {_place(data, database)} to {file}: {error}.")
    typer.echo(f"Backed up {_rooms(rooms)} from {_place(data, database)} to {file}.")
    typer.echo("It holds the secrets of games in play.")


def restore(
    source: Annotated[
        Path, typer.Argument(metavar="SOURCE", readable=False, help="A backup, or another data folder.")
    ],
    data: Data = None,
    database: DatabaseUrl = None,
) -> None:
    """Fill an empty store from a backup. With --database, this moves games to PostgreSQL."""
    from moonmoot.store import backups

    try:
        rooms = backups.restore(source.expanduser(), database or data_folder(data))
    except StoreError as error:
        fail(f"Can't restore {source} into {_place(data, database)}: {error}.")
    typer.echo(f"Restored {_rooms(rooms)} into {_place(data, database)}.")


def _place(data: Path | None, database: str | None) -> str:
    return "PostgreSQL" if database else str(data_folder(data))  # the URL could contain a password


def _rooms(count: int) -> str:
    return "1 room" if count == 1 else f"{count:,} rooms"
