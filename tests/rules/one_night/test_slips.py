"""Mending a pick at night, and missing one."""

from random import Random

import pytest

from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import Catalogue
from tests.support.games import NAMES, random_match

PLACES = ("s1", "s2", "s3", "centre-1", "centre-2", "centre-3", "centre-4")


def night(cards, game="single-night"):
    deal = {place: {"role": role} for place, role in zip(PLACES, cards.split(), strict=False)}
    match = Match(RULE_SETS[game], NAMES[:3], {}, Random(0), deal)
    match.end_phase()
    return match


@pytest.mark.parametrize("game", ["quick-night", "single-night"])
def test_a_pick_can_be_taken_back_unseen_and_the_round_waits_for_the_next(game):
    match = night("robber villager werewolf seer troublemaker werewolf", game)
    before = [match.view(seat) for seat in ("s2", "s3", None)]
    match.answer("s1", Answer("rob", ("s2",)))
    match.answer("s1", Answer("unpick"))
    assert [match.view(seat) for seat in ("s2", "s3", None)] == before
    match.answer("s2", Answer("cover", ("s1",)))
    match.answer("s3", Answer("peek", ("centre-1",)))
    assert match.state.phase.name == "night"
    match.answer("s1", Answer("rob", ("s3",)))
    assert match.view("s1").journal[-1].fact == ("card", "s1", "werewolf")


@pytest.mark.parametrize(("game", "missed"), [("quick-night", ["s1", "s2"]), ("single-night", ["s1"])])
def test_only_the_player_is_told_of_a_missed_pick_that_chance_did_not_make(game, missed):
    match = night("robber seer villager werewolf troublemaker werewolf", game)
    match.end_phase()
    told = {seat: match.view(seat).marks.get("missed") for seat in ("s1", "s2", "s3", None)}
    assert {seat: marks for seat, marks in told.items() if marks} == {seat: {seat: True} for seat in missed}


def test_the_spare_wolf_is_known_to_everybody():
    match = night("alpha-wolf seer villager robber troublemaker villager werewolf")
    assert match.view(None).marks["spare"] == {"table": ("werewolf",)}
    assert "spare" not in night("werewolf seer villager robber troublemaker villager").view(None).marks


def test_the_screens_can_say_what_every_pick_will_do():
    actions = set()
    for seed in range(40):
        match = random_match("single-night", seed)
        match.end_phase()
        while match.state.phase.name == "night":
            actions |= {
                it.action for ask in match.state.prompts.values() for it in ask.choices if not it.aside
            }
            match.end_phase()
    entries = Catalogue(match.rules.texts).entries
    worded = {key.split(".")[3] for key in entries if key.startswith("ui.night.will.")}
    assert actions == worded - {"give"}  # which follows only a look that was really made
    assert "give" in worded
