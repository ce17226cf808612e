"""A backup is a SQLite store in one file, whichever database it comes from or goes back to.

The `store` argument is a data folder or a PostgreSQL URL.
"""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from moonmoot.store.interface import StoreError
from moonmoot.store.sqlite import (
    FILE_NAME,
    as_store_errors,
    format_of,
    lock_folder,
    read_only,
    refuse_if_newer,
)

_SYNC_FULLY = "PRAGMA fullfsync = ON"  # on macOS, a plain fsync leaves the data in the drive's cache


def back_up(store: Path | str, file: Path) -> int:
    """Returns the number of rooms. The file appears whole or not at all."""
    with as_store_errors():
        if file.exists():
            raise StoreError("that file already exists")
        with TemporaryDirectory(prefix=".moonmoot-", dir=file.parent) as folder:
            partial = Path(folder, FILE_NAME)
            partial.touch(0o600)
            with closing(sqlite3.connect(partial)) as copy:
                copy.execute(_SYNC_FULLY)
                if isinstance(store, Path):
                    with _reading(store) as original:
                        original.backup(copy)
                    copy.execute("PRAGMA journal_mode = DELETE")  # so that reading it makes no other files
                else:
                    from moonmoot.store.postgres_copies import copy_out

                    asyncio.run(copy_out(store, copy))
                    copy.commit()
                rooms = _rooms_in(copy)
            partial.rename(file)
    return rooms


def restore(source: Path, store: Path | str) -> int:
    """Returns the number of rooms. Nothing is ever overwritten."""
    with as_store_errors(), _reading(source) as original:
        if original.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise StoreError("the backup is damaged")
        if isinstance(store, Path):
            store.mkdir(mode=0o700, parents=True, exist_ok=True)
            refuse_if_newer(store / FILE_NAME)
            with lock_folder(store), closing(sqlite3.connect(store / FILE_NAME)) as copy:
                copy.execute(_SYNC_FULLY)
                if format_of(copy) and _rooms_in(copy):
                    raise StoreError("it has rooms already, and a restore needs an empty store")
                original.backup(copy)
        else:
            from moonmoot.store.postgres_copies import copy_in

            asyncio.run(copy_in(store, original))
        return _rooms_in(original)


@contextmanager
def _reading(source: Path) -> Iterator[sqlite3.Connection]:
    """Opens a snapshot of a store, which stays the same while a server writes to it."""
    file = source / FILE_NAME if source.is_dir() else source
    if not file.is_file():
        raise StoreError(f"there is no store at {source}")
    refuse_if_newer(file)
    with closing(read_only(file)) as db:
        db.execute("BEGIN")
        if not format_of(db):
            raise StoreError(f"{source} isn't a Moonmoot store")
        yield db


def _rooms_in(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
