"""Who wins."""

import pytest

from tests.rules.classic.village import classic, village


def test_wolves_win_dead_or_alive_on_drawing_level_or_only_when_alone():
    turns = "night: Ann attack Cy", "day: Di vote Bo", "night: Ann attack Di"
    assert classic("werewolf werewolf", turns[0], seats=5).winners == "Ann Bo"
    assert classic("werewolf werewolf", *turns, seats=5, wolves_win="all").winners is None
    assert (
        classic("werewolf werewolf", *turns, "day: Ann vote Ed", seats=5, wolves_win="all").winners
        == "Ann Bo"
    )


def test_a_living_solo_keeps_the_town_and_the_wolves_from_winning():
    assert classic("werewolf serial-killer", "day: Cy vote Ann").winners is None
    assert classic("werewolf werewolf serial-killer", "night: Ann attack Di", seats=4).winners is None


def test_only_the_last_solo_wins():
    turns = "night: Ann kill Cy, Bo kill Di", "day: Ann vote Bo"
    assert classic("serial-killer serial-killer", turns[0], seats=4).winners is None
    assert classic("serial-killer serial-killer", *turns, seats=5).winners == "Ann"


def test_a_mixed_pair_keeps_the_wolves_from_winning_and_wins_without_their_teams():
    night = "night: Cy link Ann Di, Bo attack Cy"
    assert classic("werewolf werewolf cupid", night, seats=4).winners is None
    assert classic("werewolf werewolf cupid", night, "day: Di vote Bo", seats=4).winners == "Ann Di"


def test_two_wolves_in_love_are_no_mixed_pair_but_two_solos_are():
    assert (
        classic("werewolf werewolf cupid", "night: Cy link Ann Bo, Bo attack Cy", seats=5).winners == "Ann Bo"
    )
    game = classic("serial-killer serial-killer cupid", "night: Cy link Ann Bo, Bo kill Cy", seats=3)
    assert game.winners == "Ann Bo"


def test_when_everybody_is_dead_only_a_jester_who_was_voted_out_wins():
    turns = "day: Ann vote Cy", "night: Ann attack Bo", "last-shot: Bo shoot Ann"
    assert classic("werewolf hunter jester", *turns, seats=3, wolves_win="all").winners == "Cy"


def test_a_jester_needs_to_die_of_the_vote_and_a_survivor_to_live():
    assert classic("werewolf jester survivor", "day: Di vote Ann", seats=4).winners == "Cy Di"
    turns = "night: Di link Bo Cy", "day: Ann vote Cy", "day: Di vote Ann"
    assert classic("werewolf jester survivor cupid", *turns, seats=5).winners == "Di Ed"


def test_a_recruited_neutral_has_only_the_wolves_goal():
    turns = "night: Ann recruit Bo", "day: Cy vote Bo", "day: Cy vote Ann"
    assert classic("recruiter jester", *turns, seats=5).winners == "Cy Di Ed"


@pytest.mark.parametrize("pace", ["live", "post"])
def test_quiet_nights_end_in_a_draw_after_a_warning(pace):
    table = village("werewolf survivor", stalemate=2, pace=pace).next("day")
    assert table.view(None).journal[-1].fact == ("stalemate-near",)
    while not table.state.ending:
        table.end_phase()
    assert (table.state.ending.headline, table.state.ending.winners) == (("stalemate", "2"), ["s2"])


def test_a_death_by_day_starts_the_count_again():
    assert classic("werewolf", "night:", "day: Ann vote Bo", "night:", stalemate=2).winners is None
