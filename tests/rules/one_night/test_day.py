"""The talk, and the casting of votes."""

from random import Random

import pytest

from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from tests.support.games import NAMES


def at(phase, game="single-night", **options):
    match = Match(RULE_SETS[game], NAMES[:3], options, Random(0))
    while match.state.phase.name != phase:
        match.end_phase()
    return match


@pytest.mark.parametrize(
    ("game", "options", "minutes"),
    [
        ("single-night", {}, 5),
        ("single-night", {"talk": "none"}, None),
        ("quick-night", {}, None),
        ("quick-night", {"talk": 7}, 7),
    ],
)
def test_how_long_the_talk_lasts(game, options, minutes):
    clock = at("talk", game, **options).state.clock
    assert (clock and clock.length / 60_000) == minutes


def test_chat_is_closed_at_night_and_for_the_vote():
    assert [at(phase).state.phase.quiet for phase in ("night", "talk", "vote")] == [True, False, True]


def test_the_vote_starts_once_all_are_asking_for_it():
    match = at("talk")
    for seat, action in (("s1", "skip"), ("s1", "stay"), ("s2", "skip"), ("s3", "skip")):
        match.answer(seat, Answer(action))
    assert match.state.phase.name == "talk"
    match.answer("s1", Answer("skip"))
    assert (match.state.phase.name, match.state.clock.length) == ("vote", 45_000)


def test_claims_are_public_and_a_fourth_token_takes_the_place_of_the_oldest():
    match = at("talk")
    for role in ("werewolf", "seer", "seer", "robber", "villager"):
        match.answer("s1", Answer("claim", (role, "s2")))
    match.answer("s3", Answer("unclaim", ("robber", "s2")))
    assert match.view(None).marks["claims"] == {"s2": ("seer", "villager")}


def test_a_vote_is_secret_and_can_change_until_all_have_voted():
    match, other = at("vote"), at("vote")
    match.answer("s1", Answer("vote", ("s2",)))
    other.answer("s1", Answer("vote", ("s3",)))
    assert all(match.view(seat) == other.view(seat) for seat in ("s2", "s3", None))
    for seat, target in (("s1", "s3"), ("s2", "s3"), ("s3", "s2")):
        match.answer(seat, Answer("vote", (target,)))
    assert [seat for seat, verdict in match.state.ending.verdicts.items() if verdict.dead] == ["s3"]
