"""No change to the code changes what anybody is sent in a recorded game, but for added fields."""

import json

import pytest

from tests.transcripts.games import GAMES_EACH, RECORD, RECORDED, digest

BATCH = 20


@pytest.mark.parametrize("first", range(0, GAMES_EACH, BATCH))
@pytest.mark.parametrize("game", RECORDED)
def test_every_viewer_is_sent_what_was_recorded(game, first):
    recorded = json.loads(RECORD.read_text())[game]
    assert [seed for seed in range(first, first + BATCH) if digest(game, seed) != recorded[seed]] == []
