"""Two games that differ only in what a viewer may not know send that viewer the same events."""

import pytest

from tests.rules.many_nights.table import Table

ROLES = "mauler serial-killer doctor jailer survivor ravager arsonist bodyguard villager villager villager"
ONLOOKERS = ("Ida", "Jo", "Kit", None)


def nights(*moves):
    table = Table("town", ROLES, stalemate=9)
    for each in moves:
        table.next("night").do(each)
    return table.next("discussion")


def alike(one, other, viewers):
    assert one.log != other.log
    for viewer in viewers:
        assert one.sent(viewer) == other.sent(viewer), viewer


@pytest.mark.parametrize(
    "moves",
    [
        "Ann attack Ida, Cy heal Ida",
        "Bo kill Ida, Di jail Ida",
        "Ann attack Bo",
        "Ann attack Ed, Ed bar",
        "Gus douse Ida",
    ],
)
def test_a_save_or_a_dousing_looks_like_a_quiet_night(moves):
    alike(nights(moves), nights(""), ONLOOKERS)


def test_neither_attacker_nor_doctor_learns_why_nobody_died():
    alike(nights("Ann attack Ed, Cy heal Ed"), nights("Ann attack Ed, Cy heal Jo, Ed bar"), ["Ann", "Flo"])
    alike(nights("Ann attack Ed, Cy heal Ed"), nights("Cy heal Ed"), ["Cy"])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (["Ann attack Ida, Bo kill Jo"], ["Ann attack Jo, Bo kill Ida"]),
        (["Ann attack Hal"], ["Bo kill Ida, Hal guard Ida"]),
        (["Ann maul Ida", ""], ["Ann maul Ida", "Bo kill Ida"]),
        (["Flo attack Ida"], ["Flo attack Ida, Ann maul Ida"]),
        (["Gus douse Ida", "Gus ignite", ""], ["Gus douse Ida", "Gus ignite", "Flo ravage Ida"]),
    ],
)
def test_deaths_say_nothing_of_their_causes(one, other):
    alike(nights(*one), nights(*other), ONLOOKERS)


@pytest.mark.parametrize(
    ("role", "phase", "play"),
    [
        ("archer", "discussion", "shoot Di"),
        ("slanderer", "discussion", "slander Di"),
        ("judge", "execution", "pardon"),
        ("howler", "execution", "howl"),
    ],
)
def test_a_play_says_nothing_of_its_maker(role, phase, play):
    def made_by(maker, roles):
        table = Table("town", f"{roles} serial-killer" + " villager" * 5)
        table.next("accusation").do("Ed accuse Di, Flo accuse Di").next(phase)
        return table.do(f"{maker} {play}").next("night")

    alike(made_by("Ann", f"{role} villager"), made_by("Bo", f"villager {role}"), ("Cy", "Di", "Ed", None))


def test_ballots_after_a_howl_show_nowhere_not_even_on_the_clock():
    def voted(ballots):
        table = Table("town", "howler" + " villager" * 4).next("accusation").do("Ann accuse Ed, Bo accuse Ed")
        return table.next("execution").do(f"Ann howl, {ballots}").next("night")

    alike(voted("Ann pass, Bo execute Ed, Cy pass, Di pass"), voted(""), ("Ed", None))


def test_a_destroyed_body_keeps_its_role():
    def ravaged(roles):
        return (
            Table("town", f"ravager {roles}" + " villager" * 4)
            .next("night")
            .do("Ann ravage Bo")
            .next("night")
        )

    alike(ravaged("medium witch"), ravaged("witch medium"), ("Ann", "Di", None))
