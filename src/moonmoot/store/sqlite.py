"""The store in one SQLite file, with one thread that commits and others for reads that may be slow."""

import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from moonmoot.fair_share import FairShare
from moonmoot.loop_share import current_room
from moonmoot.store.commit_thread import CommitThread
from moonmoot.store.interface import SCANNERS, Conflict, Statement, StoreError
from moonmoot.store.schema import (
    FIRST_TABLES,
    FORMAT,
    THIRD_TABLES,
    TIMELINE_TABLES,
    UPGRADE_EVERY_GAME,
    check_format,
)
from moonmoot.store.store import Store
from moonmoot.store.text_index import FTS5

FILE_NAME = "moonmoot.sqlite3"


class InUse(StoreError):
    """Another server is using the data folder."""


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(error.strerror) from error
    except sqlite3.Error as error:
        raise StoreError(error) from error


@contextmanager
def lock_folder(folder: Path) -> Iterator[None]:
    """Uses SQLite's lock, which works on every system and ends with its process. Backups can still read."""
    with closing(sqlite3.connect(folder / "moonmoot.lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse("another Moonmoot server is using it") from None
            raise
        yield


def format_of(db: sqlite3.Connection) -> int:
    """The version of the tables, or zero for an empty file."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    check_format(found)
    return found


def refuse_if_newer(file: Path) -> None:
    """Opens the file read-only, because an ordinary connection would write to it when it closed."""
    if file.is_file():
        has_log = file.with_name(f"{file.name}-wal").exists()
        with closing(read_only(file, immutable=not has_log)) as db:
            format_of(db)


def read_only(file: Path, *, immutable: bool = False) -> sqlite3.Connection:
    """If `immutable`, it takes no lock, and neither reads nor makes any other file."""
    uri = f"{file.absolute().as_uri()}?mode=ro&immutable={immutable:d}"
    return sqlite3.connect(uri, uri=True, check_same_thread=False)


def prepare_tables(db: sqlite3.Connection, wanted: int = FORMAT) -> None:
    """Makes the tables, or brings them up to a format, in one transaction."""
    steps = (FIRST_TABLES, TIMELINE_TABLES + FTS5.schema + UPGRADE_EVERY_GAME, THIRD_TABLES)[
        format_of(db) : wanted
    ]
    db.executescript(f"BEGIN; {''.join(steps)} PRAGMA user_version = {wanted}; COMMIT;")


def tables_in(db: sqlite3.Connection) -> dict[str, list[str]]:
    """The columns of each table of data. The search index is left out, since each database makes its own."""
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {
        name: [column for (column,) in db.execute("SELECT name FROM pragma_table_info(?)", (name,))]
        for (name,) in names
        if not name.startswith(("timeline_words", "sqlite_"))
    }


class Sqlite:
    text_index = FTS5

    def __init__(self, folder: Path) -> None:
        with as_store_errors(), ExitStack() as opened:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            refuse_if_newer(folder / FILE_NAME)
            db = sqlite3.connect(folder / FILE_NAME, isolation_level=None, check_same_thread=False)
            opened.callback(db.close)
            format_of(db)
            opened.enter_context(lock_folder(folder))
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync leaves the data in the drive's cache
            db.execute("PRAGMA secure_delete = ON")  # or deleted text stays in the file, and in its backups
            # Each busy room keeps rewriting three index pages. This size suits a few hundred busy rooms.
            db.execute("PRAGMA cache_size = -8000")
            # Every move waits for a checkpoint. With 10,000 pages one takes 70 ms, and with these 30.
            db.execute("PRAGMA wal_autocheckpoint = 2000")
            prepare_tables(db)  # it always writes, so a read-only file is found now and not at the first move
            self._scanners = [
                opened.enter_context(closing(read_only(folder / FILE_NAME))) for _ in range(SCANNERS)
            ]
            self._scanning = opened.enter_context(ThreadPoolExecutor(SCANNERS, "scans"))
            self._jobs = opened.enter_context(closing(CommitThread(self._transact)))
            self._db, self._opened = db, opened.pop_all()
        self._idle_scanners, self._scans = list(self._scanners), FairShare(SCANNERS)

    async def read(self, sql: str, *values: object) -> list[Any]:
        rows: list[Any] = await self._jobs.run([(sql, values)])
        return rows

    async def scan(self, sql: str, *values: object) -> list[Any]:
        try:
            with as_store_errors():
                return await self._scans.run(current_room(), self._scanning, self._scan, sql, values)
        except RuntimeError as error:  # the threads have been shut down, perhaps while this waited its turn
            raise StoreError("the store is closed") from error

    async def write(
        self, *statements: Statement, owning: str | None = None, independent: bool = False
    ) -> None:
        await self._jobs.run(statements, owning)  # there is only one node, so no lease needs checking

    async def close(self) -> None:
        for scanner in self._scanners:
            with suppress(sqlite3.ProgrammingError):  # it is closed already
                scanner.interrupt()
        self._opened.close()

    def _scan(self, sql: str, values: Sequence[object]) -> list[Any]:
        scanner = self._idle_scanners.pop()
        try:
            return scanner.execute(sql, values).fetchall()
        finally:
            self._idle_scanners.append(scanner)

    def _transact(self, jobs: list[Sequence[Statement]]) -> list[Any]:
        db = self._db
        try:
            db.execute("BEGIN")
            outcomes = [self._attempt(job) for job in jobs]
            db.execute("COMMIT")
        except Exception:
            with suppress(sqlite3.Error):
                db.rollback()
            raise
        return outcomes

    def _attempt(self, job: Sequence[Statement]) -> list[Any] | StoreError:
        """Returns the rows of the job's last statement. If the job fails, only its own work is undone."""
        db = self._db
        outcome: list[Any] | StoreError = []
        several = len(job) > 1  # SQLite undoes a single statement by itself
        if several:
            db.execute("SAVEPOINT job")
        try:
            for sql, values in job:
                outcome = db.execute(sql, values).fetchall()
        except Exception as error:  # a value that SQLite can't take raises other kinds too
            if not db.in_transaction:  # a full disk can undo the whole batch
                raise
            if several:
                db.execute("ROLLBACK TO job")
            outcome = Conflict(error) if isinstance(error, sqlite3.IntegrityError) else StoreError(error)
        if several:
            db.execute("RELEASE job")
        return outcome


class SqliteStore(Store):
    def __init__(self, folder: Path) -> None:
        super().__init__(Sqlite(folder))
