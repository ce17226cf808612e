"""Every trial ends in words that say why."""

from random import Random

import pytest

from moonmoot.engine.inputs import Remove, Vacate
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS
from moonmoot.rules.many_nights.day.plays import LAST_CALL
from moonmoot.rules.many_nights.marks import PLAYLESS
from tests.rules.many_nights.table import Table
from tests.support.games import NAMES

ROLES = "howler judge slanderer seer framer villager villager villager villager"
GUS_AND_HAL = "Ann accuse Gus, Bo accuse Gus, Cy accuse Hal, Di accuse Hal"


def on_trial(accusations=GUS_AND_HAL, phase="execution", **options):
    return Table("town", ROLES, votes_to_accuse=2, **options).next("accusation").do(accusations).next(phase)


def verdict(table):
    """What a watcher is told as the open phase closes."""
    heard = len(table.view(None).journal)
    table.end_phase()
    return [" ".join(told.fact) for told in table.view(None).journal[heard:]]


@pytest.mark.parametrize(
    ("ballots", "reason"),
    [
        ("Ann pass", "no-ballots"),
        ("Ann execute Gus, Bo execute Gus, Cy execute Hal, Di execute Hal", "vote-tied 2 s7 s8"),
        ("Ann execute Gus, Bo execute Gus, Cy execute Hal", "vote-short s7 2 4"),
    ],
)
def test_a_vote_that_executes_nobody_says_why(ballots, reason):
    assert verdict(on_trial().do(ballots)) == [reason, "nobody-executed"]


def test_enough_votes_without_a_majority_are_not_called_too_few():
    table = on_trial(f"{GUS_AND_HAL}, Ed accuse Ida, Flo accuse Ida", votes_to_execute=2)
    table.do("Ann execute Gus, Bo execute Gus, Cy execute Hal, Di execute Ida")
    assert verdict(table) == ["no-majority s7 2 4", "nobody-executed"]


def test_a_pardon_says_whom_it_saved_only_if_it_did():
    ballots = "Bo pardon, Ann execute Gus, Cy execute Gus, Di execute Gus"
    assert verdict(on_trial().do(ballots)) == ["pardon-stands"]
    assert verdict(on_trial().do(f"{ballots}, Ed execute Gus")) == ["pardon-stands", "saved-by-pardon s7 4"]


def test_after_a_howl_the_reasons_wait_for_the_story():
    table = on_trial().do("Ann howl, Ann execute Gus, Bo execute Hal, Cy execute Hal, Di pass")
    assert verdict(table) == ["counted-in-secret", "nobody-executed"]
    assert [scene.fact for scene in table.state.story[-4:]] == [
        ("abstained", "s4"),
        ("counted-twice", "s1", "s7"),
        ("vote-tied", "2", "s7", "s8"),
        ("nobody-executed",),
    ]


def test_a_rumour_that_decides_an_accusation_is_named():
    def accused(accusations):
        table = Table("town", ROLES, votes_to_accuse=2).next("discussion").do("Cy slander Gus")
        return verdict(table.next("accusation").do(accusations))

    assert accused("Ann accuse Gus") == ["accused s7", "accused-by-rumour s7"]
    assert accused("Ann accuse Gus, Bo accuse Gus") == ["accused s7"]


def test_the_story_says_when_a_frame_fooled_the_seer():
    def scenes(target):
        return Table("town", ROLES).do(f"Di inspect {target}, Ed frame {target}").next("discussion").scenes()

    assert "fooled" in scenes("Gus")
    assert "fooled" not in scenes("Ann")


@pytest.mark.parametrize("phase", ["defence", "execution"])
def test_removing_the_only_accused_gives_a_verdict(phase):
    table = on_trial("Ann accuse Gus, Bo accuse Gus", phase)
    table.play(Remove("s7"))
    assert (table.phase, table.view(None).journal[-1].fact) == ("verdict", ("trial-void",))


@pytest.mark.parametrize("leaving", [Remove, Vacate])
@pytest.mark.parametrize("phase", ["accusation", "execution"])
def test_a_vote_stops_waiting_when_the_last_voter_goes(phase, leaving):
    table = on_trial() if phase == "execution" else Table("town", ROLES).next(phase)
    table.do(", ".join(f"{name} pass" for name in NAMES[: 6 if phase == "execution" else 8]))
    assert table.state.clock.deadline > LAST_CALL * 1000
    table.play(leaving("s9"))
    assert (table.phase, table.state.clock.deadline) == (phase, LAST_CALL * 1000)


def test_everybody_is_told_in_which_phases_the_list_has_no_play():
    assert Table("town", "werewolf judge villager villager villager").sees(None, "playless") == (
        "discussion",
    )

    def playless(entries):
        options = {"deck": [*entries, *["villager"] * 4]}
        return Match(RULE_SETS["town"], list("ABCDEF"), options, Random(0)).view(None).get(PLAYLESS)

    assert playless(("werewolf", "seer")) == ("discussion", "execution")
    assert playless(("werewolf", "any-lesser-evil")) == ("execution",)
    assert playless(("werewolf", "any-town")) == ()
