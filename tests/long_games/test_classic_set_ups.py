"""A set-up's faults, by whichever way it comes, and the words that a file may use."""

from itertools import combinations_with_replacement, product
from pathlib import Path

import pytest

from moonmoot import api
from moonmoot.rules import RULE_SETS, rules_named
from moonmoot.scripts.files import read_content
from moonmoot.scripts.set_up import every_fault, read_set_up
from tests.long_games.test_set_up_files import check

CLASSIC = RULE_SETS["classic"]
EXAMPLE = Path(__file__).parents[2] / "docs/examples/harbour.toml"
FOUR = ["werewolf", "seer", "villager", "villager"]

WRONG = {
    "reveal": "everything",
    "twilight": "20:00",
    "secret_votes": True,
    "majority_ends_day": True,
    "roles": {
        "nurse": {
            "team": "town",
            "goal": "survive",
            "armor": 1,
            "inherits": "werewolf",
            "abilities": [{"does": "fly"}, {"does": "recruit"}, {"does": "block", "strong": True, "uses": 0}],
        },
        "ghost": {"name": "Ghost"},
    },
    "variants": [
        ["nurse", "seer", "villager", "villager"],
        ["werewolf", "werewolf", "seer", "villager"],
        ["any-wolf", "any-solo", "jester", "jester", "jester"],
        ["werewolf", "ghost", "Godfater", "villager"],
    ],
}
ITS_FAULTS = [
    "reveal: There is no value “everything”. Choose from: none, role, team.",
    'twilight: The key “twilight” applies only with pace = "post".',
    "roles.nurse.armor: There is no key “armor”. The nearest is “armour”.",
    "roles.nurse.abilities.1.does: There is no value “fly”.",
    "roles.nurse.abilities.3.uses: This must be at least 1.",
    "roles.ghost.team: The key “team” is needed here.",
    "variants.4.3: There is no role “Godfater”. The nearest is “Godfather”.",
    "secret_votes: A majority can't end the day while the votes are secret.",
    "roles.nurse.goal: This is only for a role of the team Neutral",
    "roles.nurse.abilities.2.does: This is only for a role of the team Wolves.",
    "roles.nurse.abilities.3.strong: Only a kill can be strong.",
    "roles.nurse.inherits: A role can take over only from a role of its own team.",
    "variants.1: The list needs a wolf or a Solo",
    "variants.2: With this list, the Wolves would have won at the deal.",
    "variants.3: List 3 has 5 roles, and the first has 4.",
    "variants.3: The list needs at least one Town role.",
]


def reasons(options):
    return [(".".join(fault.place), fault.reason[0]) for fault in read_set_up(CLASSIC, options)[1]]


def own(**keys):
    return {"roles": {"a": {"team": "town", **keys}}}


def test_every_fault_is_named_once_with_its_place():
    faults = every_fault(CLASSIC, WRONG)
    assert [fault[: len(start)] for fault, start in zip(faults, ITS_FAULTS, strict=True)] == ITS_FAULTS


async def test_the_same_faults_come_by_every_way_and_change_nothing(server):
    faults = every_fault(CLASSIC, WRONG)
    with pytest.raises(api.Refusal) as refused:
        api.Game("classic", ["Ann", "Bo", "Cy", "Di"], options=WRONG)
    assert refused.value.__notes__ == faults

    (host,) = await server.party("Ann", rules="classic")
    before = host.room["options"]
    reply = await host.ask("configure", rules="classic", options=WRONG)
    assert reply["reason"] == ["bad-options", " ".join(faults).removesuffix(".")]
    assert (await host.ask("read-set-up"))["options"] == before

    response = await server.request("POST", "/api/rules/classic/set-up?name=a.json", json=WRONG)
    places = [".".join(fault["place"]) for fault in (await response.json())["faults"]]
    assert places == [fault.split(": ")[0] for fault in faults]


async def test_a_room_keeps_a_list_that_is_being_built_but_no_faulty_role_or_whole_set_up(server):
    (host,) = await server.party("Ann", rules="classic")
    await host.do("configure", rules="classic", options={"deck": ["seer"]})
    whole = {"options": {"deck": ["seer"] * 4}, "replace": True}
    assert await host.refusal("configure", rules="classic", **whole) == "list-has-no-foe"
    for wrong in (own(abilities=[{"does": "recruit"}]), {"deck": ["zzz"]}):
        assert await host.refusal("configure", rules="classic", options=wrong) == "bad-options"
    assert (host.room["options"]["deck"], host.room["options"]["roles"]) == (["seer"], {})


async def test_a_role_can_be_tried_without_being_kept(server):
    host, guest = await server.party("Ann", "Bo", rules="classic")
    trying = own(team="solo", revenge=True, goal="survive")
    tried = await host.ask("read-set-up", trying=trying)
    assert [(card["id"], card["power"]) for card in tried["fit"]["plan"]["roles"]] == [("a", [["revenge"]])]
    assert [fault["place"] for fault in tried["faults"]] == [["roles", "a", "goal"]]
    assert tried["fit"]["plan"]["warnings"] == [["solo-cannot-kill", "a", "A"]]
    assert (await host.ask("read-set-up"))["options"]["roles"] == {}
    assert await guest.refusal("read-set-up", trying=trying) == "host-only"


TOO_MANY = {"roles": {f"r{number}": {"team": "town"} for number in range(65)}, "deck": ["r1", *FOUR]}
MISTAKES = {
    "roles too-many-entries": TOO_MANY,
    "roles.a.abilities too-many-entries": own(abilities=[{"does": "kill"}] * 5),
    "variants too-many-entries": {"variants": [FOUR] * 17},
    "variants deck-and-variants": {"variants": [FOUR], "deck": FOUR},
    "deck list-length": {"deck": FOUR * 8},
    "stalemate number-too-small": {"stalemate": 1},
    "preset not-one-of": {"preset": "zzz"},
    "talk key-applies-with": {"pace": "post", "talk": "typed"},
    "roles.a.abilities.2.does ability-twice": own(abilities=[{"does": "kill"}] * 2),
    "roles.a.name bad-text": own(name="\u200b "),
    "roles.a.meets bad-text": own(meets="a\nb"),
    "roles.a.inherits inherits-itself": own(inherits="a"),
    "roles.a.inherits no-such-word": own(inherits="zzz"),
    "roles.any-town id-of-wildcard": {"roles": {"any-town": {"team": "town"}}},
    "roles.! wants-id": {"roles": {"!": {"team": "town"}}},
    "deck empty-wildcard": {"roles": {"serial-killer": {"team": "town"}}, "deck": ["any-solo", *FOUR]},
}


@pytest.mark.parametrize("fault", MISTAKES)
def test_one_mistake_is_one_fault(fault):
    assert reasons(MISTAKES[fault]) == [tuple(fault.split())]


def test_a_set_up_at_the_limits_is_fine():
    abilities = [{"does": does} for does in ("kill", "block", "track", "link")]
    roles = {f"r{number}": {"team": "town", "abilities": abilities} for number in range(64)}
    assert reasons({"roles": roles, "variants": [["any-wolf", *["any-town"] * 29]] * 16}) == []


def test_a_list_of_wildcards_passes_exactly_if_every_filling_does():
    fillings = {
        "any-town": ("villager", "lycan"),
        "any-wolf": ("alpha-wolf",),
        "any-solo": ("serial-killer",),
        "any-neutral": ("jester", "survivor"),
    }
    verdicts = set()
    for wolves_win, deck in product(("parity", "all"), combinations_with_replacement(fillings, 4)):
        rules = rules_named("classic", {"wolves_win": wolves_win})
        wild, *filled = (
            rules.faults(rules.read_options({"wolves_win": wolves_win, "deck": it}))
            for it in (deck, *product(*map(fillings.get, deck)))
        )
        assert set(filled) == {wild}
        verdicts |= {fault.reason[0] for fault in wild} or {"fine"}
    assert verdicts == {"fine", "list-has-no-town", "list-has-no-foe", "list-is-won"}


def test_the_usual_forum_names_are_understood():
    names = {
        "Cop": "seer",
        "GOON": "werewolf",
        "Mafia": "werewolf",
        "Vanilla Townie": "villager",
        "vt": "villager",
        "Godfather": "alpha-wolf",
        "Miller": "lycan",
        "Rolecop": "wolf-seer",
        "Ninja": "shadow-wolf",
        "watcher": "lookout",
        "Friendly Neighbor": "neighbour",
    }
    assert read_set_up(CLASSIC, {"deck": [*names]}) == ({"deck": [*names.values()]}, [])


AS_TYPED = """\ufeffRules = "Classic"\r
Pace = "By post"\r
Deck = ["Goon", " night nurse", "Cop", "The Understudy", "Vanilla Townie",]\r
[Roles."Night_Nurse"]\r
Team = "Village"\r
[[Roles."Night_Nurse".Abilities]]\r
Does = "Heal"\r
Uses = "2"\r
Repeat = "no"\r
[Roles.Cop]\r
team = "town"\r
[Roles.heir]\r
name = "The Understudy"\r
team = "TOWN"\r
inherits = "Night Nurse"\r
"""


def test_a_file_as_people_type_it_is_the_same_game_as_a_clean_one():
    roles = {
        "night-nurse": {"team": "town", "abilities": [{"does": "protect", "uses": 2, "repeat": False}]},
        "cop": {"team": "town"},
        "heir": {"name": "The Understudy", "team": "town", "inherits": "night-nurse"},
    }
    clean = {"pace": "post", "deck": ["werewolf", "night-nurse", "cop", "heir", "villager"], "roles": roles}
    assert read_set_up(CLASSIC, read_content(AS_TYPED.encode(), "a.toml", dict)) == (clean, [])


def test_the_command_warns_and_notes_without_failing(tmp_path):
    text = 'rules = "classic"\ndeck = ["witch", "imp", "vt", "vt"]\n[roles.imp]\nteam = "solo"'
    status, (warning, note, verdict) = check(tmp_path, text)
    assert (status, verdict) == (0, "FILE is fine.")
    assert warning.startswith("FILE: warning: “Imp” plays alone but can't kill")
    assert note.startswith("FILE: note: This Witch is Town")
    assert check(tmp_path, text + '\n[roles.witch]\nteam = "town"') == (0, [warning, verdict])


def test_the_command_checks_a_table_and_the_manuals_example(tmp_path):
    assert check(tmp_path, EXAMPLE.read_bytes(), "--players", "9") == (0, ["FILE is fine."])
    assert check(tmp_path, EXAMPLE.read_bytes(), "--players", "10") == (
        2,
        ["FILE: deck: Add one more role: there must be one for each player."],
    )
    assert check(tmp_path, 'rules = "classic"\nclosed = true')[1][-1].endswith("it needs a moderator.")
