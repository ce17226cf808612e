"""A moderator's review of the night, and the host's other powers."""

import pytest

from moonmoot.engine.facts import Refusal
from moonmoot.engine.inputs import Remove, Rename, Vacate
from tests.rules.many_nights.table import Table, outcome
from tests.support.games import time_runs_out

ROLES = "werewolf werewolf seer doctor villager villager villager villager"


def under_review(moves):
    return Table("town", ROLES, moderated=True, resolve="host").next("night").do(moves).next("resolution")


def test_the_moderator_sees_each_outcome_with_its_reason_before_anybody_else():
    table = under_review("Ann attack Ed, Cy inspect Ann")
    assert list(table.view("moderator").marks["preview"].values()) == [
        ("pack-attacked", "s1", "s5"),
        ("killed", "s5", "s1"),
        ("learned-wolf", "s3", "s1", "yes"),
    ]
    assert table.state.clock is None
    assert outcome(table)[:2] == ("", {})
    assert outcome(table.do("Mod continue"))[:2] == ("Ed", {"Cy": ["wolf Ann yes"]})
    assert not table.view("moderator").marks["preview"]


@pytest.mark.parametrize(
    ("amendments", "dead", "learned"),
    [
        ("Mod spare Ed", "", ["wolf Ann yes"]),
        ("Mod slay Flo", "Ed Flo", ["wolf Ann yes"]),
        ("Mod withhold Cy", "Ed", None),
        ("Mod amend-order Di, Mod heal Ed", "", ["wolf Ann yes"]),
        ("Mod amend-order Cy, Mod inspect Di", "Ed", ["wolf Di no"]),
        ("Mod amend-order Ann, Mod pass", "", ["wolf Ann yes"]),
        ("Mod amend-order Bo, Mod attack Gus", "Gus", ["wolf Ann yes"]),
        (
            "Mod spare Ed, Mod withhold Cy, Mod amend-order Bo, Mod attack Gus, Mod undo",
            "Ed",
            ["wolf Ann yes"],
        ),
    ],
)
def test_an_amendment_changes_the_dawn_and_shows_in_the_replay(amendments, dead, learned):
    table = under_review("Ann attack Ed, Cy inspect Ann")
    before = [table.sent(name) for name in ("Ann", "Cy", "Ed", None)]
    table.do(amendments)
    assert [table.sent(name) for name in ("Ann", "Cy", "Ed", None)] == before
    result = outcome(table.do("Mod continue"))
    assert (result.dead, result.learned.get("Cy")) == (dead, learned)
    assert any(kind.startswith("amended-") for kind in table.scenes())


def test_a_rewritten_result_is_the_moderators_words_and_lasts_one_night():
    table = under_review("Cy inspect Ann").do("Mod rewrite Cy", "Fog {0}").do("Mod continue")
    table.next("night").do("Cy inspect Bo").next("announcements")
    assert outcome(table).learned == {"Cy": ["from-moderator Fog {0}", "wolf Bo yes"]}


def test_whoever_hosts_can_end_a_review_unseen():
    table = under_review("Ann attack Ed")
    table.end_phase()
    assert outcome(table).dead == "Ed"


def test_a_moderator_who_leaves_ends_the_review_as_amended_and_holds_up_no_later_night():
    table = under_review("Ann attack Ed").do("Mod slay Flo")
    table.play(Vacate("moderator"))
    assert (table.phase, outcome(table).dead) == ("announcements", "Ed Flo")
    table.next("resolution").play(Vacate("s3"))
    assert (table.phase, table.state.clock.length) == ("resolution", 4000)


def test_manor_does_not_wait_for_a_moderator_who_has_left():
    table = Table("manor", "vanilla:wolves" + " vanilla" * 8, moderated=True, missed_kill="none")
    table.next("resolution").play(Vacate("moderator"))
    assert table.phase == "day"
    table.next("night").end_phase()
    assert table.phase == "day"


def test_a_player_cannot_answer_for_the_moderator():
    assert under_review("").refusal("Ann continue") == "not-asked"


def test_with_no_moderator_the_pause_is_short_whatever_the_option():
    assert Table("town", ROLES, resolve="host").next("resolution").state.clock.length == 4000


def test_manor_runs_on_while_its_moderator_sleeps():
    table = Table("manor", "card-cop" + " vanilla" * 4, moderated=True)
    phases = set()
    while not table.state.ending:
        phases.add(table.phase)
        assert table.state.clock.deadline
        table.play(time_runs_out(table))
    assert phases == {"day", "night", "resolution"}


def test_hints_are_public_and_bounded():
    table = Table("town", ROLES, moderated=True).do("Mod hint", "Look to the well")
    assert table.view(None).journal[-1].fact == ("hint", "Look to the well")
    assert table.refusal("Mod story", "x" * 2001) == "post-too-long"
    assert table.refusal("Mod story", " ") == "post-empty"
    assert table.refusal("Cy inspect Ann", "words") == "illegal-pick"


def test_a_removal_is_a_revealed_death_that_cancels_orders_by_and_on_the_player():
    table = Table("town", ROLES).next("night").do("Ann attack Cy, Cy inspect Ann, Di heal Ed")
    table.play(Remove("s3"))
    assert set(table.state.answers) == set(table.state.marks["order"]) == {"s4"}
    assert table.refusal("Ann attack Cy") == "illegal-pick"
    assert outcome(table.next("announcements"))[:3] == ("Cy", {}, ["died Cy seer"])


def test_a_removal_during_the_review_is_in_the_preview():
    table = under_review("Ann attack Ed")
    table.play(Remove("s1"))
    assert table.sees("Mod", "dying") is None
    assert outcome(table.do("Mod continue")).dead == "Ann"


def test_a_removal_is_followed_by_a_win_check():
    table = Table("town", "werewolf seer villager villager villager")
    table.play(Remove("s1"))
    assert outcome(table).winners == "Bo Cy Di Ed"


def test_a_substitute_takes_the_seat_as_it_is():
    table = Table("town", ROLES).do("Cy inspect Ann")
    table.play(Rename("s3", "Zed"))
    assert table.view(None).players[2].name == "Zed"
    assert outcome(table.next("announcements")).learned == {"Zed": ["wolf Ann yes"]}
    with pytest.raises(Refusal):
        table.play(Rename("s99", "Yas"))
