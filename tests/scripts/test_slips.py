"""A script with a slip in it gives a result or an error, and never a crash."""

import json
from pathlib import Path
from random import Random

import pytest

from moonmoot.rules import RULE_SETS
from moonmoot.scripts.report import report, tell
from moonmoot.scripts.runner import play_file
from moonmoot.scripts.script import ScriptError

CASES = Path(__file__).parents[1] / "cases"
ODDITIES = [None, True, -1, 1.5, 10**30, "", " ", "s1", "no-one", "centre-4", "cover", "\ud800", [], [[]], {}]


def spots(data):
    """Every container in the data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from spots(data[key])


def with_a_slip(script, chance):
    places = list(spots(script))
    holder, key = chance.choice(places)
    words = [other[at] for other, at in places if isinstance(other[at], str)]
    match chance.randrange(3):
        case 0:
            del holder[key]
        case 1:
            holder[key] = chance.choice(ODDITIES)
        case _:
            holder[key] = chance.choice(words)
    return script


@pytest.mark.parametrize("game", RULE_SETS)
def test_a_slip_never_crashes(game, tmp_path):
    chance, path, outcomes = Random(0), tmp_path / "slip.json", set()
    cases = sorted((CASES / game).glob("*.json"))
    for _ in range(300):
        script = json.loads(chance.choice(cases).read_text("utf-8"))
        del script["expect"]
        path.write_text(json.dumps(with_a_slip(script, chance)))
        try:
            match = play_file(path)
        except ScriptError:
            outcomes.add("error")
        else:
            assert report(match)["players"]
            assert tell(match, "slip")
            outcomes.add("result")
    assert outcomes == {"error", "result"}
