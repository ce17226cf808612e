from pathlib import Path

import pytest
from typer.testing import CliRunner

from moonmoot.cli import app
from tests.support.manor import NAMES

EXAMPLE = Path(__file__).parents[2] / "docs/examples/night-ferry.toml"
CLEAN = """twilight = "20:00"
in_play = ["rope", "hall", "mr-green", "lead-pipe"]
[theme.cards]
lead-pipe = "Boat Hook"
[ties]
lead-pipe = "card-cop"
"""
AS_TYPED = """\ufeffTwilight = 20:00:00\r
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
    for line, hint in zip(lines, ["tie", ">= 1", "Europe/Dublin", "doctor"], strict=True):
        assert hint in line.split(": ", 2)[2]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("tie = none", "line 1"),
        ('tie = "none"'.encode("utf-16"), "UTF-8"),
        ("#" * 300_000, "256"),
        ("wolves = " + "[" * 500 + "]" * 500, "32"),
        ('[ties]\nrope = "doctor"\nRope = "bomb"', "ties.Rope"),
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
    assert (status, problem["reason"][0]) == (400, "file-syntax-near")
