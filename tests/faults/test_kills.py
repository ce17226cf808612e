"""A short run of what `benchmarks/kills.py` does at length."""

import sqlite3
from contextlib import closing

import pytest

from moonmoot.store.sqlite import FILE_NAME
from tests.faults.killing import audit, play_through_kills


@pytest.mark.full
async def test_every_game_comes_through_kills_with_every_move_once(tmp_path):
    tables = await play_through_kills(tmp_path, seed=1, kills=4)
    assert audit(tmp_path, tables) >= len(tables)

    # The audit can fail: it notices one lost move.
    with closing(sqlite3.connect(tmp_path / "data" / FILE_NAME)) as db, db:
        db.execute("DELETE FROM log WHERE command = ?", (tables[0].acknowledged[-1][0],))
    with pytest.raises(AssertionError):
        audit(tmp_path, tables)
