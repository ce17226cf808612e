"""Orders, their limits, and how a night is resolved."""

import pytest

from moonmoot.engine.inputs import Extend, Remove
from tests.rules.classic.village import classic, offered, role, village


def test_the_pack_may_attack_on_the_first_night_unless_the_set_up_forbids_it():
    assert classic("werewolf", "night: Ann attack Bo").dead == "Bo"
    table = village("werewolf", first_kill=False)
    assert table.refusal("Ann attack Bo") == "not-on-night-one"
    assert "attack" in offered(table.next("night"), "Ann")


def test_the_latest_attack_stands_and_leaves_the_other_wolf_at_home():
    game = classic("werewolf werewolf tracker", "night: Ann attack Di, Bo attack Ed, Cy track Ann")
    assert (game.dead, game.learned) == ("Ed", {"Cy": ["visited Ann"]})


def test_a_wolf_gives_one_order():
    game = classic("wolf-seer seer", "night: Ann attack Cy, Ann identify Bo")
    assert (game.dead, game.learned) == ("", {"Ann": ["role-of Bo seer"]})


@pytest.mark.parametrize(
    ("other", "order"), [("doctor", "protect"), ("jailkeeper", "keep"), ("jailer", "jail")]
)
def test_an_attack_fails_on_somebody_who_is_protected_kept_or_jailed(other, order):
    assert classic(f"werewolf {other}", f"night: Ann attack Cy, Bo {order} Cy").dead == ""


@pytest.mark.parametrize(
    ("other", "order"), [("roleblocker", "block"), ("jailkeeper", "keep"), ("jailer", "jail")]
)
def test_a_stopped_seer_has_no_result_and_visits_nobody(other, order):
    game = classic(f"werewolf seer {other} tracker", f"night: Bo inspect Ann, Cy {order} Bo, Di track Bo")
    assert game.learned == {"Bo": ["no-result"], "Di": ["no-result" if order == "jail" else "visited Bo"]}


def test_only_a_jail_stops_a_strong_kill_at_its_target():
    late = "late-night: Bo kill Cy"
    assert (
        classic("werewolf witch elder bodyguard jailkeeper", "night: Di guard Cy, Ed keep Cy", late).dead
        == "Cy"
    )
    assert classic("werewolf witch villager jailer", "night: Di jail Cy", late).dead == ""
    assert classic("wolf-blocker witch", "night: Ann block Bo", late).dead == ""


def test_the_first_guard_by_seat_takes_an_attack_and_it_is_diverted_only_once():
    orders = "night: Ann attack Ed, Cy guard Ed, Bo guard Ed, Di guard Bo"
    assert classic("werewolf bodyguard bodyguard bodyguard", orders).dead == "Bo"


def test_a_diverted_attack_visits_only_the_player_that_it_was_aimed_at():
    game = classic(
        "werewolf bodyguard lookout tracker", "night: Ann attack Ed, Bo guard Ed, Cy watch Bo, Di track Ann"
    )
    assert game.learned == {"Cy": ["visitors Bo"], "Di": ["visited Ann Ed"]}


def test_armour_is_spent_last_and_by_each_attack():
    first = "night: Ann attack Bo, Cy protect Bo"
    assert classic("werewolf elder doctor", first, "night: Ann attack Bo").dead == ""
    assert classic("werewolf elder bodyguard", "night: Ann attack Bo, Cy guard Bo").dead == "Cy"
    assert classic("werewolf elder serial-killer", "night: Ann attack Bo, Cy kill Bo").dead == "Bo"


def test_nobody_is_told_that_armour_was_spent():
    hit, missed = (
        village("werewolf elder doctor").do(f"Cy protect Di, Ann attack {it}") for it in ("Bo", "Di")
    )
    assert hit.next("day").sent("Bo") == missed.next("day").sent("Bo")


def test_only_the_pack_turns_the_cursed_and_only_if_they_live():
    game = classic("werewolf cursed seer", "night: Ann attack Bo, Cy inspect Bo")
    assert (game.now("Bo"), game.learned["Cy"]) == (("cursed", "wolves"), ["wolf Bo yes"])
    assert game.told("Bo", "role", "team", "pack") == ["role cursed", "team wolves", "pack Ann Bo"]
    game = classic("werewolf cursed serial-killer", "night: Ann attack Bo, Cy kill Bo")
    assert (game.dead, game.now("Bo")) == ("Bo", ("cursed", "town"))


def test_a_cursed_who_is_already_a_wolf_dies_of_the_packs_attack():
    turns = "night: Ann attack Bo", "night: Ann attack Di, Cy redirect Ann Bo"
    assert classic("werewolf cursed trickster", *turns, seats=9).dead == "Bo"


def test_a_recruit_keeps_their_role_its_uses_and_their_group():
    table = village("recruiter witch mason mason").do("Ann recruit Bo").next("late-night").do("Bo kill Ed")
    table.next("late-night")
    assert table.own("Bo", "uses-each") == ("save", "1", "kill", "0")
    table = village("recruiter mason mason").do("Ann recruit Bo").next("night")
    assert (table.own("Bo", "hears"), table.own("Bo", "allies")) == (("den", "lodge"), ("s1", "s2"))


def test_a_frame_beats_a_disguise_and_a_disguise_beats_the_team():
    game = classic("alpha-wolf lycan seer seer", "night: Cy inspect Ann, Di inspect Bo")
    assert game.learned == {"Cy": ["wolf Ann no"], "Di": ["wolf Bo yes"]}
    assert classic("alpha-wolf framer seer", "night: Bo frame Ann, Cy inspect Ann").learned == {
        "Cy": ["wolf Ann yes"]
    }


def test_the_story_says_why_a_result_was_misleading():
    table = village("alpha-wolf shadow-wolf seer tracker").do("Bo attack Ed, Cy inspect Ann, Di track Bo")
    assert {"disguised", "went-unseen"} <= set(table.next("day").scenes())


def test_a_redirect_can_aim_an_action_at_its_own_actor_and_a_later_one_overrides_it():
    assert classic("werewolf trickster", "night: Ann attack Cy, Bo redirect Ann Ann").dead == "Ann"
    orders = "night: Ann attack Di, Cy redirect Ann Flo, Bo redirect Ann Ed"
    assert classic("werewolf trickster trickster", orders, seats=9).dead == "Flo"


def test_a_block_that_is_redirected_first_lands_on_the_new_target():
    game = classic("trickster roleblocker seer", "night: Ann redirect Bo Cy, Bo block Di, Cy inspect Ann")
    assert game.learned == {"Cy": ["no-result"]}


def test_in_a_circle_a_block_goes_before_a_keep_and_a_keep_before_a_jail():
    assert (
        classic("werewolf jailkeeper roleblocker", "night: Ann attack Cy, Bo keep Cy, Cy block Bo").dead
        == "Cy"
    )
    assert classic("werewolf jailer jailkeeper", "night: Ann attack Cy, Bo jail Cy, Cy keep Bo").dead == "Cy"


def test_a_greeting_names_the_team_as_it_is_at_dawn_and_a_greeting_to_oneself_is_nothing():
    assert classic("recruiter neighbour", "night: Ann recruit Bo, Bo greet Cy").learned["Cy"] == [
        "greeted Bo wolves"
    ]
    assert classic("trickster neighbour", "night: Ann redirect Bo Bo, Bo greet Cy").learned == {}


def test_a_jail_on_the_first_lover_stops_a_link_and_on_the_second_does_not():
    assert classic("werewolf cupid jailer", "night: Bo link Di Ed, Cy jail Di").learned == {}
    both = {"Di": ["lovers Di Ed"], "Ed": ["lovers Di Ed"]}
    assert classic("werewolf cupid jailer", "night: Bo link Ed Di, Cy jail Di").learned == both


def test_a_link_whose_targets_have_become_the_same_does_nothing():
    assert classic("trickster cupid", "night: Bo link Di Ed, Ann redirect Bo Ed").learned == {}


def test_lovers_die_through_a_chain_whatever_protects_them():
    orders = "night: Bo link Ed Flo, Cy link Flo Gus, Di protect Gus, Ann attack Ed"
    game = classic("werewolf cupid cupid doctor", orders)
    assert (game.dead, game.learned) == ("Ed Flo Gus", {})


def test_each_pair_of_lovers_has_a_channel_by_night_or_by_post():
    live, by_post = (
        village("werewolf cupid", pace=it).do("Bo link Di Cy").next("day") for it in ("live", "post")
    )
    assert (live.own("Cy", "hears"), by_post.own("Cy", "hears")) == (None, ("lovers-s3-s4",))
    assert live.next("night").own("Di", "hears") == ("lovers-s3-s4",)
    assert (live.own("Bo", "hears"), live.own("Di", "lovers"), live.sees("Bo", "lovers", "Di")) == (
        None,
        ("s3",),
        None,
    )


@pytest.mark.parametrize(
    ("nights", "usable"),
    [("all", [1, 2, 3, 4]), ("first", [1]), ("later", [2, 3, 4]), ("odd", [1, 3]), ("even", [2, 4])],
)
def test_an_ability_is_offered_on_its_nights(nights, usable):
    table = village(
        "werewolf own", own={"own": role("town", {"does": "track", "nights": nights})}, stalemate=9
    )
    found = []
    for night in range(1, 5):
        found += [night] * ("track" in offered(table, "Bo"))
        table.next("night")
    assert found == usable


def test_each_ability_counts_its_own_uses_and_a_stopped_order_spends_one():
    own = {"own": role("town", {"does": "track", "uses": 1}, {"does": "watch", "uses": 2, "verb": "Peep"})}
    table = village("wolf-blocker own", own=own).do("Bo track Cy, Ann block Bo").next("night")
    assert (table.own("Bo", "uses"), table.refusal("Bo track Cy")) == (2, "no-uses-left")
    assert table.state.prompts["s2"].choices[0].verb == "Peep"


def test_the_defender_cannot_repeat_the_target_that_was_ordered_last_night():
    table = village("trickster defender").do("Bo protect Bo, Ann redirect Bo Cy").next("night")
    assert table.refusal("Bo protect Bo") == "same-target-twice"
    table.do("Bo protect Cy").next("night").next("night").do("Bo protect Cy")


def test_last_nights_first_lover_may_be_tonights_second():
    own = {"own": role("town", {"does": "link", "repeat": False})}
    table = village("werewolf own", own=own).do("Bo link Cy Di").next("night")
    assert table.refusal("Bo link Cy Ed") == "same-target-twice"
    assert table.refusal("Bo link Ed Ed") == "illegal-pick"
    table.do("Bo link Ed Cy")


def test_the_witch_orders_late_and_can_save_only_the_victim():
    table = village("werewolf witch seer").do("Ann attack Di, Cy inspect Ann")
    assert (offered(table, "Bo"), table.refusal("Bo kill Ann")) == (["cover", "pass"], "acts-late")
    table.next("late-night")
    assert (table.refusal("Bo save Ed"), table.refusal("Ann attack Ed")) == (
        "not-the-victim",
        "first-round-over",
    )
    table.do("Bo save Di, Cy pass, Ann cover Bo").next("day")
    assert ("dead" not in table.state.marks, table.view("s3").journal[-2].fact) == (
        True,
        ("wolf", "s1", "yes"),
    )


def test_the_witch_is_told_the_victim_only_while_she_can_save():
    game = classic(
        "werewolf witch", "night:", "night: Ann attack Bo", "late-night: Bo save Bo", "night: Ann attack Cy"
    )
    assert (game.dead, game.learned) == ("Cy", {"Bo": ["victim", "victim Bo"]})


def test_a_save_is_a_protection_even_if_it_or_the_attack_is_redirected():
    roles, save = "werewolf witch trickster serial-killer", "late-night: Bo save Ed"
    assert classic(roles, "night: Ann attack Ed, Cy redirect Ann Flo, Di kill Ed", save).dead == "Flo"
    assert classic(roles, "night: Ann attack Ed, Cy redirect Bo Flo, Di kill Flo", save).dead == "Ed"


def test_a_wolf_who_can_save_is_told_nothing_after_making_the_attack():
    own = {"own": role("wolves", "save")}
    assert classic("own werewolf", "night: Ann attack Cy", own=own).learned == {}
    game = classic("own werewolf", "night: Ann attack Cy, Bo attack Di", "late-night: Ann save Di", own=own)
    assert (game.dead, game.learned) == ("", {"Ann": ["victim Di"]})


def test_by_post_the_late_night_asks_only_those_who_act_in_it():
    table = village("werewolf witch", pace="post").next("late-night")
    assert (offered(table, "Ann"), offered(table, "Bo")) == (None, ["kill", "pass"])


def test_removing_the_victim_takes_back_the_save():
    table = village("werewolf witch").do("Ann attack Cy").next("late-night").do("Bo save Cy")
    table.play(Remove("s3"))
    assert table.next("day").own("Bo", "uses") == 2


def test_a_live_night_is_cut_short_once_everybody_has_picked_and_a_night_by_post_is_not():
    picks = "Ann attack Cy, Bo attack Cy, Cy cover Ann, Di cover Ann"
    live, by_post = (village("werewolf werewolf", seats=5, pace=it).do(picks) for it in ("live", "post"))
    assert live.state.clock.deadline == 90_000
    assert (live.do("Ed cover Ann").state.clock.deadline, live.phase) == (4000, "night")
    live.play(Extend(60))
    assert live.do("Ed cover Bo").state.clock.deadline == 64_000
    assert by_post.do("Ed cover Ann").state.clock.deadline == 12 * 3_600_000


def test_nobody_is_shown_who_has_acted():
    acted, idle = village("werewolf seer").do("Ann attack Di, Bo inspect Ann"), village("werewolf seer")
    assert (acted.sent("Cy"), acted.sent(None)) == (idle.sent("Cy"), idle.sent(None))
