"""Town's Tracker, which is one line of data: everything else follows from its ability's kind."""

from random import Random

import pytest

from moonmoot.bots import think
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from tests.bots.test_many_nights import turn
from tests.rules.many_nights.table import SEATS, Table
from tests.support.games import sentences


def test_a_tracker_follows_the_killer_and_the_town_believes_it():
    table = Table("town", "werewolf tracker jailer villager villager villager villager villager")
    assert think(table.view(SEATS["Bo"]), 0).answer.action == "track"

    table.do("Bo track Ann, Cy jail Bo").next("night").do("Ann attack Di, Bo track Ann").next("discussion")
    learned = [
        told.fact for told in table.view(SEATS["Bo"]).journal if told.seat and told.phase == "resolution"
    ]
    assert learned == [("no-result",), ("visited", SEATS["Ann"], SEATS["Di"])]
    assert "Bo followed Ann, who visited Di." in sentences(table)

    assert turn(table, "Bo")[:2] == ["say-role tracker", "say-visit Ann Di"]
    assert think(table.next("accusation").view(SEATS["Ed"]), 0).answer == Answer("accuse", (SEATS["Ann"],))


@pytest.mark.parametrize(
    ("orders", "result"),
    [
        ("Bo track Cy, Cy attack Gus", "visited Cy Gus"),
        ("Bo track Ann, Ann attack Gus, Cy attack Gus", "visited Ann"),
        ("Bo track Cy, Cy attack Gus, Di jail Gus", "visited Cy Gus"),
        ("Bo track Cy, Cy attack Gus, Di jail Cy", "no-result"),
        ("Bo track Flo, Flo heal Di, Ann attack Flo", "visited Flo Di"),
        ("Bo track Flo, Flo heal Di, Ed bewitch Flo Gus", "visited Flo Gus"),
        ("Bo track Ann, Flo heal Di, Ed bewitch Bo Flo", "visited Flo Di"),
        ("Bo track Ed, Flo heal Di, Ed bewitch Flo Gus", "visited Ed Flo"),
        ("Bo track Gus, Gus cover Di", "visited Gus"),
    ],
)
def test_a_tracker_learns_where_an_action_that_was_not_stopped_ended_up(orders, result):
    table = Table("town", "werewolf tracker werewolf jailer witch doctor villager villager")
    table.next("discussion").next("night").do(orders).next("discussion")
    kind, *names = result.split()
    journal = table.view(SEATS["Bo"]).journal
    learned = [told.fact for told in journal if told.seat and told.phase == "resolution"]
    assert learned == [(kind, *(SEATS[name] for name in names))]


@pytest.mark.parametrize("listed", [0, 1])
def test_no_wildcard_becomes_a_tracker_even_when_the_list_has_one(listed):
    rules = RULE_SETS["town"]
    deck = ["werewolf", *["tracker"] * listed, *["any-town"] * 20]
    seats = tuple(f"s{number}" for number in range(len(deck)))
    for seed in range(20):
        deal = rules.deal(rules.read_options({"deck": deck}), seats, Random(seed))
        assert [deal[seat]["role"] for seat in seats].count("tracker") == listed
