import datetime
from pathlib import Path

import pytest
from typer.testing import CliRunner

from moonmoot.cli import app
from moonmoot.scripts.runner import play
from moonmoot.scripts.script import Script, ScriptPlayer
from moonmoot.scripts.set_up import LARGEST_SET_UP
from tests.support.manor import NAMES

EXAMPLE = Path(__file__).parents[2] / "docs/examples/night-ferry.toml"
CLEAN = """twilight = "20:00"
zone = "America/New_York"
wolves = 2
tell_killer = true
in_play = ["rope", "hall", "mr-green", "lead-pipe"]
[theme.cards]
lead-pipe = "Boat Hook"
[ties]
lead-pipe = "card-cop"
"""
AS_TYPED = """\ufeffTwilight = 20:00:00\r
zone = " america/new york"\rwolves = " 2 "\r
tell-killer = "True "\r
"In Play" = [" Rope", "HALL", "Mr. Green", "boat hook"]\r
[Theme.Cards]\r
"Lead Pipe" = "Boat Hook"\r
[TIES]\r
"Boat Hook" = "Card Cop"\r
"""


def check(tmp_path, text, *words):
    file = tmp_path / "game.toml"
    file.write_bytes(text if isinstance(text, bytes) else text.encode())
    result = CliRunner().invoke(app, ["check", str(file), *words])
    return result.exit_code, result.output.replace(str(file), "FILE").splitlines()


async def upload(server, text):
    response = await server.request("POST", "/api/rules/manor/set-up", data=text.encode())
    return response.status, await response.json()


async def test_the_example_theme_is_fine_and_dresses_a_game(server, tmp_path):
    assert check(tmp_path, EXAMPLE.read_bytes(), "--players", "27") == (0, ["FILE is fine."])
    _, checked = await upload(server, EXAMPLE.read_text("utf-8"))
    host, *_ = await server.party(*NAMES, rules="manor")
    await host.do("configure", rules="manor", options=checked["options"], replace=True)
    await host.do("start", after=0)
    assert host.game.wording["cards.rope.name"] == "Mooring Line"


async def test_a_file_as_people_type_it_reads_as_a_clean_one(server):
    status, clean = await upload(server, CLEAN)
    assert (status, clean["faults"], clean["options"]["ties"]) == (200, [], {"lead-pipe": "card-cop"})
    assert await upload(server, AS_TYPED) == (status, clean)


def test_every_problem_is_named_with_its_place(tmp_path):
    text = 'tye = "none"\nstalemate = 0\nzone = "Europe/Dubln"\n[ties]\nrope = "docter"\n'
    status, lines = check(tmp_path, text)
    assert status == 2
    assert [line.split(": ")[1] for line in lines] == ["tye", "stalemate", "zone", "ties.rope"]
    for line, hint in zip(lines, ["tie", "at least 1", "Europe/Dublin", "doctor"], strict=True):
        assert hint in line.split(": ", 2)[2]


def test_every_unknown_role_is_named_and_only_a_near_one_is_suggested(tmp_path):
    text = 'rules = "Town"\ndeck = ["Cop", "sear", "werewolf", "goon", 4]\nnight_seconds = "long"'
    assert check(tmp_path, text.replace(", 4", ""), "--players", "4") == (
        2,
        [
            "FILE: night_seconds: This must be a whole number.",
            "FILE: deck.1: There is no role “Cop”.",
            "FILE: deck.2: There is no role “sear”. The nearest is “seer”.",
            "FILE: deck.4: There is no role “goon”.",
        ],
    )
    assert "FILE: deck.5: This must be text, in quotation marks." in check(tmp_path, text)[1]


@pytest.mark.parametrize(
    ("game", "role"), [("town", "Medic"), ("town", "Miller"), ("classic", "Nurse"), ("single-night", "Cop")]
)
def test_another_games_role_is_not_taken_for_a_slip(tmp_path, game, role):
    _, lines = check(tmp_path, f'rules = "{game}"\ndeck = ["{role}"]')
    assert f"FILE: deck.1: There is no role “{role}”." in lines


def test_one_mistake_in_a_table_hides_no_other(tmp_path):
    _, lines = check(tmp_path, '[theme]\nplaice = "Ferry"\nnarrator = 7\ncards = { rope = "", cop = "Net" }')
    places = ["theme.plaice", "theme.narrator", "theme.cards.rope", "theme.cards.cop"]
    assert [line.split(": ")[1] for line in lines] == places
    assert lines[-1].endswith("There is no card “cop”.")


def test_a_warning_is_printed_and_fails_nothing(tmp_path):
    status, (warning, verdict) = check(tmp_path, 'twilight = "20:00"\nday_seconds = 7200')
    assert (status, verdict) == (0, "FILE is fine.")
    assert warning.startswith("FILE: warning: ")
    assert "12 h" in warning


async def test_a_file_that_names_another_game_is_told_so_and_nothing_else(server):
    _, checked = await upload(server, 'rules = "town"\npreset = "classic"')
    assert checked["faults"] == [{"place": ["rules"], "reason": ["for-another-game", "town"]}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("tie = none", "line 1"),
        ('tie = "none"'.encode("utf-16"), "UTF-8"),
        ("#" * (LARGEST_SET_UP + 1), "larger than 32 KB"),
        ("wolves = " + "[" * 500 + "]" * 500, "32"),
        ('[ties]\nrope = "doctor"\nRope = "bomb"', "ties: The key “rope” is given twice"),
    ],
    ids=["syntax", "encoding", "size", "nesting", "twice"],
)
def test_a_file_that_cannot_be_read_gets_one_line_with_the_cause(tmp_path, content, cause):
    status, (line,) = check(tmp_path, content)
    assert status == 2
    assert cause in line


def test_a_files_words_cannot_steer_the_terminal(tmp_path):
    _, (line,) = check(tmp_path, '"\\u001b[2J" = 1')
    assert "\\x1b[2J" in line


async def test_an_upload_that_is_not_toml_is_refused(server):
    status, problem = await upload(server, "tie = none")
    assert (status, problem["reason"][0]) == (400, "file-unquoted")


async def test_an_upload_has_the_same_limit_as_the_command(server, tmp_path):
    largest = 'tie = "none"\n'.ljust(LARGEST_SET_UP, "#")
    assert check(tmp_path, largest)[0] == 0
    assert await upload(server, largest) == (200, {"options": {"tie": "none"}, "faults": []})
    status, problem = await upload(server, largest + "#")
    assert (status, problem["message"]) == (413, "The file is larger than 32 KB.")


async def test_a_themes_name_never_takes_an_id_from_its_own_card(server):
    _, checked = await upload(server, '[theme.cards]\nhall = "KITCHEN"\n[ties]\nkitchen = "doctor"')
    assert checked["options"]["ties"] == {"kitchen": "doctor"}


def test_another_games_file_is_read_as_loosely_and_checked_for_its_table(tmp_path):
    text = 'Preset = "Wolf Pack"\ndeck = ["Alpha Wolf", "Doppelgänger", "SEER", "robber", "witch", "drunk"]'
    assert check(tmp_path, text, "--rules", "single-night", "--players", "3") == (0, ["FILE is fine."])
    status, (line,) = check(tmp_path, text, "--rules", "single-night", "--players", "5")
    assert status == 2
    assert line == "FILE: deck: Add 2 more cards."


def test_a_deck_that_suits_no_table_is_faulty_with_no_size_given(tmp_path):
    deck = 'deck = ["seer", "{}", "werewolf", "robber", "villager", "villager", "villager"]'
    assert check(tmp_path, deck.format("drunk"), "--rules", "single-night") == (0, ["FILE is fine."])
    assert check(tmp_path, deck.format("seer"), "--rules", "single-night") == (
        2,
        ["FILE: deck: There can be only one Seer."],
    )


@pytest.mark.parametrize("talk", ["6", "-3", '"5 minutes"'])
def test_a_wrong_value_is_answered_with_the_right_ones(tmp_path, talk):
    _, (line,) = check(tmp_path, f"talk = {talk}", "--rules", "single-night")
    assert line.endswith("Choose from: 3, 4, 5, 7, none.")


def test_a_file_for_an_unnamed_game_is_told_of_the_flag(tmp_path):
    assert check(tmp_path, 'preset = "chaos"')[1][-1].endswith("give --rules.")


def test_a_scripts_options_are_read_as_a_set_up_files_are():
    typed = {"Twilight": datetime.time(20), "theme": {"Cards": {"Lead Pipe": "Boat Hook"}}}
    script = Script("manor", [ScriptPlayer(name, "vanilla") for name in NAMES], options=typed)
    state = play(script).state
    assert (state.options["twilight"], state.wording) == ("20:00", {"cards.lead-pipe.name": "Boat Hook"})
