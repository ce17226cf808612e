"""Every outcome carries its reason, and the replay shows it."""

from functools import cache

import pytest

from moonmoot.engine.marks import DEAD, ROLE, TEAM
from tests.support.games import play_out, random_match
from tests.support.mixed import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def finished(game):
    return [play_out(random_match(game, seed), seed, leaving=0.01) for seed in range(60)]


def scenes_about(seat, ending):
    return [scene for scene in ending.story if seat in scene.fact[1:]]


def test_everybody_sees_the_same_ending(game):
    for match in finished(game):
        assert match.view(None).ending == match.view("s1").ending == match.state.ending


def test_each_verdict_has_a_reason_and_agrees_with_the_table(game):
    for state in (match.state for match in finished(game)):
        assert state.ending.reasons
        assert tuple(state.ending.verdicts) == state.seats
        for seat, verdict in state.ending.verdicts.items():
            assert verdict.reason
            assert (verdict.role, verdict.team) == (state.get(ROLE, seat), state.get(TEAM, seat))
            assert verdict.dead == state.get(DEAD, seat)


def test_no_reason_is_given_both_for_winning_and_for_losing(game):
    verdicts = [verdict for match in finished(game) for verdict in match.state.ending.verdicts.values()]
    won, lost = ({it.reason[0] for it in verdicts if it.won is result} for result in (True, False))
    assert won
    assert lost
    assert not won & lost


def test_a_death_is_shown_by_a_scene_that_never_shows_a_survivor(game):
    """The kinds of scene that kill are found from the games, since each rule set names its own."""
    endings = [match.state.ending for match in finished(game)]

    def kinds_pointing_at(seat, ending):
        return {
            scene.fact[0] for scene in scenes_about(seat, ending) if seat in (scene.targets or [scene.actor])
        }

    fates = [(kinds_pointing_at(seat, it), it.verdicts[seat].dead) for it in endings for seat in it.verdicts]
    harmless = {kind for kinds, dead in fates if not dead for kind in kinds}
    causes = [kinds - harmless for kinds, dead in fates if dead]
    assert causes
    assert all(causes)


def test_a_role_that_is_not_the_dealt_one_is_explained(game):
    for ending in (match.state.ending for match in finished(game)):
        for seat, verdict in ending.verdicts.items():
            assert verdict.role == ending.opening[seat] or scenes_about(seat, ending)


def test_the_scenes_move_the_opening_cards_to_where_they_close(game):
    for ending in (match.state.ending for match in finished(game)):
        cards = dict(ending.opening)
        for scene in ending.story:
            cards |= {there: cards[here] for here, there in scene.moves}
        assert cards == ending.closing
