"""What a player is told of an amended order, and how the story tells of an action that was turned back."""

import pytest

from moonmoot.text.catalogue import Catalogue
from tests.rules.many_nights.table import SEATS, Table, outcome
from tests.rules.many_nights.test_review import under_review

AMENDED = "Mod amend-order Cy, Mod inspect Di"
RESULT = ("wolf", "s4", "no")


def told_at_dawn(table, name):
    before = len(table.view(SEATS[name]).journal)
    outcome(table.do("Mod continue"))
    return [it.fact for it in table.view(SEATS[name]).journal[before:] if it.seat]


@pytest.mark.parametrize(
    ("choice", "words", "told"),
    [
        ("", "", [("order-changed",)]),
        ("Mod explain nothing Cy", "", []),
        ("Mod explain nothing Cy, Mod explain changed Cy", "", [("order-changed",)]),
        ("Mod explain new-order Cy", "", [("order-changed-to", "inspect", "s4")]),
        ("Mod explain-in-words Cy", "Fog {0}", [("order-explained", "Fog {0}")]),
    ],
)
def test_the_player_is_told_as_much_as_the_moderator_chooses_and_nobody_else_anything(choice, words, told):
    table = under_review("Cy inspect Ann")
    waiting = table.sent("Cy")
    table.do(AMENDED).do(choice, words)
    assert table.sent("Cy") == waiting
    assert told_at_dawn(table, "Cy") == [*told, RESULT]
    untouched = under_review("Cy inspect Ann").do("Mod continue")
    assert all(table.sent(name) == untouched.sent(name) for name in ("Ann", "Di", None))


@pytest.mark.parametrize(
    "amendments", [f"{AMENDED}, Mod explain new-order Cy, Mod undo", "Mod amend-order Cy, Mod inspect Ann"]
)
def test_an_order_that_stands_as_given_needs_no_explaining(amendments):
    table = under_review("Cy inspect Ann").do(amendments)
    assert table.refusal("Mod explain changed Cy") == "not-offered"
    assert told_at_dawn(table, "Cy") == [("wolf", "s1", "yes")]


def test_a_wolf_whose_attack_an_amendment_replaces_is_told_too():
    table = under_review("Ann attack Ed").do("Mod amend-order Bo, Mod attack Gus, Mod explain new-order Ann")
    assert told_at_dawn(table, "Ann") == [("order-changed-to", "pass")]


def test_a_choice_lasts_one_night():
    table = under_review("Cy inspect Ann").do(f"{AMENDED}, Mod explain nothing Cy, Mod continue")
    table.next("resolution").do(AMENDED)
    assert told_at_dawn(table, "Cy") == [("order-changed",), RESULT]


def test_an_attack_that_is_turned_back_names_its_maker_once_in_each_sentence():
    table = Table("town", "werewolf werewolf witch" + " villager" * 5)
    table.next("night").do("Ann attack Ed, Cy bewitch Ann Ann").next("announcements")
    say = Catalogue.of(table.state).say
    assert [say(scene.fact) for scene in table.state.story[-2:]] == [
        "The action of Ann (Attack) fell on themselves.",
        "Ann was killed by their own attack, which had been turned back on them.",
    ]
