"""Town's talk, plays, trial and winning."""

import pytest

from moonmoot.engine.inputs import Remove, Vacate
from moonmoot.rules.many_nights.day.plays import LAST_CALL
from moonmoot.text.catalogue import Catalogue
from tests.rules.many_nights.table import Table, outcome, town
from tests.support.games import NAMES

ACCUSE_BO = "accusation: Cy accuse Bo, Di accuse Bo"
EIGHT = "howler archer judge slanderer mason mason medium villager"


def votes(action, target, voters):
    return ", ".join(f"{voter} {action} {target}" for voter in voters)


def executed(name):
    voters = [other for other in NAMES[:8] if other != name][-4:]
    return f"accusation: {votes('accuse', name, voters)}", f"execution: {votes('execute', name, voters)}"


@pytest.mark.parametrize(("seats", "needed"), [(5, 2), (8, 2), (9, 3), (24, 6)])
def test_a_quarter_of_the_living_accuse(seats, needed):
    for cast, announced in ((needed - 1, []), (needed, ["accused Ann"])):
        turn = f"accusation: {votes('accuse', 'Ann', NAMES[1 : cast + 1])}"
        assert town("werewolf", turn, seats=seats).announced == announced


@pytest.mark.parametrize(("cast", "dead"), [(3, ""), (4, "Bo")])
def test_half_of_those_who_may_vote_execute(cast, dead):
    assert (
        town("werewolf", ACCUSE_BO, f"execution: {votes('execute', 'Bo', NAMES[2 : cast + 2])}").dead == dead
    )


def test_fixed_thresholds_replace_the_formulas_but_not_the_majority():
    accuse, options = "accusation: Cy accuse Bo, Bo accuse Cy", {"votes_to_accuse": 1, "votes_to_execute": 1}
    assert town("werewolf", accuse, "execution: Di execute Bo, Ed pass", **options).dead == "Bo"
    assert town("werewolf", accuse, "execution: Di execute Bo, Ed execute Cy", **options).dead == ""


def test_an_arrow_kills_that_night_unless_a_doctor_comes():
    shot = "discussion: Bo shoot Di"
    assert town("werewolf archer doctor", shot, "night").announced == ["play shoot Di", "died Di villager"]
    assert town("werewolf archer doctor", shot, "night: Cy heal Di", "night").announced == ["play shoot Di"]


def test_slanders_add_up_and_last_one_day():
    slanders = "discussion: Bo slander Di, Cy slander Di"
    assert town("werewolf slanderer slanderer", slanders, "accusation", "accusation").announced[2:] == [
        "accused Di"
    ]


@pytest.mark.parametrize(
    ("roles", "play", "dead"), [("werewolf villager judge", "Cy pardon", "Bo"), ("howler", "Ann howl", "")]
)
def test_a_pardon_or_a_howl_lasts_one_day(roles, play, dead):
    ballots = votes("execute", "Bo", ["Ann", "Di", "Ed", "Flo"] if dead else ["Ann", "Di", "Ed"])
    assert town(roles, ACCUSE_BO, f"execution: {play}", ACCUSE_BO, f"execution: {ballots}").dead == dead


def test_a_move_that_is_not_allowed_is_refused_with_its_reason():
    table = Table("town", EIGHT).next("discussion").do("Bo shoot Hal")
    assert table.refusal("Bo shoot Gus") == "play-spent"
    assert table.refusal("Cy pardon") == "play-not-now"
    table.next("accusation").do("Ann accuse Cy, Bo accuse Cy").next("execution")
    assert table.refusal("Cy execute Cy") == table.refusal("Cy pardon") == "accused-take-no-part"
    assert table.refusal("Ann execute Bo") == "illegal-pick"
    assert table.next("accusation").refusal("Hal accuse Ann") == "you-are-dead"


def test_the_live_count_includes_slander_and_the_last_vote_shortens_the_clock():
    table = (
        Table("town", EIGHT).next("discussion").do("Di slander Ann").next("accusation").do("Bo accuse Ann")
    )
    assert (table.sees(None, "tally", "Ann"), table.sees(None, "needed")) == (2, 2)
    assert table.state.clock.deadline == 45_000
    table.do(votes("pass", "", [name for name in NAMES[:8] if name != "Bo"]))
    assert (table.phase, table.state.clock.deadline) == ("accusation", 8000)


def two_on_trial():
    table = Table("town", EIGHT).next("accusation")
    return table.do("Ann accuse Hal, Bo accuse Hal, Cy accuse Gus, Di accuse Gus").next("defence")


def test_each_accused_has_the_floor_in_turn():
    table = two_on_trial()
    assert (table.own("Gus", "speaks"), table.own("Hal", "speaks")) == (("meeting",), ("questions",))
    assert table.do("Gus rest").sees(None, "floor") == "s8"
    assert table.do("Hal rest").phase == "execution"


def test_a_trial_does_not_wait_for_the_removed():
    table = two_on_trial()
    table.play(Remove("s7"))
    assert table.sees(None, "floor") == "s8"
    table.play(Remove("s8"))
    assert table.phase == "verdict"


def test_discussion_ends_when_everybody_is_ready():
    table = Table("town", EIGHT).next("discussion").do(votes("ready", "", NAMES[:7]))
    assert table.do("Ann walk Bo").phase == "discussion"
    assert table.do("Hal ready").phase == "accusation"


def test_a_day_does_not_wait_for_a_vacant_seat():
    table = Table("town", EIGHT).next("discussion").do(votes("ready", "", NAMES[:7]))
    table.play(Vacate("s8"))
    assert table.phase == "accusation"
    assert table.do(votes("accuse", "Bo", ["Ann", *NAMES[2:7]])).state.clock.deadline == 45_000
    assert table.do("Bo pass").state.clock.deadline < 45_000
    table.next("defence").play(Vacate("s2"))
    assert table.phase == "execution"


def test_a_defence_is_cut_short_if_its_seat_is_vacant_already():
    table = Table("town", EIGHT).next("accusation").do(votes("accuse", "Bo", NAMES[2:5]))
    table.play(Vacate("s2"))
    assert table.next("defence").state.clock.deadline == LAST_CALL * 1000


def test_who_hears_what_by_night_and_by_day():
    table = Table("town", EIGHT).next("night").do("Ann attack Hal").next("night")

    def hears():
        return [" ".join(table.own(name, "hears") or ()) for name in ("Ann", "Bo", "Ed", "Gus", "Hal")]

    for phase in ("resolution", "discussion"):
        assert hears() == ["cave", "", "lodge", "graveyard", "graveyard"]
        assert (table.own("Gus", "unnamed"), table.own("Hal", "unnamed")) == (("graveyard",), None)
        assert not table.view(None).marks["stands"]
        table.next(phase)
    table.do("Ann walk Ed, Ed walk Ed, Bo walk Hal, Bo walk square")
    assert hears() == ["house-s5", "square", "house-s5", "square", "graveyard square"]
    assert (table.own("Hal", "speaks"), table.sees(None, "stands", "Ann")) == (("graveyard",), "s5")
    assert Catalogue(table.rules.texts, {"s5": "Ed"}).channel("house-s5") == "The house of Ed"


@pytest.mark.parametrize(
    ("roles", "moves", "winners"),
    [
        ("werewolf framer survivor", "", None),
        ("werewolf werewolf framer jester villager", "Ann attack Di", "Ann Bo Cy"),
        ("werewolf werewolf serial-killer villager", "", None),
        ("werewolf werewolf serial-killer villager", "Ann attack Di", "Cy"),
        ("serial-killer serial-killer arsonist survivor", "Ann kill Bo", "Ann Cy Di"),
        ("werewolf serial-killer witch villager", "Ann attack Di, Bo kill Ann, Cy bewitch Ann Cy", "Bo Cy"),
        ("serial-killer serial-killer witch villager", "Ann kill Bo, Bo kill Ann", "Di"),
        (
            "serial-killer serial-killer serial-killer serial-killer",
            "Ann kill Bo, Bo kill Cy, Cy kill Di, Di kill Ann",
            "",
        ),
    ],
)
def test_who_wins(roles, moves, winners):
    assert town(roles, "night", f"night: {moves}", seats=0).winners == winners


def test_only_neutrals_win_a_draw_and_the_last_dawn_warns_of_it():
    table = Table("town", "werewolf witch jester villager villager", stalemate=2)
    assert table.next("announcements").view(None).journal[-1].fact == ("stalemate-near",)
    table.next("resolution").end_phase()
    assert outcome(table).winners == "Cy"


def test_a_dawn_with_a_death_warns_too_if_one_still_night_is_a_draw():
    table = Table("town", "serial-killer" + " villager" * 5, stalemate=1).do("Ann kill Bo")
    assert table.next("announcements").view(None).journal[-1].fact == ("stalemate-near",)


def test_an_executioner_must_be_alive_for_the_execution_but_not_after():
    roles, kill = "werewolf executioner>Cy", "night: Ann attack Bo"
    assert "Bo" in town(roles, *executed("Cy"), kill, *executed("Ann")).winners
    assert "Bo" not in town(roles, "night", kill, *executed("Cy"), *executed("Ann")).winners


def test_a_jester_killed_at_night_loses():
    assert "Bo" not in town("werewolf jester", "night", "night: Ann attack Bo", *executed("Ann")).winners
