"""Votes, the Mayor, and what follows a death."""

import pytest

from moonmoot.engine.inputs import Remove, Tick
from tests.rules.classic.village import classic, offered, role, village

TIED = "day: Cy vote Ann, Di vote Bo"


def test_a_live_round_has_its_pauses_and_a_round_by_post_has_none():
    def phases(pace):
        table = village("werewolf witch", pace=pace, mayor=True)
        names = [table.phase]
        while len(names) == 1 or table.phase != "night":
            table.end_phase()
            names.append(table.phase)
        return " ".join(names)

    assert phases("live") == "night late-night resolution dawn election discussion day verdict night"
    assert phases("post") == "night late-night election day night"


@pytest.mark.parametrize("pace", ["live", "post"])
def test_the_first_night_is_night_one_even_after_an_opening_day(pace):
    table = village("werewolf cupid", opens="day", pace=pace)
    assert (table.state.phase.sky, table.state.phase.day) == ("day", 1)
    assert (table.next("night").state.phase.day, offered(table, "Bo")[0]) == (1, "link")


def test_the_single_leader_goes_unless_it_is_no_one():
    assert classic("werewolf", "day: Ann vote Bo").dead == "Bo"
    assert classic("werewolf", "day: Ann vote Bo, Bo vote no-one, Cy vote no-one").dead == ""
    assert classic("werewolf", "day: Ann vote Bo, Ann unvote").dead == ""


def test_a_tie_kills_nobody_or_is_drawn_with_no_one_in_the_lot():
    assert classic("werewolf werewolf", TIED).dead == ""
    tables = (village("werewolf", tie="random", seed=seed).next("day") for seed in range(12))
    dead = {
        tuple(it.do("Ann vote Bo, Bo vote no-one").next("night").state.marks.get("dead", ())) for it in tables
    }
    assert dead == {(), ("s2",)}


def test_a_runoff_is_among_the_tied_and_nobody_votes_for_themself():
    table = (
        village("werewolf werewolf", tie="runoff").next("day").do("Cy vote Ann, Di vote Bo").next("runoff")
    )
    assert [table.refusal(f"Ann vote {it}") for it in ("Ann", "Cy", "no-one")] == ["illegal-pick"] * 3
    assert classic("werewolf werewolf", TIED, "runoff: Ann vote Bo", tie="runoff").dead == "Bo"
    assert classic("werewolf werewolf", TIED, "runoff: Ann vote Bo, Bo vote Ann", tie="runoff").dead == ""


@pytest.mark.parametrize(
    ("votes", "options"),
    [
        ("Cy vote Ann, Di vote Bo, Ed vote no-one", {"tie": "runoff"}),
        ("Cy vote Ann, Di vote Bo", {"tie": "runoff", "vote": "majority"}),
        ("Cy vote Ann, Di vote Bo", {"tie": "random", "vote": "majority"}),
    ],
)
def test_some_ties_just_stand(votes, options):
    table = village("werewolf werewolf", pace="post", **options).next("day").do(votes)
    table.end_phase()
    assert (table.phase, table.state.marks.get("dead")) == ("night", None)


def test_a_majority_is_of_the_weight_of_those_who_may_vote():
    table = village("silencer", seats=6, mayor=True, vote="majority").do("Ann silence Flo").next("election")
    table.do("Bo elect Bo").next("day").do("Bo vote Ann, Cy vote Ann")
    assert (table.sees(None, "needed"), table.sees(None, "tally", "Ann")) == (4, 3)
    assert table.view(None).marks["weight"] == {"s2": 2, "s6": 0}
    assert "short-of-majority" in table.next("night").scenes()


def test_a_majority_ends_the_day_once_its_shortest_length_has_passed_but_never_in_a_script():
    votes = "Bo vote Ann, Cy vote Ann, Di vote Ann"
    table = village("werewolf", seats=5, pace="post", majority_ends_day=True).next("day").do(votes)
    assert table.phase == "day"
    table.now += 12 * 3_600_000
    table.play(Tick())
    assert table.state.ending
    turn = f"day: {votes}, Bo unvote, Cy unvote, Di unvote"
    assert classic("werewolf", turn, seats=5, majority_ends_day=True, shortest_day=0).dead == ""


def test_a_live_vote_is_cut_short_once_everybody_has_voted():
    table = village("werewolf", seats=4).next("day").do("Ann vote Bo, Bo vote Ann, Cy vote Ann, Di unvote")
    assert table.state.clock.deadline == 45_000
    assert table.do("Di vote no-one").state.clock.deadline == 8000


@pytest.mark.parametrize(("phase", "action"), [("election", "elect"), ("day", "vote"), ("runoff", "vote")])
def test_secret_votes_are_shown_only_once_the_vote_has_closed(phase, action):
    def voting(moves):
        table = village("werewolf werewolf", secret_votes=True, mayor=True, tie="runoff")
        if phase == "runoff":
            table.next("day").do("Cy vote Ann, Di vote Bo")
        return table.next(phase).do(moves)

    table = voting(f"Cy {action} Ann")
    assert table.sent("Di") == voting(f"Cy {action} Bo").sent("Di") == voting("").sent("Di")
    table.end_phase()
    assert ("1", phase, "s3", "s1") in table.view(None).marks["history"].values()


def test_the_silenced_have_no_vote_and_no_public_voice_for_one_day():
    table = village("silencer", pace="post").do("Ann silence Bo").next("day")
    assert (table.refusal("Bo vote Ann"), table.refusal("Bo say-suspect Ann")) == ("you-are-silenced",) * 2
    assert (table.own("Bo", "speaks"), table.own("Cy", "speaks")) == (None, ("day-1",))
    assert table.next("day").do("Bo vote Ann").own("Bo", "speaks") == ("day-2",)


def test_only_the_living_are_announced_as_silenced():
    game = classic(
        "silencer silencer silencer werewolf",
        "night: Ann silence Flo, Bo silence Ed, Cy silence Gus, Di attack Gus",
        seats=11,
    )
    assert game.announced == ["died Gus villager", "silenced Ed", "silenced Flo"]


def test_the_fool_is_spared_once_and_can_still_talk():
    table = village("werewolf fool").next("day").do("Ann vote Bo").next("day")
    assert table.refusal("Bo vote Ann") == "you-were-spared"
    assert list(table.do("Bo say-suspect Ann, Ann vote Bo").next("night").state.marks["dead"]) == ["s2"]


def test_a_tied_election_is_held_again_the_next_day():
    game = classic("werewolf", "election: Ann elect Ann, Bo elect Bo", "election: Cy elect Di", mayor=True)
    assert game.announced == ["mayor Di"]


def test_a_mayor_who_names_nobody_is_followed_by_an_election():
    turns = "election: Bo elect Bo", "night: Ann attack Bo", "succession: Bo pass", "election: Cy elect Cy"
    assert classic("werewolf", *turns, mayor=True).announced == ["mayor Bo", "died Bo villager", "mayor Cy"]


def test_a_shot_comes_before_the_succession_and_nothing_protects_from_it():
    turns = "election: Bo elect Bo", "day: Ann vote Bo", "last-shot: Bo shoot Cy", "succession: Bo appoint Di"
    game = classic("werewolf hunter elder", *turns, mayor=True)
    assert game.announced == ["mayor Bo", "died Bo hunter", "shot Bo Cy", "died Cy elder", "mayor Di"]


def test_hunters_shoot_by_seat_and_nobody_wins_until_they_have():
    night = "night: Di link Bo Cy, Ann attack Cy"
    waiting = classic("werewolf hunter hunter cupid", night, seats=4)
    assert (waiting.dead, waiting.winners) == ("Bo Cy", None)
    game = classic("werewolf hunter hunter cupid", night, "last-shot:", "last-shot: Cy shoot Ann", seats=4)
    assert game.winners == "Bo Cy Di"


def test_the_last_shot_names_the_hunter_whatever_a_death_shows():
    table = village("werewolf hunter", reveal="none").do("Ann attack Bo").next("last-shot")
    assert (table.view(None).phase.cue, table.sees(None, "role", "Bo")) == (("last-shot", "s2"), None)


@pytest.mark.parametrize(
    ("reveal", "news", "shown"),
    [("role", "died Bo seer", {"role"}), ("team", "died-as Bo town", {"team"}), ("none", "died Bo", set())],
)
def test_a_death_shows_what_the_set_up_says_and_no_more(reveal, news, shown):
    assert classic("werewolf seer", "night: Ann attack Bo", reveal=reveal).announced == [news]
    table = village("werewolf seer", reveal=reveal)
    table.play(Remove("s2"))
    assert {mark for mark in ("role", "team") if table.sees(None, mark, "Bo")} == shown


def test_the_first_apprentice_inherits_once_no_seer_lives():
    roles = "werewolf seer seer apprentice-seer apprentice-seer"
    assert classic(roles, "night: Ann attack Bo").now("Di")[0] == "apprentice-seer"
    game = classic(roles, "night: Ann attack Bo", "day: Ann vote Cy")
    assert (game.now("Di")[0], game.now("Ed")[0]) == ("seer", "apprentice-seer")


def test_an_heir_is_found_only_after_the_last_shot():
    roles, night = "werewolf seer hunter apprentice-seer cupid", "night: Ed link Bo Cy, Ann attack Bo"
    assert classic(roles, night, "last-shot: Cy shoot Di").told("Di", "role") == ["role apprentice-seer"]


def test_an_heir_has_fresh_uses_and_armour_and_keeps_their_team_and_group():
    own = {
        "chief": role("town", {"does": "track", "uses": 1}, armour=1, meets="council"),
        "deputy": role("town", inherits="chief", armour=1, meets="choir"),
    }
    table = village("recruiter chief deputy werewolf", seats=11, own=own).do(
        "Bo track Ann, Di attack Cy, Ann recruit Cy"
    )
    group = table.own("Cy", "hears")
    table.next("day").do("Ann vote Bo").next("night")
    assert [table.own("Cy", it) for it in ("role", "team", "uses", "hears")] == [
        "chief",
        "wolves",
        1,
        ("den", *group),
    ]
    assert "s3" not in table.state.marks["armour-spent"]


def test_a_removal_kills_no_lover_and_gives_no_shot_but_makes_an_heir():
    own = {"cub": role("town", inherits="hunter")}
    table = village("werewolf hunter cupid cub", own=own).do("Cy link Bo Ed").next("day")
    table.play(Remove("s2"))
    assert (list(table.state.marks["dead"]), table.own("Di", "role")) == (["s2"], "hunter")
    assert "held-fire" not in table.next("night").scenes()


def test_removing_a_hunter_who_is_yet_to_shoot_lets_the_game_end():
    table = village("werewolf hunter", seats=3).do("Ann attack Bo").next("dawn")
    table.play(Remove("s2"))
    assert table.state.ending.winners == ["s1"]


def test_a_removed_mayor_names_nobody():
    table = village("werewolf", mayor=True).next("election").do("Bo elect Bo").next("day")
    table.play(Remove("s2"))
    assert (table.phase, table.sees(None, "mayor"), table.sees(None, "needed")) == ("day", None, 4)
    table.next("election")
