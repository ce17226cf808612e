"""`moonmoot resolve`, as somebody with a file uses it."""

import json
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from moonmoot.cli import app

ROBBERY = Path(__file__).with_name("robbery.toml")
TEXT = ROBBERY.read_text("utf-8")
RESULT = {
    "over": True,
    "winners": ["Bo", "Zoë"],
    "dead": ["Ann"],
    "players": {
        "Ann": {
            "role": "werewolf",
            "team": "wolves",
            "card": "werewolf",
            "learned": [["swapped-own", "Bo"], ["card", "Ann", "werewolf"]],
        },
        "Bo": {
            "role": "robber",
            "team": "village",
            "card": "robber",
            "learned": [["wolves"], ["card", "centre-2", "seer"]],
        },
        "Zoë": {"role": "troublemaker", "team": "village", "card": "troublemaker", "learned": []},
    },
    "centre": ["werewolf", "seer", "villager"],
    "announced": [],
}


def run(*arguments):
    return CliRunner().invoke(app, ["resolve", *map(str, arguments)], catch_exceptions=False, color=True)


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


@pytest.fixture
def saved(tmp_path):
    def save(content, name="game.toml"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


def result_of(path):
    return json.loads(run("--json", path).stdout)


def test_json_gives_a_line_for_each_file_and_goes_on_past_an_error(tmp_path):
    missing = tmp_path / "missing.toml"
    ran = run("--json", ROBBERY, missing, tmp_path, ROBBERY)
    first, second, third, fourth = map(json.loads, ran.stdout.splitlines())
    assert first == fourth == RESULT
    assert second["error"].startswith(f"{missing}: The file can't be read")
    assert list(third) == ["error"]
    assert (ran.exit_code, run("--json", ROBBERY).exit_code) == (2, 0)


def test_the_story_gives_the_reason_for_each_outcome():
    story = run(ROBBERY).stdout
    in_order = [
        "Ann: Robber",
        "robbed Bo",
        "Ann is voted out",
        "because Ann died as a wolf",
        "Bo (Robber) wins",
    ]
    assert sorted(in_order, key=story.index) == in_order


def test_an_unfinished_game_is_told_as_far_as_it_has_come(saved):
    path = saved(TEXT[: TEXT.rindex("[[turns]]")])
    assert result_of(path) == RESULT | {"over": False, "winners": [], "dead": []}
    story = run(path).stdout
    assert all(part in story for part in ("isn't over", "robbed Bo", "Ann: Werewolf"))


def test_a_users_words_stay_text(saved):
    story = run(saved(TEXT.replace("Ann", "[red]{0}\\u001b[2J"), "\x1b[2J.toml")).stdout
    assert "[red]{0}[2J: Robber" in story
    assert "\x1b[2J" not in story
    ran = run(saved(edited('"rob"', '"\\u001b[2J\\u202e\\n"')))
    assert "“\\x1b[2J\\u202e\\n”" in ran.stderr
    assert (ran.exit_code, ran.stdout) == (2, "")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"single-night"', '" Single Night "'),
        ('"robber"', '"ROBBER"'),
        ('name = "Ann"', 'Name = " Ann "'),
        ("centre =", "Center ="),
        ('"centre-2"', '"Center 2"'),
        ('"vote"\n', '"Vote "\n'),
        ('["Zoë", "pass"]', '["zoe", "Pass"]'),
        (', ["Zoë", "pass"]', ""),
        ('["Bo", "vote", "Ann"]', '["Bo", "vote", "Zoë"], ["Bo", "vote", "Ann"]'),
        ("rules", 'title = "A theft"\nexpect = { anything = [1] }\nseed = 7\nrules'),
        ("rules", 'options = { Pace = "Steps", "round seconds" = "20", talk = "None" }\nrules'),
        ("rules", 'options = { preset = "Wolf Pack", deck = ["Doppelgänger"], talk = "3" }\nrules'),
    ],
)
def test_another_way_of_typing_it_gives_the_same_result(saved, old, new):
    assert result_of(saved(edited(old, new))) == RESULT


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (TEXT.replace("\n", "\r\n").encode("utf-8-sig"), "GAME.TOML"),
        (json.dumps(tomllib.loads(TEXT)), "game.json"),
        (json.dumps(tomllib.loads(TEXT), ensure_ascii=False).encode("utf-8-sig"), "game.json"),
        (TEXT.replace("ë", "e\u0308"), "game.toml"),
    ],
    ids=["notepad", "json", "json with a mark", "decomposed accents"],
)
def test_another_way_of_saving_it_gives_the_same_result(saved, content, name):
    assert result_of(saved(content, name)) == RESULT


def test_a_role_matches_by_the_name_that_its_game_shows(saved):
    quick = edited("single", "quick").replace("troublemaker", "Swapper").replace('"werewolf"', '"Wolf"')
    assert result_of(saved(quick.replace(', ["Zoë", "pass"]', ""))) == RESULT


@pytest.mark.parametrize("name", ["s2", "Seer", "table", "Center", "pass", "李明", "🐺"])
def test_a_name_is_not_mistaken_for_another_word(saved, name):
    result = result_of(saved(TEXT.replace("Ann", name)))
    assert (result["dead"], result["players"][name]["learned"][-1]) == ([name], ["card", name, "werewolf"])


def test_a_player_with_almost_the_name_of_a_place_does_not_hide_it(saved):
    result = result_of(saved(TEXT.replace("Ann", "centre_2")))
    assert result["players"]["Bo"]["learned"] == RESULT["players"]["Bo"]["learned"]


def test_a_turn_waits_only_so_long_for_its_phase(saved, monkeypatch):
    monkeypatch.setattr("moonmoot.scripts.runner.LONGEST_WAIT", 2)
    path = saved(TEXT[: TEXT.index("[[turns]]")] + '[[turns]]\nphase = "vote"')
    assert result_of(path)["error"].endswith("turn 1 (vote): No “vote” phase comes within 2 phases.")


def test_a_seed_settles_what_is_left_to_chance(saved):
    idle = TEXT[: TEXT.index("[[turns]]")].replace("robber", "drunk") + '[[turns]]\nphase = "night"'
    first, again = (
        [result_of(saved(f"seed = {seed}\n{idle}"))["players"]["Ann"]["card"] for seed in range(12)]
        for _ in range(2)
    )
    assert first == again
    assert len(set(first)) > 1


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("single-night", "singel-night", "There is no game “singel-night”. The nearest is “single-night”."),
        ("players", "plyers", "plyers: There is no key “plyers”. The nearest is “players”."),
        ('role = "robber"', 'rol = "robber"', "players.1.rol: There is no key “rol”. The nearest is “role”."),
        ('"robber"', '"rober"', "player 1 (Ann): There is no role “rober”. The nearest is “robber”."),
        ('"robber"', '"robber", card = "rope"', "player 1 (Ann): This game takes no card, so leave out"),
        ('"robber"', '"robber", team = "wolves"', "A player in this game has a role, but no “team”."),
        ('"seer"', '"sear"', "centre card 2: There is no role “sear”. The nearest is “seer”."),
        ('"Bo"', '"ZOE"', "player 3 (Zoë): Somebody here is already called ZOE."),
        ('"Bo"', '"No one"', "player 2 (No one): “No one” is a word that the game uses."),
        ('{ name = "Bo", role = "werewolf" },', "", "A script seats at least 3 players."),
        ('"Bo"', "7", "players.2.name: This must be text, in quotation marks."),
        ("rules", "options = { pase = 1 }\nrules", "options, pase: There is no key “pase”."),
        (
            "rules",
            'options = { pace = "step" }\nrules',
            "options, pace: There is no value “step”. Choose from: rounds, st",
        ),
        (
            "rules",
            'options = { preset = "kaos" }\nrules',
            "options, preset: There is no value “kaos”. The nearest is “c",
        ),
        ("rules", 'Rules = "town"\nrules', "rules: The key “rules” is given twice."),
        ('"night"', '"nite"', "turn 1 (nite): There is no phase “nite”. The nearest is “night”."),
        ('"vote"\n', '"night"\n', "turn 2 (night): The game ends before another “night” phase comes."),
        ('"Ann"]]\n', '"Ann"]]\n[[turns]]\nphase = "vote"', "turn 3 (vote): The game is already over."),
        ('"Zoë", "pass"', '"Zoë"', "turn 1 (night), move 3 (Zoë): A move is a player, an action"),
        (
            '["Ann", "rob"',
            '["An", "rob"',
            "turn 1 (night), move 1 (An rob Bo): There is no player “An”. The n",
        ),
        ('"rob", "Bo"', '"rob", "Bob"', "turn 1 (night), move 1 (Ann rob Bob): There is no target “Bob”."),
    ],
)
def test_an_error_names_the_file_and_the_place(saved, old, new, message):
    path = saved(edited(old, new))
    assert result_of(path)["error"].startswith(f"{path}: {message}")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"rob"', '"robb"', "Ann is never offered “robb” in this turn. The nearest on offer is “rob”."),
        ('"Zoë", "pass"', '"Ann", "rob", "Zoë"', "Ann isn't offered “rob” again in this turn."),
        (
            '"troublemaker"',
            '"prince"',
            "Zoë is never offered “pass” in this turn, and has nothing to do in it.",
        ),
        ('"rob", "Bo"', '"rob", "Ann"', "here “rob” takes 1 of Bo, Zoë."),
        ('"rob", "Bo"', '"rob"', "here “rob” takes 1 of Bo, Zoë."),
        ('"Ann"]]\n', '"Ann"], ["Bo", "vote", "Zoë"]]', "Bo isn't offered “vote” again in this turn."),
    ],
)
def test_a_move_that_cannot_be_played_says_why(saved, old, new, message):
    assert result_of(saved(edited(old, new)))["error"].endswith(message)
