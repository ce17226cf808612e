"""A long game's views and state are folded in pieces and kept, and come out as one whole fold gives them."""

from random import Random

import msgspec
import pytest

from moonmoot.engine.events import MODERATOR
from moonmoot.engine.inputs import Rename
from moonmoot.engine.marks import AWAY
from moonmoot.engine.state import state_of
from moonmoot.engine.view import view_of
from moonmoot.rooms.state import game_log
from moonmoot.rooms.state.game_log import LoggedGame, events_in
from tests.support.games import random_inputs, random_match
from tests.support.mixed import GAMES

encode = msgspec.json.encode


@pytest.mark.parametrize("game", GAMES)
async def test_kept_views_are_byte_for_byte_those_of_a_fresh_fold(game, monkeypatch):
    monkeypatch.setattr(game_log, "STEPS_AT_ONCE", 7)
    for seed in range(3):
        match, chance, kept = random_match(game, seed), Random(seed), LoggedGame("game")
        viewers = (None, MODERATOR, *match.state.seats)
        kept.add_steps([encode(match.log)])
        for given in random_inputs(match, chance, leaving=0.01):
            kept.add_steps([encode(match.play(given))])
            if not (match.state.ending or match.state.get(AWAY, viewers[-1])) and chance.random() < 0.02:
                kept.add_steps([encode(match.play(Rename(viewers[-1], f"Sub {len(kept.steps)}")))])
            if chance.random() < 0.03:
                seat = chance.choice(viewers)
                assert encode(kept.view(seat)) == encode(match.view(seat))
        log = list(events_in(kept.steps))
        for seat in viewers:
            assert encode(kept.view(seat)) == encode(view_of(log, seat))
        await kept.fold_state()
        assert kept.state == state_of(log)
