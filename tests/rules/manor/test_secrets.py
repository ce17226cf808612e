"""Two games that differ only in what a viewer may not know send that viewer the same events."""

import pytest

from moonmoot.rules.manor.roles import ROLES
from tests.rules.many_nights.table import Table

REST = " vanilla" * 6
UNTOLD = [role for role in ROLES if role not in ("roleblocker", "vanilla")]


def night(roles, moves):
    table = Table("manor", f"vanilla:wolves {roles}{REST}", missed_kill="none")
    return table.next("night").do(moves).next("day")


def blocked_for_three_nights(role):
    """Bo is blocked, so no role has a result; uses run out, and a Backup inherits."""
    team = "" if role == "serial-killer" else ":town"
    table = Table("manor", f"vanilla:wolves {role}{team} roleblocker{REST}")
    refusals = []
    for victim in ("Di", "Ed", "Flo"):
        table.next("night")
        refusals += map(table.refusal, ("Bo target Bo", "Bo kill Cy", "Bo target", "Bo vote Cy"))
        table.do(f"Bo gather, Bo target Ann, Cy target Bo, Ann kill {victim}").next("day")
    return refusals, [table.sent(name) for name in ("Ann", "Bo", "Cy", "Di", None)]


@pytest.mark.parametrize("role", UNTOLD)
def test_nothing_hints_at_a_players_own_role(role):
    assert blocked_for_three_nights(role) == blocked_for_three_nights("vanilla")


@pytest.mark.parametrize(
    "role", ["doctor", "bodyguard", "hider", "jailer", "fruit-vendor", "brainshocker", "bomb"]
)
def test_an_action_that_works_is_as_silent_as_none(role):
    assert night(role, "Bo target Cy").sent("Bo") == night("vanilla", "Bo target Cy").sent("Bo")


@pytest.mark.parametrize(
    ("roles", "moves"),
    [
        ("returner vanilla", "Ann kill Bo"),
        ("vanilla doctor", "Ann kill Bo, Cy target Bo"),
        ("vanilla jailer", "Ann kill Bo, Cy target Bo"),
        ("vanilla roleblocker", "Ann kill Bo, Cy target Ann"),
    ],
)
def test_a_save_looks_like_a_quiet_night(roles, moves):
    for viewer in ("Bo", "Di", None):
        assert night(roles, moves).sent(viewer) == night("vanilla vanilla", "").sent(viewer)
    assert night(roles, moves).sent("Ann") == night("returner vanilla", "Ann kill Bo").sent("Ann")


def test_deaths_say_nothing_of_their_causes():
    one, other = (
        night("vigilante", "Ann kill Cy, Bo target Di"),
        night("serial-killer", "Ann kill Di, Bo target Cy"),
    )
    for viewer in ("Cy", "Di", "Ed", None):
        assert one.sent(viewer) == other.sent(viewer)
    assert one.sent("Ann") != other.sent("Ann")


def test_the_order_of_results_says_nothing_of_where_the_sender_sits():
    before = night("fruit-vendor tracker vanilla", "Bo target Cy, Cy target Ed")
    after = night("vanilla tracker fruit-vendor", "Di target Cy, Cy target Ed")
    assert before.sent("Cy") == after.sent("Cy")


def test_recruiting_shows_to_nobody_outside_the_pack():
    for viewer in ("Di", None):
        assert night("recruiter", "Bo target Cy").sent(viewer) == night("recruiter", "").sent(viewer)


def test_a_wolf_who_returns_is_not_told_so():
    shot, spared = (night("returner:wolves vigilante", moves) for moves in ("Cy target Bo", ""))
    assert shot.sent("Bo") == spared.sent("Bo")


def test_a_night_does_not_close_or_show_anything_when_everybody_has_acted():
    table = Table("manor", "card-cop vanilla vanilla vanilla").next("night")
    before = table.sent(None)
    assert table.do("Ann kill Bo, Bo gather, Cy gather, Di gather").sent(None) == before
