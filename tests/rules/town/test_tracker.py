"""Town's Tracker, which is one line of data: everything else follows from its ability's kind."""

from moonmoot.bots import think
from moonmoot.engine.prompts import Answer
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
