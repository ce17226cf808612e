"""Each file here is a script with what it should come to. The expected results are model-labelled."""

import json
from pathlib import Path

import pytest

from moonmoot.rules import RULE_SETS
from moonmoot.scripts.report import report, tell
from moonmoot.scripts.runner import play_file

ONE_NIGHT = {"card", "wolves", "dreaming", "masons", "tanners", "seers", "stirred", "revealed"}
LISTED_KINDS = {
    "quick-night": ONE_NIGHT,
    "single-night": ONE_NIGHT,
    "manor": {"role", "team", "alignment", "visited", "motion", "card", "fruit", "died", "survived"},
    "town": {"wolf", "visitors", "body", "no-result", "died", "bleeding", "ignited", "accused", "play"},
    "classic": {"role", "team", "victim", "wolf", "role-of", "visited", "visitors", "no-result", "greeted"}
    | {"lovers", "died", "died-as", "silenced", "spared", "mayor", "shot"},
}
"""The kinds of fact that a case lists in full. A game may tell others as well."""

CASES = [case for game in RULE_SETS for case in sorted((Path(__file__).parent / game).glob("*.json"))]
each_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.parent.name}/{case.stem}")


def test_every_game_has_cases():
    assert {case.parent.name for case in CASES} == set(RULE_SETS)


@each_case
def test_it_comes_out_as_expected(case):
    expect = json.loads(case.read_text("utf-8"))["expect"]
    result = report(play_file(case))

    def listed(facts):
        return sorted(fact for fact in facts if fact[0] in LISTED_KINDS[case.parent.name])

    for key, expected in expect.items():
        if key == "learned":
            for name, player in result["players"].items():
                assert listed(player["learned"]) == listed(expected.get(name, [])), name
        elif key == "announced":
            assert listed(result["announced"]) == listed(expected)
        elif key in ("role", "team", "card"):
            assert {name: result["players"][name][key] for name in expected} == expected
        else:
            assert result[key] == expected, key


@each_case
def test_its_story_speaks_of_every_player(case):
    match = play_file(case)
    lines = [line for _, lines in tell(match, case.name) for line in lines]
    for player in match.state.players:
        assert any(player.name in line for line in lines)
