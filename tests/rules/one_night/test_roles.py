"""What each role does at night, in wake order. Copiers and sleepers have files of their own."""

import weakref

import pytest

from moonmoot.rules.one_night.facts import PICK_TASKS
from moonmoot.rules.one_night.night import CHOSEN, PlayedNight
from moonmoot.rules.one_night.roles import ROLES, TURNS
from moonmoot.scripts.script import ScriptError
from tests.rules.one_night.table import quick, single

WITH_ALPHA = "villager tanner hunter werewolf"


def test_no_two_turns_share_the_name_by_which_a_pick_finds_its_turn():
    assert len({turn.name for turn in TURNS}) == len(TURNS)


def test_every_turn_with_a_pick_has_its_task_and_every_task_has_its_turn():
    picks = [turn for turn in TURNS if turn.offer]
    assert {turn.name + ("" if turn.must else "-or-pass") for turn in picks} <= PICK_TASKS.keys()
    assert {task.removesuffix("-or-pass") for task in PICK_TASKS} == {turn.name for turn in picks}


def test_a_night_is_freed_without_the_garbage_collector(no_collector):
    deal = dict(zip(("s1", "s2", "s3"), (ROLES[it] for it in ("doppelganger", "seer", "thing")), strict=True))
    night = PlayedNight(deal, list(deal), TURNS, lambda me, turn, choices: (CHOSEN, me.others[0]))
    assert len(night.scenes) == 4
    reference = weakref.ref(night)
    del night
    assert reference() is None


def test_werewolves_meet_and_nobody_else_learns_a_thing():
    game = single("werewolf villager werewolf dire-wolf")
    assert game.learned == {"Ann": {"wolves Cy Di"}, "Cy": {"wolves Ann Di"}, "Di": {"wolves Ann Cy"}}


@pytest.mark.parametrize("wolf", ["werewolf", "dire-wolf", "mystic-wolf"])
def test_a_lone_wolf_may_peek_and_a_helper_is_no_fellow(wolf):
    game = single(f"{wolf} minion villager", "villager tanner hunter", "Ann peek centre-2")
    assert game.learned["Ann"] == {"wolves", "card centre-2 tanner"}


def test_the_dream_wolf_is_known_to_the_pack_and_knows_nothing():
    game = single("werewolf dream-wolf minion werewolf")
    assert game.learned == {
        "Ann": {"wolves Bo Di", "dreaming Bo"},
        "Cy": {"wolves Ann Bo Di"},
        "Di": {"wolves Ann Bo", "dreaming Bo"},
    }


def test_a_dream_wolf_in_the_centre_is_no_fellow():
    game = single("werewolf villager villager", "dream-wolf villager villager", "Ann peek centre-1")
    assert game.learned == {"Ann": {"wolves", "card centre-1 dream-wolf"}}


def test_the_alpha_wolf_peeks_and_then_converts_unseen():
    game = single("alpha-wolf prince minion", WITH_ALPHA, "Ann peek centre-4, Ann convert Bo")
    assert (game.cards, game.centre) == ("alpha-wolf werewolf minion", "villager tanner hunter prince")
    assert game.learned == {"Ann": {"wolves", "card centre-4 werewolf"}, "Cy": {"wolves Ann"}}


def test_the_fourth_card_is_in_reach_when_the_alpha_wolf_lies_in_the_centre():
    centre = "alpha-wolf tanner hunter werewolf"
    game = single("drunk seer villager", centre, "Ann take centre-4, Bo look centre-4 centre-1")
    assert game.cards == "werewolf seer villager"
    assert game.learned == {"Bo": {"card centre-4 werewolf", "card centre-1 alpha-wolf"}}


def test_the_mystic_wolf_looks_after_the_alpha_wolf_has_converted():
    game = single("mystic-wolf alpha-wolf villager", WITH_ALPHA, "Ann look Cy, Bo convert Cy")
    assert game.learned["Ann"] == {"wolves Bo", "card Cy werewolf"}


def test_the_minion_sees_the_wolves_who_do_not_see_the_minion():
    game = single("minion werewolf squire")
    assert (game.learned["Ann"], game.learned["Bo"]) == ({"wolves Bo"}, {"wolves"})


@pytest.mark.parametrize(
    ("role", "fact"),
    [
        ("minion", "wolves"),
        ("squire", "wolves"),
        ("apprentice-tanner", "tanners"),
        ("mason", "masons"),
        ("beholder", "seers"),
        ("aura-seer", "stirred"),
    ],
)
def test_an_empty_list_is_still_told(role, fact):
    assert single(f"{role} villager villager").learned == {"Ann": {fact}}


def test_the_apprentice_tanner_learns_the_tanner_who_learns_nothing():
    assert single("apprentice-tanner tanner villager").learned == {"Ann": {"tanners Bo"}}


def test_masons_know_each_other_wherever_their_cards_go():
    game = single("mason mason alpha-wolf", WITH_ALPHA, "Cy convert Ann")
    assert (game.learned["Ann"], game.learned["Bo"]) == ({"masons Bo"}, {"masons Ann"})


def test_the_seer_sees_a_card_after_the_convert_and_before_the_robbery():
    game = single("seer robber alpha-wolf prince", WITH_ALPHA, "Bo rob Di, Ann look Di, Cy convert Di")
    assert (game.learned["Ann"], game.learned["Bo"]) == ({"card Di werewolf"}, {"card Bo werewolf"})


def test_the_apprentice_seer_sees_one_centre_card_before_the_witch_moves_it():
    moves = "Bo look centre-1, Bo give Cy, Ann look centre-1"
    game = single("apprentice-seer witch villager", "tanner hunter prince", moves)
    assert game.learned["Ann"] == {"card centre-1 tanner"}


@pytest.mark.parametrize("face", ["copycat", "doppelganger", "cursed", "hunter"])
def test_the_investigator_goes_on_past_a_village_card(face):
    own_move = {"copycat": "Bo copy centre-1,", "doppelganger": "Bo copy Cy,"}.get(face, "")
    game = single(f"investigator {face} prince", night=f"{own_move} Ann look Bo, Ann look Cy")
    assert game.learned["Ann"] == {f"card Bo {face}", "card Cy prince"}
    assert (game.roles.split()[0], game.teams.split()[0]) == ("investigator", "village")


@pytest.mark.parametrize(
    ("face", "team"),
    [
        ("werewolf", "wolves"),
        ("dire-wolf", "wolves"),
        ("mystic-wolf", "wolves"),
        ("dream-wolf", "wolves"),
        ("minion", "wolves"),
        ("squire", "wolves"),
        ("tanner", "tanner"),
        ("apprentice-tanner", "tanner"),
    ],
)
def test_the_investigator_takes_on_any_other_role_without_its_action(face, team):
    game = single(f"investigator {face} villager", night="Ann look Cy, Ann look Bo")
    assert game.learned["Ann"] == {"card Cy villager", f"card Bo {face}"}
    assert [each.split()[0] for each in (game.cards, game.roles, game.teams)] == ["investigator", face, team]


def test_an_investigator_who_turned_wolf_is_on_no_list():
    game = single("investigator werewolf squire", night="Ann look Bo")
    assert game.learned["Cy"] == {"wolves Bo", "card Bo werewolf"}


def test_the_investigators_new_role_travels_with_the_card():
    game = single("investigator tanner robber", night="Ann look Bo, Cy rob Ann")
    assert (game.roles, game.learned["Cy"]) == ("robber tanner tanner", {"card Cy investigator"})


def test_the_investigators_card_takes_on_the_role_even_in_the_centre():
    moves = "Bo convert Ann, Ann look Bo, Cy take centre-4"
    game = single("investigator alpha-wolf drunk", WITH_ALPHA, moves)
    assert (game.cards, game.roles) == ("werewolf alpha-wolf investigator", "werewolf alpha-wolf alpha-wolf")


def test_the_robber_sees_the_new_card_and_does_not_act_on_it():
    game = single("robber insomniac villager", night="Ann rob Bo")
    assert game.cards == "insomniac robber villager"
    assert game.learned == {"Ann": {"card Ann insomniac"}, "Bo": {"card Bo robber"}}


@pytest.mark.parametrize(
    ("to", "cards", "left"), [("Ann", "tanner prince", "witch"), ("Bo", "witch tanner", "prince")]
)
def test_the_witch_gives_the_card_that_she_saw_to_anybody(to, cards, left):
    game = single("witch prince villager", "hunter tanner villager", f"Ann look centre-2, Ann give {to}")
    assert (game.cards, game.centre) == (f"{cards} villager", f"hunter {left} villager")
    assert game.learned == {"Ann": {"card centre-2 tanner"}}


def test_cards_move_in_wake_order_whatever_the_order_of_the_picks():
    moves = "Ed take centre-1, Di swap Di Bo, Cy swap Ann Bo, Bo look centre-1, Bo give Ann, Ann rob Ed"
    game = single("robber witch troublemaker gremlin drunk", "tanner hunter prince", moves)
    assert (game.cards, game.centre) == ("witch gremlin troublemaker tanner drunk", "robber hunter prince")
    assert game.learned == {"Ann": {"card Ann drunk"}, "Bo": {"card centre-1 tanner"}}


def test_the_aura_seer_counts_looks_and_moves_so_far():
    roles = "aura-seer werewolf copycat robber gremlin minion drunk insomniac revealer"
    moves = "Bo peek centre-1, Cy copy centre-1, Di pass, Ed swap Ann Bo, Gus take centre-1, Ida reveal Ann"
    assert single(roles, night=moves).learned["Ann"] == {"stirred Bo Cy Ed"}


def test_the_aura_seer_leaves_out_herself_and_a_wolf_who_passed():
    game = single("doppelganger aura-seer werewolf", night="Ann copy Bo, Cy pass")
    assert (game.learned["Ann"], game.learned["Bo"]) == ({"card Bo aura-seer", "stirred"}, {"stirred Ann"})


def test_the_insomniac_sees_what_the_night_has_left():
    game = single("insomniac troublemaker tanner", night="Bo swap Ann Cy")
    assert game.learned == {"Ann": {"card Ann tanner"}}


def test_the_squire_sees_the_cards_that_the_wolves_hold_now():
    game = single("squire werewolf dream-wolf robber", night="Di rob Cy")
    assert game.learned["Ann"] == {"wolves Bo Cy", "card Bo werewolf", "card Cy robber"}


def test_the_beholder_sees_both_seers_though_one_passed():
    game = single("beholder seer apprentice-seer robber", night="Bo look Ann, Cy pass, Di rob Bo")
    assert game.learned["Ann"] == {"seers Bo Cy", "card Bo robber", "card Cy apprentice-seer"}


@pytest.mark.parametrize("face", ["villager", "cursed", "investigator", "prince"])
def test_the_revealer_leaves_a_village_card_face_up(face):
    game = single(f"revealer {face} villager", night="Ann reveal Bo")
    assert (game.learned, game.announced) == ({"Ann": {f"card Bo {face}"}}, [f"revealed Bo {face}"])


@pytest.mark.parametrize(
    "face", ["werewolf", "dream-wolf", "minion", "squire", "tanner", "apprentice-tanner"]
)
def test_the_revealer_sees_any_other_card_and_turns_it_back(face):
    game = single(f"revealer {face} villager", night="Ann reveal Bo")
    assert (game.learned["Ann"], game.announced) == ({f"card Bo {face}"}, [])


MAY = [
    "werewolf",
    "apprentice-seer",
    "investigator",
    "robber",
    "witch",
    "troublemaker",
    "gremlin",
    "revealer",
]


@pytest.mark.parametrize("role", MAY)
def test_a_may_that_is_missed_is_passed(role):
    passed = single(f"{role} prince hunter", night="Ann pass")
    assert passed == single(f"{role} prince hunter")
    assert passed.cards == f"{role} prince hunter"
    assert passed.learned == ({"Ann": {"wolves"}} if role == "werewolf" else {})


@pytest.mark.parametrize(
    ("roles", "moves"),
    [
        ("werewolf werewolf villager", "Ann peek centre-1"),
        ("werewolf dream-wolf villager", "Ann peek centre-1"),
        ("dream-wolf villager villager", "Ann peek centre-1"),
        ("copycat villager villager", "Ann pass"),
        ("doppelganger villager villager", "Ann pass"),
        ("seer villager villager", "Ann pass"),
        ("drunk villager villager", "Ann pass"),
        ("villager villager villager", "Ann pass"),
        ("witch villager villager", "Ann pass, Ann give Bo"),
        ("witch villager villager", "Ann look centre-1, Ann pass"),
        ("investigator werewolf villager", "Ann look Bo, Ann look Cy"),
        ("investigator villager villager", "Ann pass, Ann look Cy"),
        ("robber seer villager", "Ann rob Bo, Ann look Cy"),
    ],
)
def test_what_is_not_on_offer(roles, moves):
    with pytest.raises(ScriptError, match="offered"):
        single(roles, night=moves)


@pytest.mark.parametrize("role", ["werewolf", "seer", "robber", "troublemaker"])
def test_quick_night_has_no_passing_and_whoever_is_late_does_not_act(role):
    with pytest.raises(ScriptError, match="never offered"):
        quick(f"{role} insomniac villager", night="Ann pass")
    game = quick(f"{role} insomniac villager")
    assert game.cards == f"{role} insomniac villager"
    assert game.learned == {"Bo": {"card Bo insomniac"}} | ({"Ann": {"wolves"}} if role == "werewolf" else {})
