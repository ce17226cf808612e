"""Claims in Town and Manor."""

import pytest

from moonmoot.rules.claims import MOST_CLAIMS, WORDINGS, is_claim
from moonmoot.text.catalogue import Catalogue
from tests.rules.many_nights.table import Table

TOWN = "werewolf seer lookout doctor mason mason coroner ravager villager"
MANOR = "card-cop recruiter alignment-cop serial-killer tracker vanilla vanilla vanilla vanilla"


def talking(game):
    return Table("town", TOWN).next("discussion") if game == "town" else Table("manor", MANOR)


def offered(table, seat):
    return [choice for choice in table.state.prompts[seat].choices if is_claim(choice.action)]


def test_towns_claims_follow_the_role_list():
    table = Table("town", "werewolf seer villager villager villager").next("discussion")
    actions = {choice.action for choice in offered(table, "s1")}
    assert "say-wolf" in actions
    assert actions.isdisjoint({"say-mason", "say-visit", "say-protected", "say-body"})
    assert table.refusal("Ann say-role doctor") == "illegal-pick"


@pytest.mark.parametrize("game", ["town", "manor"])
class TestBothGames:
    def test_the_offer_is_the_same_whatever_ones_role(self, game):
        table = talking(game)
        offers = {
            tuple(
                (it.action, frozenset({*it.options, seat} - {*table.state.seats}))
                for it in offered(table, seat)
            )
            for seat in table.state.seats
        }
        assert len(offers) == 1

    def test_a_question_stays_open_until_it_is_answered(self, game):
        table = talking(game).do("Ann ask-role Bo, Cy ask-role Bo, Ann ask-suspect Bo")
        assert table.sees(None, "asked", "Bo") == ("ask-role", "ask-suspect")
        table.do("Bo say-suspect Cy")
        assert table.sees(None, "asked", "Bo") == ("ask-role",)
        assert table.sees(None, "suspects", "Bo") == "s3"
        assert not table.state.answers

    def test_the_allowance_runs_out_and_comes_back_the_next_day(self, game):
        table = talking(game).do("Ann say-trust Bo," * MOST_CLAIMS)
        assert table.refusal("Ann say-trust Bo") == "not-offered"
        assert offered(table.next(table.phase), "s1")

    def test_every_claim_has_a_button_and_all_its_wordings(self, game):
        table = talking(game)
        if game == "town":
            table.next("night").do("Hal ravage Ida").next("discussion")
        words = Catalogue(table.rules.texts, {player.seat: player.name for player in table.state.players})
        assert len(offered(table, "s1")) == {"town": 11, "manor": 13}[game]
        for choice in offered(table, "s1"):
            assert words.name("claims", choice.action)
            values = ("s1", *choice.options[: choice.max], *choice.then[:1])
            assert (
                len({words.say((f"{choice.action}.{n + 1}", *values)) for n in range(WORDINGS)}) == WORDINGS
            )


def test_the_accused_can_claim_while_they_have_the_floor():
    table = talking("town").next("accusation").do("Ann accuse Bo, Cy accuse Bo, Di accuse Bo").next("defence")
    table.do("Bo say-role seer, Bo say-wolf Ann")
    assert (table.phase, table.sees(None, "claimed", "Bo")) == ("defence", "seer")
    assert table.refusal("Ann say-role seer") == "not-asked"
