"""The Thing and the Village Idiot."""

import pytest

from moonmoot.scripts.script import ScriptError
from tests.rules.one_night.table import single


@pytest.mark.parametrize("neighbour", ["Bo", "Di"])
def test_the_thing_taps_either_neighbour_who_learns_who_it_is(neighbour):
    game = single("thing villager hunter prince", night=f"Ann tap {neighbour}")
    assert game.learned == {neighbour: {"tapped Ann"}}


@pytest.mark.parametrize("move", ["Ann tap Cy", "Ann tap Ann", "Ann pass"])
def test_the_thing_must_tap_a_neighbour(move):
    with pytest.raises(ScriptError):
        single("thing villager hunter prince", night=move)


def test_a_tap_is_not_sensed_by_the_aura_seer_but_a_shift_is():
    game = single("thing villager village-idiot aura-seer", night="Ann tap Bo, Cy shift Di")
    assert game.learned["Di"] == {"stirred Cy"}


def test_a_doppelganger_taps_from_her_own_seat():
    game = single("thing villager doppelganger prince", night="Cy copy Ann, Cy tap Bo, Ann tap Bo")
    assert game.learned["Bo"] == {"tapped Ann", "tapped Cy"}


@pytest.mark.parametrize(
    ("move", "cards"),
    [
        ("Bo shift Cy", "tanner village-idiot hunter prince cursed"),
        ("Bo shift Ann", "prince village-idiot cursed tanner hunter"),
        ("Bo pass", "hunter village-idiot prince cursed tanner"),
    ],
)
def test_the_idiot_moves_every_other_card_one_seat_and_skips_his_own(move, cards):
    assert single("hunter village-idiot prince cursed tanner", night=move).cards == cards


def test_the_idiot_picks_only_a_neighbour():
    with pytest.raises(ScriptError):
        single("hunter village-idiot prince cursed", night="Bo shift Di")


def test_the_idiot_wakes_after_the_troublemaker_and_before_the_gremlin():
    night = "Di swap Ann Bo, Bo shift Cy, Ann swap Cy Di"
    game = single("troublemaker village-idiot prince gremlin", night=night)
    assert game.cards == "village-idiot prince troublemaker gremlin"


def test_a_doppelganger_shifts_before_the_seer_looks():
    game = single("doppelganger village-idiot seer prince", night="Ann copy Bo, Ann shift Bo, Cy look Di")
    assert game.learned["Cy"] == {"card Di seer"}
