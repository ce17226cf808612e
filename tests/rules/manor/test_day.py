"""Manor's vote, clock, talk and winning."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from moonmoot.engine.inputs import Extend, Pause, Remove, Tick
from moonmoot.rules.many_nights.day.twilight import OpenVoteOptions, day_length
from moonmoot.rules.many_nights.timing import HOUR
from tests.rules.many_nights.table import Table, manor, outcome

FIVE = "card-cop vanilla vanilla vanilla vanilla"
MAJORITY = "Ann vote Bo, Cy vote Bo, Di vote Bo"


@pytest.mark.parametrize(
    ("votes", "dead"),
    [
        ("", ""),
        ("Ann vote Bo", "Bo"),
        ("Ann vote Bo, Ann vote Cy", "Cy"),
        ("Ann vote Bo, Ann unvote", ""),
        ("Ann vote Bo, Cy vote no-one, Di vote no-one", ""),
        ("Ann vote Bo, Cy vote Di", ""),
    ],
)
def test_the_option_with_the_most_votes_wins(votes, dead):
    assert manor("", f"day: {votes}", tie="none").dead == dead


def test_a_tie_is_drawn_among_the_leaders_and_no_one_can_be_among_them():
    assert {manor("", "day: Ann vote Bo, Cy vote no-one", seed=seed).dead for seed in range(12)} == {"Bo", ""}


def test_a_returner_survives_one_vote_in_public():
    assert manor("returner", "day: Ann vote Bo", "day: Ann vote Bo").announced == [
        "survived Bo",
        "died Bo returner",
    ]


def test_a_returner_survives_a_bomb_unannounced():
    assert manor("bomb returner", "day: Cy vote Bo").announced == ["died Bo bomb"]


def test_the_story_says_who_did_not_vote_and_whom_a_blast_picked_in_vain():
    table = Table("manor", "card-cop bomb returner vanilla vanilla").do("Cy vote Bo, Di vote no-one")
    table.do("Di unvote").next("night")
    assert [scene.fact for scene in table.state.story if scene.chapter[0] == "chapter-day"] == [
        ("voted-for", "s2", "s3"),
        ("did-not-vote", "s1", "s2", "s4", "s5"),
        ("voted-out", "s2", "s3"),
        ("blast-picked", "s2", "s3"),
        ("returned", "s3"),
        ("died-by-vote", "s2"),
    ]


def test_a_bomb_takes_one_of_its_own_voters():
    votes = "day: Cy vote Bo, Di vote Bo, Ed vote Flo"
    assert {manor("bomb", votes, seed=seed).dead for seed in range(12)} == {"Bo Cy", "Bo Di"}


def test_a_removal_sets_off_neither_bomb_nor_returner_nor_backup():
    table = Table("manor", "card-cop bomb returner backup doctor" + " vanilla" * 3).do("Ann vote Bo")
    table.play(Remove("s2"))
    table.play(Remove("s3"))
    assert outcome(table).dead == "Bo Cy"
    assert outcome(table.do("Ann vote Ed").next("night")).now("Di") == ("doctor", "town")


def test_everybody_sees_the_tally_and_its_history():
    table = Table("manor", FIVE).do("Ann vote Bo, Cy vote Bo, Cy vote Bo, Ann vote no-one, Cy unvote")
    marks = table.view(None).marks
    assert (marks["tally"], marks["vote"], marks["needed"]) == ({"no-one": 1}, {"s1": "no-one"}, {"table": 3})
    assert [it[2:] for it in marks["history"].values()] == [
        ("s1", "s2"),
        ("s3", "s2"),
        ("s1", "no-one"),
        ("s3", ""),
    ]


def test_a_majority_waits_for_the_shortest_day():
    table = Table("manor", FIVE, day_seconds=900).do(MAJORITY)
    table.play(Extend(60))
    assert table.state.clock.due == 300_000
    table.now = 299_999
    assert table.play(Tick()) == []
    table.now = 300_000
    table.play(Tick())
    assert (table.phase, outcome(table).dead) == ("night", "Bo")


def test_after_the_shortest_day_a_majority_ends_it_at_once():
    table = Table("manor", FIVE, day_seconds=900)
    table.now = 300_000
    table.play(Tick())
    assert table.state.clock.due == 900_000
    assert table.do("Ann vote Bo, Cy vote Bo").phase == "day"
    assert table.do("Di vote Bo").phase == "night"


def test_a_majority_ends_no_day_that_is_paused_or_set_to_run():
    assert Table("manor", FIVE, shortest_day=0, majority_ends_day=False).do(MAJORITY).phase == "day"
    table = Table("manor", FIVE, shortest_day=0)
    table.play(Pause(True))
    assert table.do(MAJORITY).phase == "day"
    table.play(Pause(False))
    assert table.phase == "night"


def test_a_late_tick_ends_one_phase_and_the_next_has_its_full_length():
    table = Table("manor", FIVE)
    table.now = 10**10
    table.play(Tick())
    assert (table.phase, table.state.clock.deadline) == ("night", 10**10 + 12 * HOUR * 1000)


@pytest.mark.parametrize(
    ("dawn", "hours", "twilight", "lasts"),
    [
        ("2027-06-01 08:00", 36, "20:00", 36),
        ("2027-03-27 08:00", 36, "20:00", 35),
        ("2027-10-30 08:00", 36, "20:00", 37),
        ("2027-06-01 19:00", 16, "20:00", 25),
        ("2027-06-01 11:00", 16, "20:00", 9),
        ("2027-03-27 09:30", 16, "1:30", 16),
    ],
)
def test_twilight_keeps_to_the_clock_on_the_wall(dawn, hours, twilight, lasts):
    now = datetime.fromisoformat(dawn).replace(tzinfo=ZoneInfo("Europe/London")).timestamp()
    options = OpenVoteOptions(day_seconds=hours * HOUR, twilight=twilight, zone="Europe/London")
    assert day_length(options, int(now * 1000)) == lasts * HOUR


def test_a_pinned_twilight_is_the_days_deadline():
    assert Table("manor", FIVE, twilight="20:00", zone="Asia/Tokyo").state.clock.deadline == 35 * HOUR * 1000


def test_who_speaks_and_hears():
    table = Table("manor", "recruiter" + " vanilla" * 7, missed_kill="none")

    def talk(name):
        return table.own(name, "hears"), table.own(name, "speaks")

    assert (talk("Ann"), talk("Bo")) == ((("den",), ("day-1", "den")), (None, ("day-1",)))
    table.do("Ann vote Cy").next("night")
    assert (talk("Ann"), talk("Bo")) == ((("den",), ("den",)), (None, None))
    table.do("Ann target Bo").next("day")
    assert talk("Bo") == (("den",), ("day-2", "den"))
    table.do("Di vote Ann").next("night")
    assert talk("Ann") == talk("Cy") == (("graveyard",), ("graveyard",))
    assert table.sees(None, "public-channels") == ("day-1", "day-2")


@pytest.mark.parametrize(
    ("roles", "moves", "winners"),
    [
        ("card-cop vanilla vanilla", "Ann kill Bo", "Ann"),
        ("card-cop serial-killer vanilla", "Ann kill Cy", None),
        ("card-cop serial-killer vanilla vanilla", "Bo target Ann", None),
        ("card-cop serial-killer vanilla", "Bo target Ann", "Bo"),
        ("card-cop vigilante vanilla", "Ann kill Bo, Bo target Ann", "Bo Cy"),
        ("card-cop vigilante serial-killer", "Ann kill Bo, Bo target Cy, Cy target Ann", ""),
    ],
)
def test_who_wins(roles, moves, winners):
    table = Table("manor", roles, missed_kill="none").next("night").do(moves)
    table.end_phase()
    assert outcome(table).winners == winners


def test_a_stalemate_counts_from_the_last_death():
    assert manor("", "night", "night", stalemate=2).winners == ""
    assert manor("", "night", "day: Ann vote Bo", "night", stalemate=2).winners is None


def test_the_end_shows_the_envelope_and_every_card():
    table = Table("manor", FIVE).do("Bo vote Ann")
    assert table.sees(None, "envelope") is None
    table.end_phase()
    marks = table.view(None).marks
    assert (marks["envelope"]["table"], len(marks["carries"]), len(marks["card"])) == (
        ("candlestick",),
        27,
        5,
    )
