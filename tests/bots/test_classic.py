"""What Classic's bots do where the answer is plain, and that they can play whatever a host sets up."""

from random import Random
from typing import get_args

import pytest

from moonmoot.bots import think
from moonmoot.engine.chance import random_answer
from moonmoot.engine.events import Answered
from moonmoot.engine.marks import TEAM
from moonmoot.rules import RULE_SETS
from moonmoot.rules.claims import WORDINGS, claims_in, is_claim
from moonmoot.rules.classic.options import Does
from moonmoot.simulation.balance import check
from moonmoot.simulation.game import BotGame, TableSpec
from moonmoot.text.catalogue import Catalogue
from tests.bots.test_many_nights import SEATS, suspicion, turn, words
from tests.rules.classic.village import role, village
from tests.support.classic import random_set_up
from tests.support.games import open_choices


def moves(table, name):
    """Whatever the bot might do next."""
    view = table.view(SEATS[name])
    return {words(think(view, seed).answer) for seed in range(20)}


def table_of(roles, **options):
    return village(f"werewolf {roles}", **{"seats": 9, "pace": "post"} | options)


def ballots(table, name):
    """Whom the bot might name or vote for next."""
    return {move.split()[-1] for move in moves(table, name) if move.startswith(("vote", "say-suspect"))}


class TestDay:
    @pytest.mark.parametrize("secret_votes", [False, True])
    def test_a_role_of_the_hosts_reports_a_wolf_and_the_village_follows(self, secret_votes):
        own = {"owl": role("town", "inspect")}
        table = table_of("werewolf owl", own=own, secret_votes=secret_votes).do("Cy inspect Bo").next("day")
        assert turn(table, "Cy") == [
            "say-role owl",
            "say-wolf Bo",
            "say-suspect Bo",
            "ask-role Bo",
            "vote Bo",
        ]
        assert turn(table, "Di")[-1] == "vote Bo"

    def test_a_seer_about_to_be_voted_out_says_so_and_the_voters_move(self):
        table = table_of("werewolf seer").next("day").do("Ann vote Cy, Di vote Cy, Ed vote Cy")
        assert turn(table, "Cy")[0] == "say-role seer"
        for name in ("Ann", "Di", "Ed", "Flo"):
            turn(table, name)
            assert table.own(name, "vote") not in (None, "s3")

    def test_an_undisputed_seer_gets_no_vote_even_in_a_runoff(self):
        table = table_of("werewolf seer", tie="runoff").next("day")
        table.do("Cy say-role seer, Ann vote Cy, Bo vote Di").next("runoff")
        assert turn(table, "Ed")[-1] == "vote Di"
        assert turn(table, "Di")[-1] == "unvote"

    def test_a_seer_who_calls_a_villager_a_wolf_is_disputed_by_that_villager(self):
        table = table_of("werewolf seer").next("day").do("Ann say-role seer, Ann say-wolf Di")
        assert ballots(table, "Di") == {"Ann"}

    def test_a_seer_is_not_blamed_for_a_role_that_looks_like_a_wolf(self):
        def after(victim):
            table = table_of("werewolf seer lycan").next("day").do(f"Cy say-role seer, Cy say-wolf {victim}")
            return suspicion(table.do(f"Cy vote {victim}").next("day"), "Gus")["Cy"]

        assert after("Di") < 20 < 50 < after("Ed")

    def test_a_wolf_gives_up_a_mate_only_when_the_table_is_set_on_them(self):
        table = table_of("werewolf seer").next("day").do("Di vote Bo")
        assert "Bo" not in ballots(table, "Ann")
        table.do("Cy say-role seer, Cy say-wolf Bo, Cy vote Bo, Ed vote Bo")
        assert "Bo" in ballots(table, "Ann")

    @pytest.mark.parametrize("recruit", ["seer", "mason", "villager"])
    def test_a_recruit_keeps_its_story_and_never_names_its_new_pack(self, recruit):
        table = table_of(f"recruiter {recruit} mason").next("day").do(f"Cy say-role {recruit}").next("night")
        table.do("Bo recruit Cy" + ", Cy inspect Ann" * (recruit == "seer")).next("day")
        said = turn(table, "Cy")
        assert said
        assert not [it for it in said if it.endswith(("Ann", "Bo")) and not it.startswith("say-no-wolf")]

    def test_a_lover_never_turns_on_the_other(self):
        table = table_of("werewolf seer cupid").do("Di link Bo Ed, Cy inspect Bo").next("day")
        table.do("Cy say-role seer, Cy say-wolf Bo")
        assert "Bo" not in ballots(table, "Ed")
        assert "attack Ed" not in moves(table.next("night"), "Bo")

    def test_a_vote_that_lacks_a_majority_is_carried_by_those_who_can_live_with_it(self):
        table = table_of("werewolf seer", vote="majority").next("day")
        table.do(
            "Cy vote Ann, Di vote Ann, Ed vote Ann, Flo vote Ann, Gus vote Hal, Hal vote Ida, Ida vote Gus"
        )
        assert turn(table, "Gus")[-1] == "vote Ann"

    def test_a_hunter_shoots_the_wolf_and_a_mayor_names_the_seer(self):
        table = table_of("werewolf seer hunter", mayor=True).next("election").do("Ed elect Di").next("day")
        table.do("Cy say-role seer, Cy say-wolf Bo").next("night").do("Ann attack Di").next("last-shot")
        assert moves(table, "Di") == {"shoot Bo"}
        assert moves(table.do("Di shoot Bo"), "Di") == {"appoint Cy"}

    def test_a_silenced_bot_that_is_asked_a_question_stays_quiet(self):
        table = table_of("silencer seer", pace="live").do("Bo silence Cy").next("discussion")
        assert turn(table.do("Di ask-role Cy, Ann say-role seer"), "Cy") == ["ready"]

    def test_a_greeting_is_passed_on_and_believed(self):
        table = table_of("werewolf neighbour").do("Cy greet Di").next("day")
        assert turn(table, "Di")[0] == "say-greeted town Cy"
        assert suspicion(table, "Ed")["Cy"] < suspicion(table, "Ed")["Flo"]

    def test_in_a_closed_game_a_role_of_the_hosts_claims_the_one_most_like_it(self):
        own = {"owl": role("town", "inspect")}
        table = table_of("werewolf owl", own=own, closed=True, moderated=True).do("Cy inspect Bo").next("day")
        assert turn(table, "Cy")[:2] == ["say-role seer", "say-wolf Bo"]


class TestNight:
    def test_a_witch_saves_the_seer_and_keeps_her_poison_for_a_known_wolf(self):
        assert moves(table_of("werewolf seer witch").next("late-night"), "Di") == {"pass"}
        table = table_of("werewolf seer witch").next("day").do("Cy say-role seer, Cy say-wolf Bo")
        assert moves(table.next("night").do("Ann attack Cy").next("late-night"), "Di") == {"save Cy"}
        assert moves(table.next("night").next("late-night"), "Di") == {"kill Bo"}

    def test_a_wolf_with_a_power_leaves_the_attack_to_a_mate_and_makes_it_when_alone(self):
        assert {it.split()[0] for it in moves(table_of("wolf-blocker seer"), "Bo")} == {"block"}
        assert {it.split()[0] for it in moves(village("wolf-blocker seer"), "Ann")} == {"attack"}

    @pytest.mark.parametrize("does", sorted(set(get_args(Does)) - {"protect", "guard", "save", "watch"}))
    def test_no_wolf_aims_a_harmful_ability_at_the_pack(self, does):
        own = {"stray": role("wolves", {"does": does, "self": True})}
        orders = moves(table_of("stray seer", own=own).do("Ann attack Di"), "Bo")
        assert {order.split()[0] for order in orders} == {"pass" if does == "greet" else does}
        assert not [order for order in orders if {"Ann", "Bo"} & set(order.split())]


@pytest.mark.parametrize("language", ["en", "es", "de"])
def test_an_ability_of_every_kind_can_be_claimed_in_words(language):
    own = {f"does-{it}": role("wolves" if it == "recruit" else "town", it) for it in get_args(Does)}
    table = village(" ".join(own), seats=len(own), own=own, pace="post").next("day")
    offered = {it.action: it for it in table.state.prompts["s1"].choices if is_claim(it.action)}
    assert {*offered["say-used"].options, "link"} == set(get_args(Does))
    assert {"say-identified", "say-greeted", "say-linked", "say-lover", "say-no-result"} < offered.keys()
    catalogue = Catalogue.of(table.view(None), language=language)
    for action, choice in offered.items():
        values = ("s1", *choice.options[: choice.max], *choice.then[:1])
        assert catalogue.name("claims", action)
        assert len({catalogue.say((f"{action}.{n + 1}", *values)) for n in range(WORDINGS)}) == WORDINGS


@pytest.mark.parametrize("seed", range(20))
def test_bots_finish_a_random_set_up_whatever_is_claimed(seed):
    chance = Random(seed)
    players, closed = chance.randint(4, 10), seed % 5 == 0
    game = BotGame(TableSpec("classic", players, random_set_up(chance, players, closed=closed)), str(seed))
    match = game.match
    for _ in range(3000):
        if match.state.ending:
            break
        seat = chance.choice(match.state.seats)
        claims = [it for it in open_choices(match.state, seat) if is_claim(it.action)]
        if claims and seed % 2 and chance.random() < 0.1:
            game.scheduler.follow(match.answer(seat, random_answer(claims, chance)))
            believed = game.policies[seat].belief(game.scheduler.views[seat])
            assert all(0 <= odds <= 100 for odds in believed.suspicion.values())
        game.take_turn()
    assert match.state.ending


@pytest.mark.parametrize("seed", range(6))
def test_in_a_whole_game_no_wolf_accuses_a_mate_by_a_result_or_is_the_first_to_vote_for_one(seed):
    match = BotGame(TableSpec("classic", 10, {"preset": "first-game", "pace": "post"}), str(seed)).play_out()
    pack = {seat for seat, team in match.state.all(TEAM).items() if team == "wolves"}
    claims = claims_in(match.view(None).journal)
    assert not [it for it in claims if it.action == "say-wolf" and {it.speaker, *it.targets} <= pack]
    answers = [it.event for it in match.log if isinstance(it.event, Answered) and it.event.answer]
    first_voters = {it.answer.targets[0]: it.seat for it in reversed(answers) if it.answer.action == "vote"}
    assert first_voters
    assert not [seat for seat, voter in first_voters.items() if {seat, voter} <= pack]


@pytest.mark.parametrize(("preset", "terms"), RULE_SETS["classic"].guide.preset_terms.items())
def test_a_preset_can_be_dealt_at_every_size_that_it_offers(preset, terms):
    for players in range(terms.fewest, terms.most + 1):
        check(TableSpec("classic", players, {"preset": preset}))
    assert BotGame(TableSpec("classic", terms.fewest, {"preset": preset}), "0").play_out().state.ending
