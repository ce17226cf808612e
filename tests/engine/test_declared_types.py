"""A misspelt mark or a wrong fact field is a type error."""

import os
import re
import subprocess
import sys

import pytest

from tests.support.tiers import TESTS

# A line that ends in a comment must be rejected with that error code, and every other line accepted.
PLANTED = """
from moonmoot.engine.game import Game
from moonmoot.rules.one_night import facts, marks

def play(game: Game) -> None:
    game.mark(marks.REVEALED, "s1", "seer")
    game.mark(marks.REVEALD, "s1", "seer")  # attr-defined
    game.mark("reveald", "s1", "seer")  # arg-type
    game.mark(marks.REVEALED, "s1", 3)  # misc
    game.get("reveald", "s1")  # arg-type
    fact = facts.CARD(place="s1", card="seer")
    facts.CARD(place="s1", role="seer")  # call-arg
    facts.CARD("s1")  # call-arg
    facts.VOTED_OUT("2", ["s1"])  # arg-type
    print(facts.CARD.read(fact).card)
    print(facts.CARD.read(fact).role)  # attr-defined
"""


@pytest.mark.full
def test_mypy_rejects_each_planted_mistake_and_nothing_else(tmp_path):
    planted = tmp_path / "planted.py"
    planted.write_text(PLANTED)
    words = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", tmp_path / "cache", planted]
    environment = os.environ | {"MYPYPATH": str(TESTS.parent / "src")}
    printed = subprocess.run(words, cwd=tmp_path, env=environment, capture_output=True, text=True).stdout
    found = set(re.findall(r"^planted.py:(\d+): error: .*\[([a-z-]+)\]$", printed, re.MULTILINE))
    lines = enumerate(PLANTED.splitlines(), 1)
    assert found == {(str(number), line.partition("# ")[2]) for number, line in lines if "#" in line}, printed
