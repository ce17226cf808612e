"""What the bots of Town and Manor make of situations whose answer is plain."""

from random import Random

import pytest

from moonmoot.bots import policy_for, think
from moonmoot.bots.policy import TurnPriority
from moonmoot.engine.chance import random_answer
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from moonmoot.rules.claims import claims_in
from moonmoot.rules.town.roles import ROLES
from moonmoot.simulation.game import BotGame, TableSpec
from moonmoot.text.catalogue import Catalogue
from tests.rules.many_nights.table import SEATS, Table
from tests.support.games import open_choices

NAME = {seat: name for name, seat in SEATS.items()}


def town(roles):
    return Table("town", " ".join([*roles.split(), *["villager"] * 9][:9]))


def manor(roles):
    """Ann and Bo are the wolves."""
    roles = ["card-cop", "recruiter", *roles.split(), *["vanilla"] * 9][:9]
    return Table("manor", " ".join(roles), missed_kill="none")


def words(answer):
    return " ".join(NAME.get(word, word) for word in (answer.action, *answer.targets))


def moves(table, name):
    """Whatever the bot might do next."""
    return {words(think(table.view(SEATS[name]), seed).answer) for seed in range(20)}


def turn(table, name):
    """Lets the bot act until it has no more to do in this phase."""
    policy, phase, done = policy_for(table.state.rules), table.state.phase, []
    while table.state.phase is phase and policy.priority(view := table.view(SEATS[name])):
        done.append(policy.answer(view, Random(len(done))))
        table.answer(SEATS[name], done[-1])
    return [words(answer) for answer in done]


def belief(table, name):
    return policy_for(table.state.rules).belief(table.view(SEATS[name]))


def suspicion(table, name):
    return {NAME[seat]: odds for seat, odds in belief(table, name).suspicion.items()}


class TestTown:
    def test_a_seer_tells_of_a_wolf_and_the_town_follows(self):
        table = town("werewolf werewolf seer").do("Cy inspect Bo").next("discussion")
        assert turn(table, "Cy")[:3] == ["say-role seer", "say-wolf Bo", "say-suspect Bo"]
        assert moves(table.next("accusation"), "Di") == {"accuse Bo"}

    def test_a_seer_looks_at_nobody_twice(self):
        table = town("werewolf werewolf seer").do("Cy inspect Bo").next("night")
        assert "inspect Bo" not in moves(table, "Cy")

    def test_a_false_seer_is_challenged_even_by_a_bot_that_was_ready(self):
        table = town("werewolf werewolf seer").next("discussion").do("Cy ready, Ann say-role seer")
        assert turn(table, "Cy") == ["say-role seer", "say-suspect Ann"]

    def test_a_seer_whose_word_hanged_a_villager_is_next(self):
        table = town("werewolf werewolf seer").next("discussion").do("Ann say-role seer, Ann say-wolf Di")
        table.next("accusation").do("Ann accuse Di, Bo accuse Di, Ed accuse Di").next("execution")
        table.do("Ann execute Di, Bo execute Di, Ed execute Di, Flo execute Di").next("accusation")
        assert moves(table, "Gus") == {"accuse Ann"}

    def test_those_who_voted_out_a_wolf_are_trusted_more(self):
        table = town("werewolf werewolf seer").next("accusation")
        table.do("Cy accuse Ann, Di accuse Ann, Ed accuse Ann, Bo accuse Cy").next("execution")
        table.do("Cy execute Ann, Di execute Ann, Ed execute Ann, Flo execute Ann").next("discussion")
        odds = suspicion(table, "Ida")
        assert odds["Di"] < odds["Flo"] < odds["Bo"]

    def test_a_lookout_names_a_victims_visitor(self):
        table = town("werewolf werewolf lookout").next("night").do("Ann attack Di, Cy watch Di")
        assert "say-visit Ann Di" in turn(table.next("discussion"), "Cy")

    def test_a_doctor_heals_the_seer_who_has_come_out(self):
        table = town("werewolf werewolf seer doctor").next("discussion").do("Cy say-role seer")
        assert moves(table.next("night"), "Di") == {"heal Cy"}

    def test_the_pack_hunts_the_seer_and_leaves_a_mates_attack_standing(self):
        table = town("werewolf werewolf seer").next("discussion").do("Cy say-role seer").next("night")
        assert moves(table, "Bo") == {"attack Cy"}
        assert moves(table.do("Ann attack Di"), "Bo") == {"pass"}

    def test_a_mauler_wounds_somebody_whom_the_pack_is_not_attacking(self):
        table = town("werewolf mauler seer").next("discussion").do("Cy say-role seer").next("night")
        wounds = moves(table.do("Ann attack Cy"), "Bo")
        assert {move.split()[0] for move in wounds} == {"maul"}
        assert "maul Cy" not in wounds

    def test_a_wolf_who_is_asked_claims_a_town_role_of_the_list_and_keeps_to_it(self):
        table = town("werewolf werewolf seer").next("discussion").do("Di ask-role Ann")
        assert moves(table, "Ann") <= {"say-role villager", "say-role seer"}
        story = turn(table, "Ann")[0]
        assert moves(table.do("Di ask-role Ann"), "Ann") == {story}

    def test_an_executioner_accuses_its_mark(self):
        assert moves(town("werewolf executioner>Ed seer").next("accusation"), "Bo") == {"accuse Ed"}

    def test_an_arsonist_douses_three_and_then_ignites(self):
        table, orders = town("arsonist seer"), []
        for night in range(4):
            orders += turn(table.next("night") if night else table, "Ann")
        assert len(set(orders)) == 4
        assert orders[-1] == "ignite"

    def test_a_judge_pardons_the_seer_out_of_turn(self):
        table = town("werewolf werewolf seer judge").next("discussion").do("Cy say-role seer")
        table.next("accusation").do("Ann accuse Cy, Bo accuse Cy, Ed accuse Cy").next("execution")
        table.do("Ann execute Cy, Bo execute Cy, Ed execute Cy, Flo execute Cy")
        assert policy_for("town").priority(table.view(SEATS["Di"])) == TurnPriority.MOVE
        assert moves(table, "Di") == {"pardon"}


class TestManor:
    def test_a_result_tells_a_bot_its_role_and_it_tells_the_table(self):
        table = manor("alignment-cop").next("night").do("Cy target Ann").next("day")
        assert ("believed-own-role", "s3", "alignment-cop", "100") in belief(table, "Cy").facts
        told = ["say-role alignment-cop", "say-not-town Ann", "say-suspect Ann", "ask-role Ann", "vote Ann"]
        assert turn(table, "Cy")[1:] == told

    def test_a_bot_whose_targets_keep_dying_works_out_that_it_is_the_killer_and_hides_it(self):
        table = manor("serial-killer")
        for victim in ("Di", "Ed", "Flo"):
            table.next("night").do(f"Cy target {victim}").next("day")
        assert belief(table, "Cy").facts[0][2] == "serial-killer"
        assert "say-unsure" in turn(table.do("Gus ask-role Cy"), "Cy")

    def test_a_bot_learns_from_a_thank_you_that_it_sends_fruit(self):
        table = manor("fruit-vendor").next("night").do("Cy target Di").next("day")
        assert belief(table, "Cy").facts[0][2] == "vanilla"
        assert "say-fruit" in turn(table, "Di")
        assert belief(table, "Cy").facts[0][2] == "fruit-vendor"

    def test_a_category_with_too_many_claimants_holds_the_wolves(self):
        table = manor("")  # of those who aren't wolves, Ida alone holds a room
        table.do("Ann say-category room, Bo say-category room, Ida say-category room")
        table.do(",".join(f"{name} say-category weapon" for name in ("Di", "Ed", "Flo", "Gus", "Hal")))
        assert moves(table, "Cy") == {"say-category weapon"}
        assert moves(table, "Ida") == {"say-suspect Ann", "say-suspect Bo"}

    def test_a_bot_that_has_voted_thinks_again_when_a_person_claims_a_result(self):
        table = manor("alignment-cop").next("night").next("day").do("Di say-category weapon, Di vote Ed")
        assert turn(table, "Di") == []
        table.do("Cy say-role alignment-cop, Cy say-not-town Bo")
        assert turn(table, "Di") == ["say-suspect Bo", "ask-role Bo", "vote Bo"]

    def test_the_recruiter_recruits_while_a_mate_kills_and_kills_if_nobody_will(self):
        table = manor("").next("night")
        assert turn(table, "Bo")[0].startswith("target")
        assert turn(table, "Ann")[0].startswith("kill")
        assert turn(manor("").next("night").do("Ann gather"), "Bo")[0].startswith("kill")


EVERY_ROLE = [*(role for role in ROLES if role not in ("villager", "werewolf")), "mason"]
TABLES = [
    TableSpec("town", len(EVERY_ROLE), {"deck": EVERY_ROLE}),
    *(TableSpec("town", 8, {"preset": preset}) for preset in RULE_SETS["town"].guide.presets),
    TableSpec("manor", 9, {"tell_killer": True}),
    TableSpec("manor", 16),
]


@pytest.mark.parametrize("setup", TABLES, ids=lambda it: f"{it.rules}-{it.players}")
def test_bots_finish_a_game_in_which_anything_may_be_claimed_and_their_beliefs_have_words(setup):
    for seed in range(2):
        game, chance = BotGame(setup, str(seed)), Random(seed)
        match = game.match
        catalogue = Catalogue(match.rules.texts, {it.seat: it.name for it in match.state.players})
        for _ in range(5000):
            if match.state.ending:
                break
            seat = chance.choice(match.state.seats)
            claims = [it for it in open_choices(match.state, seat) if it.action.startswith(("say-", "ask-"))]
            if claims and chance.random() < 0.1:
                game.scheduler.follow(match.answer(seat, random_answer(claims, chance)))
                believed = game.policies[seat].belief(game.scheduler.views[seat])
                assert all(map(catalogue.say, believed.facts))
                assert all(0 <= odds <= 100 for odds in believed.suspicion.values())
            game.take_turn()
        assert match.state.ending
        assert claims_in(match.view(None).journal)


@pytest.mark.parametrize(
    "table", [town("werewolf seer").next("discussion"), manor("")], ids=["town", "manor"]
)
def test_a_bot_that_is_pestered_answers_until_it_runs_out_of_claims_and_then_rests(table):
    replies = 0
    for asker in ("s3", "s4") * 15:
        table.answer(asker, Answer("ask-suspect", ("s2",)))
        replies += sum(move.startswith("say-suspect") for move in turn(table, "Bo"))
    assert 20 <= replies <= 24
    assert "s2" in table.state.answers
