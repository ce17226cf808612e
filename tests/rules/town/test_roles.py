"""Each of Town's roles and rulings at night. The expected results are model-labelled."""

import pytest

from tests.rules.many_nights.table import Table, town

# The roles from Bo on (Ann is a Werewolf), the second night's moves, the dead, and what was learned.
NIGHTS = {
    "the pack attacks": ("", "Ann attack Bo", "Bo", {}),
    "the pack holds back": ("", "Ann attack Bo, Ann pass", "", {}),
    "the latest attack stands": (
        "werewolf lookout",
        "Ann attack Di, Bo attack Ed, Cy watch Di",
        "Ed",
        {"Cy": ["visitors Di"]},
    ),
    "a seer finds a wolf": ("seer", "Bo inspect Ann", "", {"Bo": ["wolf Ann yes"]}),
    "a killer is no wolf": ("seer serial-killer", "Bo inspect Cy", "", {"Bo": ["wolf Cy no"]}),
    "the dead learn nothing": ("seer", "Ann attack Bo, Bo inspect Ann", "Bo", {}),
    "a jailed seer": ("seer jailer", "Bo inspect Ann, Cy jail Bo", "", {"Bo": ["no-result"]}),
    "a look at a prisoner": ("lookout jailer", "Bo watch Ann, Cy jail Ann", "", {"Bo": ["no-result"]}),
    "a jailed framer": (
        "seer framer jailer",
        "Bo inspect Ed, Cy frame Ed, Di jail Cy",
        "",
        {"Bo": ["wolf Ed no"]},
    ),
    "a doctor stops two attacks": ("doctor serial-killer", "Ann attack Di, Bo heal Di, Cy kill Di", "", {}),
    "a guard dies instead": ("bodyguard", "Ann attack Cy, Bo guard Cy", "Bo", {}),
    "a healed guard lives": ("bodyguard doctor", "Ann attack Di, Bo guard Di, Cy heal Bo", "", {}),
    "a killer's guard is spared": ("bodyguard serial-killer", "Ann attack Cy, Bo guard Cy", "", {}),
    "a bar spares the guard": ("bodyguard survivor", "Ann attack Cy, Bo guard Cy, Cy bar", "", {}),
    "killers kill each other": ("serial-killer serial-killer", "Bo kill Cy, Cy kill Bo", "Bo Cy", {}),
    "a ravaging fails on a killer": ("ravager serial-killer", "Bo ravage Cy", "", {}),
    "a prisoner is safe": ("jailer", "Ann attack Cy, Bo jail Cy", "", {}),
    "a jailed wolf stays in": (
        "jailer lookout",
        "Ann attack Di, Bo jail Ann, Cy watch Di",
        "",
        {"Cy": ["visitors Di"]},
    ),
    "lookouts see each other": (
        "lookout lookout",
        "Bo watch Di, Cy watch Di",
        "",
        {"Bo": ["visitors Di Cy"], "Cy": ["visitors Di Bo"]},
    ),
    "a cover pick is no visit": ("lookout", "Bo watch Di, Cy cover Di", "", {"Bo": ["visitors Di"]}),
    "a result names the final target": (
        "seer witch",
        "Bo inspect Di, Cy bewitch Bo Ann",
        "",
        {"Bo": ["wolf Ann yes"]},
    ),
    "a witch visits only the first": (
        "lookout witch",
        "Bo watch Di, Cy bewitch Ed Di",
        "",
        {"Bo": ["visitors Di"]},
    ),
    "a target can visit itself": (
        "lookout witch doctor",
        "Ann attack Di, Bo watch Di, Cy bewitch Di Di, Di heal Ed",
        "",
        {"Bo": ["visitors Di Ann Cy Di"]},
    ),
    "a witch moves the jail": ("jailer witch", "Ann attack Di, Bo jail Ed, Cy bewitch Bo Di", "", {}),
    "a jailer who chose the witch goes first": (
        "jailer witch",
        "Ann attack Di, Bo jail Cy, Cy bewitch Bo Di",
        "Di",
        {},
    ),
    "a jailer is his own prisoner": ("jailer witch", "Ann attack Bo, Bo jail Ann, Cy bewitch Bo Bo", "", {}),
    "a prisoner can't be bewitched": (
        "jailer witch",
        "Ann attack Di, Bo jail Ann, Cy bewitch Ann Ed",
        "",
        {},
    ),
    "an action sent to a prisoner fails": (
        "jailer witch",
        "Ann attack Di, Bo jail Ed, Cy bewitch Ann Ed",
        "",
        {},
    ),
    "guarding oneself does nothing": (
        "bodyguard witch",
        "Ann attack Di, Bo guard Di, Cy bewitch Bo Bo",
        "Di",
        {},
    ),
    "a bar can't be turned": ("survivor witch", "Ann attack Bo, Bo bar, Cy bewitch Bo Di", "", {}),
}


@pytest.mark.parametrize(("roles", "moves", "dead", "learned"), NIGHTS.values(), ids=NIGHTS)
def test_a_night(roles, moves, dead, learned):
    assert town(f"werewolf {roles}", "night", f"night: {moves}")[:2] == (dead, learned)


# The roles, the nights from the second on, and what was announced.
WOUNDS = {
    "a healed mauling": ("mauler doctor", ["Ann maul Cy, Bo heal Cy"], []),
    "a guard takes no mauling": ("mauler bodyguard", ["Ann maul Cy, Bo guard Cy"], ["bleeding Cy"]),
    "a killer bleeds": (
        "mauler serial-killer",
        ["Ann maul Bo", ""],
        ["bleeding Bo", "died Bo serial-killer"],
    ),
    "a mauling beside an attack": (
        "mauler werewolf",
        ["Ann maul Cy, Bo attack Di"],
        ["died Di villager", "bleeding Cy"],
    ),
    "the dead don't bleed": ("mauler werewolf", ["Ann maul Cy, Bo attack Cy"], ["died Cy villager"]),
    "a second wound": ("mauler", ["Ann maul Cy", "Ann maul Cy"], ["bleeding Cy", "died Cy villager"]),
    "jail keeps the doctor out": (
        "mauler doctor jailer",
        ["Ann maul Di", "Bo heal Di, Cy jail Di"],
        ["bleeding Di", "died Di villager"],
    ),
    "a ravaged guard": ("ravager bodyguard", ["Ann ravage Cy, Bo guard Cy"], ["died Bo"]),
    "a failed ravaging destroys nothing": (
        "ravager survivor mauler",
        ["Cy maul Bo", "Ann ravage Bo, Bo bar"],
        ["bleeding Bo", "died Bo survivor"],
    ),
    "a quenched dousing": ("arsonist firefighter", ["Ann douse Bo", "Bo quench Bo", "Ann ignite"], []),
    "quenched as it is doused": ("arsonist firefighter", ["Ann douse Cy, Bo quench Cy", "Ann ignite"], []),
    "quenched as it is lit": ("arsonist firefighter", ["Ann douse Cy", "Ann ignite, Bo quench Cy"], []),
    "a jailed arsonist": ("arsonist jailer", ["Ann douse Cy", "Ann ignite, Bo jail Ann"], []),
    "a prisoner ignites": ("arsonist jailer", ["Ann douse Cy", "Ann ignite, Bo jail Cy"], ["ignited Cy"]),
    "a doctor can't stop fire": (
        "arsonist doctor",
        ["Ann douse Cy", "Ann ignite", "Bo heal Cy"],
        ["ignited Cy", "died Cy"],
    ),
    "fire outlives its maker": (
        "arsonist werewolf",
        ["Ann douse Cy", "Ann ignite, Bo attack Ann", "Bo attack Cy"],
        ["died Ann arsonist", "ignited Cy", "died Cy"],
    ),
    "a quenched body shows its role": (
        "arsonist werewolf firefighter",
        ["Ann douse Di", "Ann ignite", "Bo attack Di, Cy quench Di"],
        ["ignited Di", "died Di villager"],
    ),
}


@pytest.mark.parametrize(("roles", "nights", "announced"), WOUNDS.values(), ids=WOUNDS)
def test_wounds_and_fire(roles, nights, announced):
    assert town(roles, "night", *(f"night: {moves}" for moves in nights), stalemate=9).announced == announced


def test_a_frame_lasts_one_night():
    game = town("werewolf seer framer", "night: Bo inspect Di, Cy frame Di", "night: Bo inspect Di")
    assert game.learned == {"Bo": ["wolf Di yes", "wolf Di no"]}


def test_a_coroner_can_be_jailed_but_not_turned():
    nights = (
        "night: Ann ravage Ed",
        "night: Bo examine Ed, Cy jail Bo",
        "night: Bo examine Ed, Di bewitch Bo Ann",
    )
    game = town("ravager coroner jailer witch seer", "night", *nights)
    assert game.learned == {"Bo": ["no-result", "body Ed seer"]}


def test_the_deal_names_pack_masons_and_mark():
    game = town("werewolf howler mason mason executioner>Di serial-killer")
    assert [game.players[name]["learned"][1:] for name in ("Bo", "Cy", "Ed", "Flo")] == [
        [["pack", "Ann", "Bo"]],
        [["masons", "Cy", "Di"]],
        [["mark", "Di"]],
        [],
    ]


def test_the_pack_harms_nobody_on_the_first_night():
    table = Table("town", "ravager mauler" + " villager" * 4)
    assert {table.refusal(move) for move in ("Ann attack Cy", "Ann ravage Cy", "Bo maul Cy")} == {
        "not-on-night-one"
    }
    assert table.refusal("Cy attack Di") == "not-offered"


def test_a_use_is_spent_by_the_order_that_stands_even_in_vain():
    table = Table("town", "ravager werewolf survivor jailer" + " villager" * 4).do("Cy bar, Di jail Cy")
    table.next("night").do("Ann ravage Ed, Bo attack Flo, Cy bar").next("night")
    assert (table.own("Ann", "uses"), table.own("Cy", "uses")) == (2, 0)
    assert table.refusal("Cy bar") == "no-uses-left"


def test_the_pack_sees_its_picks_and_a_replaced_wolf_has_none():
    table = Table("town", "werewolf werewolf" + " villager" * 4).next("night").do("Ann attack Cy")
    assert (table.sees("Bo", "order", "Ann"), table.sees("Cy", "order", "Ann")) == (("attack", "s3"), None)
    view = table.do("Bo attack Di").view("s1")
    assert (view.marks["order"], view.answers) == ({"s2": ("attack", "s4")}, {})
