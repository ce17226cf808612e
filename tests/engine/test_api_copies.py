"""Nothing that `moonmoot.api` is given or hands out is shared with the game."""

import msgspec
import pytest

from moonmoot.api import Game, bot_answer
from moonmoot.rules import RULE_SETS
from tests.support.games import NAMES


def empty(value):
    """Clears every list and dict that can be reached from the value."""
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            empty(part)
    if isinstance(value, dict | list):
        value.clear()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_changing_a_view_changes_nothing_in_the_game(rules):
    guide = RULE_SETS[rules].guide
    options = {dial.option: RULE_SETS[rules].full_options({})[dial.option] for dial in guide.dials[:1]}
    meddled, twin = (Game(rules, NAMES[: guide.fewest], options=dict(options), seed=1) for _ in range(2))
    for _ in range(6):
        for seat in (None, "s1", "s2"):
            empty(meddled.view(seat))
            assert meddled.view(seat) == twin.view(seat)
        if twin.over:
            break
        for game in (meddled, twin):
            if answer := bot_answer(game.view("s1"), seed=1):
                game.answer("s1", answer)
            game.end_phase()


def test_changing_the_options_after_the_deal_changes_nothing_in_the_game():
    deck = ["werewolf", "seer", "robber", "villager", "villager", "villager"]
    options = {"deck": list(deck)}
    game = Game("single-night", NAMES[:3], options=options, seed=1)
    empty(options)
    game.view().options["deck"].append("werewolf")
    assert list(game.view().options["deck"]) == deck
