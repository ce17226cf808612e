import asyncio
import re
import sys
from pathlib import Path

import pytest

from moonmoot import api
from moonmoot.api import Answer, Game, Refusal, bot_answer, say
from tests.support.server import serving

DOCS = Path(__file__).parents[2] / "docs"
NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]


def test_the_released_names_are_all_there():
    assert {"Answer", "Choice", "Game", "Prompt", "Refusal", "View", "bot_answer", "say"} <= set(api.__all__)


def test_the_manuals_example_plays_a_game(capsys):
    exec(re.search(r"```python\n(.*?)```", (DOCS / "api.md").read_text("utf-8"), re.DOTALL)[1], {})
    *story, headline = capsys.readouterr().out.splitlines()
    assert any("voted for" in line for line in story)
    assert re.search(r"wins?$", headline)


@pytest.mark.parametrize("rules", ["quick-night", "single-night", "town", "manor"])
def test_bots_play_every_game_to_its_end(rules):
    game = Game(rules, NAMES, seed=2)
    for turn in range(5000):
        moves = ((seat, answer) for seat in game.seats if (answer := bot_answer(game.view(seat), seed=turn)))
        if game.over:
            break
        if move := next(moves, None):
            game.answer(*move)
        else:
            game.end_phase()
    assert list(game.view().ending.verdicts) == list(game.seats)


def test_a_refusal_changes_nothing_and_can_be_said():
    game = Game("quick-night", NAMES[:3], seed=1)
    before = game.view("s1")
    with pytest.raises(Refusal) as refused:
        game.answer("s1", Answer("vote", ["s2"]))
    assert game.view("s1") == before
    assert say(before, refused.value.reason, table="refusals") == "You can't do that just now."


@pytest.mark.parametrize(
    ("rules", "players", "options", "reason"),
    [
        ("chess", NAMES, {}, "unknown-game"),
        ("quick-night", NAMES[:2], {}, "too-few-players.*\nThis game needs at least 3 players"),
        ("quick-night", ["Ann", "ANN", "Bo"], {}, "name-taken"),
        ("quick-night", NAMES, {"talk": 6}, "bad-options"),
    ],
)
def test_a_game_that_cannot_be_dealt_says_why(rules, players, options, reason):
    with pytest.raises(Refusal, match=reason):
        Game(rules, players, options=options)


@pytest.mark.full
async def test_the_example_bot_is_short_and_plays_over_the_protocol(tmp_path):
    example = DOCS / "examples/bot.py"
    assert len(example.read_text("utf-8").splitlines()) < 60
    async with serving(tmp_path) as server:
        host = await server.create("Ann", "single-night")
        await host.do("set-playing", playing=False)
        words = (sys.executable, example, server.url, host.ticket["code"])
        bots = [await asyncio.create_subprocess_exec(*words, name, stdout=-1) for name in ("R1", "R2", "R3")]
        await host.until(lambda: len(host.presence["online"]) == 4)
        await host.do("start", after=0)
        await host.until(lambda: host.game.ending)
        printed = [(await bot.communicate())[0].decode().strip() for bot in bots]
    assert printed == [host.game.ending.headline[0]] * 3
    assert len(host.game.marks["vote"]) == 3
