"""No mystery: a finished game tells its whole story to whoever has its link, and no other game tells any."""

import pytest

from moonmoot.rooms import keys
from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import Catalogue


@pytest.fixture
def ids(monkeypatch):
    """Every long id that the server makes from now on, the games' among them."""
    made, new_id = [], keys.new_id
    monkeypatch.setattr(keys, "new_id", lambda: made.append(new_id()) or made[-1])
    return made


async def test_the_replay_gives_every_outcome_its_reason(server, night):
    ann = night[0]
    while not (await ann.sync()).game.ending:
        for guest in night:
            await guest.act()
    link = ann.room["replay"]
    assert len(link) >= 22
    status, replay = await server.get(f"/api/replays/{link}")
    assert status == 200

    ending, seats = replay["ending"], ["s1", "s2", "s3"]
    catalogue = Catalogue(RULE_SETS["quick-night"].texts, dict(zip(seats, ann.names, strict=True)))
    reasons = [ending["headline"], *ending["reasons"], *(ending["verdicts"][it]["reason"] for it in seats)]
    assert all(catalogue.say(fact) for fact in reasons + [scene["fact"] for scene in ending["story"]])
    assert {scene["chapter"][0] for scene in ending["story"]} == {"chapter-night", "chapter-vote"}
    for guest in night:
        assert ending["opening"][guest.game.seat] == guest.game.marks["dealt"][guest.game.seat]


async def test_a_replay_outlives_its_game_its_room_and_the_server(server, night):
    ann = night[0]
    await ann.skip_to(None)
    path = f"/api/replays/{ann.room['replay']}"
    replay = await server.get(path)
    await ann.do("start", after=1)
    for guest in night:
        await guest.do("leave")
    await server.restart()
    assert await server.get(path) == replay
    assert replay[0] == 200


async def test_there_is_no_replay_before_the_end(server, lobby, ids):
    ann = lobby[0]
    nothing = await server.get("/api/replays/never-a-game")
    assert (nothing[0], nothing[1]["reason"]) == (404, ["no-replay"])
    await ann.do("start", after=0)
    (game,) = ids
    while not ann.game.ending:
        assert await server.get(f"/api/replays/{game}") == nothing
        assert not any(game in frame for frame in ann.frames)
        await ann.end_phase()
    assert ann.room["replay"] == game


async def test_a_game_that_was_stopped_has_no_replay(server, lobby, ids):
    ann = lobby[0]
    await ann.do("start", after=0)
    await ann.do("start", after=1)
    await ann.do("to-lobby")
    assert ann.room["replay"] is None
    assert [(await server.get(f"/api/replays/{game}"))[0] for game in ids] == [404, 404]
