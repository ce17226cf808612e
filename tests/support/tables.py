"""The store's tables, for tests that look at every row."""

import sqlite3
from contextlib import closing

from moonmoot.store.sqlite import prepare_tables, tables_in


def table_names():
    with closing(sqlite3.connect(":memory:")) as db:
        prepare_tables(db)
        return list(tables_in(db))
