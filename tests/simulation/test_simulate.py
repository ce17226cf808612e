import json
import subprocess

import pytest
from typer.testing import CliRunner

from moonmoot.cli import app
from moonmoot.cli.simulate import read_set_up_table, read_table
from moonmoot.rules import RULE_SETS
from moonmoot.simulation.balance import check, outcome, tally
from moonmoot.simulation.game import TableSpec
from tests.support.server import moonmoot


def balance(table, games, seed=0):
    return tally(table, (outcome(table, seed, number) for number in range(games)))


@pytest.mark.full
def test_a_seed_gives_the_same_games_in_any_process():
    def run(hash_seed):
        words = "simulate single-night --players 5 --deck chaos --games 12 --seed 7 --json"
        command = moonmoot(*words.split(), env={"PYTHONHASHSEED": hash_seed})
        return subprocess.run(**command, capture_output=True, check=True, text=True).stdout

    printed = run("1")
    assert printed == run("2")
    result = json.loads(printed)
    assert (result["games"], result["finished"]) == (12, 12)
    assert result["wins"] == balance(TableSpec("single-night", 5, {"preset": "chaos"}), 12, seed=7).wins


@pytest.mark.parametrize("game", RULE_SETS)
@pytest.mark.parametrize("skill", ["reasoning", "random"])
def test_every_game_can_be_simulated(game, skill):
    result = balance(TableSpec(game, RULE_SETS[game].guide.fewest, {}, skill, skill), 3)
    assert result.finished == 3
    assert "wolves" in result.wins
    assert sum(result.wins.values()) > 0


def test_reasoning_beats_chance_on_either_side():
    def wins(village, wolves):
        return balance(TableSpec("quick-night", 5, {}, village, wolves), 60).wins

    both = wins("reasoning", "reasoning")
    assert both["village"] > wins("random", "reasoning")["village"]
    assert both["wolves"] > wins("reasoning", "random")["wolves"]


def test_the_interval_is_wilsons_and_an_unfinished_game_is_nobodys_win():
    won, lost = {"village": True, "wolves": False}, {"village": False, "wolves": False}
    result = tally(TableSpec("quick-night", 3), [won] * 50 + [lost] * 49 + [None])
    assert (result.games, result.finished, result.wins) == (100, 99, {"village": 0.5, "wolves": 0})
    assert result.intervals == {"village": (0.4038, 0.5962), "wolves": (0, 0.037)}


@pytest.mark.parametrize(
    "typed",
    [
        ["alpha-wolf,seer,robber,witch,villager,villager"],
        ["Alpha Wolf, Seer, Robber, Witch, Villager, Villager,"],
        ["alpha-wolf seer robber", "witch", "villager", "villager"],
    ],
)
def test_a_deck_is_read_however_it_is_typed(typed):
    cards = ["alpha-wolf", "seer", "robber", "witch", "villager", "villager"]
    assert read_table("Single Night", 3, typed) == TableSpec("single-night", 3, {"deck": cards})


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("quick-night --players 2", "at least 3 players"),
        ("quick-night --players 3 --deck seer", "leave out --deck"),
        ("single-night --players 3 --deck seer seer robber werewolf werewolf villager", "Seer"),
        ("single-night --players 3 --deck seer,robbr", "The nearest is “robber”"),
        ("town --players 5 --deck clasic", "The nearest is “classic”"),
        ("singel-night --players 3", "single-night"),
    ],
)
def test_an_impossible_table_gets_its_reason(words, reason):
    result = CliRunner().invoke(app, ["simulate", *words.split()])
    assert (result.exit_code, result.stdout) == (2, "")
    assert reason in result.stderr


OWN_ROLES = """
rules = "classic"
closed = true
deck = ["Smuggler", "Night Nurse", "seer", "any-town", "villager"]

[roles.night-nurse]
team = "town"
abilities = [{ does = "protect", uses = 2, repeat = false }]

[roles.smuggler]
team = "wolves"
abilities = [{ does = "block", nights = "even" }]
"""


def test_a_set_up_file_with_roles_of_its_own_can_be_simulated(tmp_path):
    (file := tmp_path / "mine.toml").write_text(OWN_ROLES)
    check(table := read_set_up_table("classic", 5, file))
    result = balance(table, 10)
    assert result.finished == 10
    assert result.wins["town"] + result.wins["wolves"] > 0.5


def test_a_faulty_set_up_file_has_every_fault_named(tmp_path):
    (file := tmp_path / "mine.toml").write_text(OWN_ROLES.replace("protect", "protct").replace("even", "evn"))
    result = CliRunner().invoke(app, ["simulate", "classic", "--players", "5", "--set-up", str(file)])
    assert (result.exit_code, result.stdout) == (2, "")
    assert "protct" in result.stderr
    assert "evn" in result.stderr
