"""Random Classic set-ups that a host could have written, from a seeded `Random`."""

from typing import get_args

from moonmoot.rules import rules_named
from moonmoot.rules.classic.options import Does
from moonmoot.rules.classic.roles import BUILT_IN, WILDCARDS

CLASSIC = "classic"
_IDS = ("night-nurse", "smuggler", "bell-ringer", "miller", "rat-catcher", "ferryman", "seer", "witch")
"""The last two replace a built-in role."""
_NAMES = ("Añil", "Zoë's Aunt", "Miller & Son", "<b>Bold", "**Star**", "@everyone", "=Sum", "夜番")
_TEAMS = ("town",) * 5 + ("wolves",) * 3 + ("solo", "neutral")


def random_ability(chance, does):
    limits = {
        "uses": chance.randint(1, 2),
        "nights": chance.choice(["first", "later", "odd", "even"]),
        "self": True,
        "repeat": False,
        "verb": chance.choice(["Visit", "Poke <i>"]),
    } | ({"strong": True} if does == "kill" else {})
    return {"does": does} | {key: value for key, value in limits.items() if chance.random() < 0.25}


def random_role(chance, team):
    kinds = [does for does in get_args(Does) if does != "recruit" or team == "wolves"]
    abilities = [random_ability(chance, it) for it in chance.sample(kinds, chance.choice([0, 1, 1, 1, 2, 4]))]
    traits = {
        "appears": chance.choice(["wolves", "town"]),
        "armour": chance.randint(1, 2),
        "revenge": True,
        "spared": True,
        "meets": chance.choice(["lodge", "The Choir"]),
        "flavour": "Keeps <odd> hours.",
        **({"unseen": True} if abilities or team == "wolves" else {}),
        **({"turns": True} if team != "wolves" else {}),
        **({"goal": "voted-out"} if team == "neutral" else {}),
    }
    return {"team": team, "abilities": abilities} | {
        k: v for k, v in traits.items() if chance.random() < 0.15
    }


def random_roles(chance):
    """A host's own roles, by id."""
    ids = chance.sample(_IDS, chance.randint(1, 6))
    # The Apprentice Seer inherits from the Seer, who must therefore stay on the Town's team.
    roles = {it: random_role(chance, "town" if it in BUILT_IN else chance.choice(_TEAMS)) for it in ids}
    for role, name in zip(ids, chance.sample(_NAMES, len(ids)), strict=True):
        fellows = [other for other in ids if other != role and roles[other]["team"] == roles[role]["team"]]
        if fellows and chance.random() < 0.3:
            roles[role]["inherits"] = chance.choice(fellows)
        if chance.random() < 0.5:
            roles[role]["name"] = name
    return roles


def random_list(chance, players, roles):
    """About a quarter of it is wolves, and the host's own roles are the likeliest."""
    teams = {it: role.team for it, role in BUILT_IN.items()} | {it.id: it.team for it in WILDCARDS}
    teams |= {it: role["team"] for it, role in roles.items()}
    entries = [*teams, *list(roles) * 5]
    wolves, rest = ([it for it in entries if (teams[it] == "wolves") is wolf] for wolf in (True, False))
    pack = chance.randint(1, max(1, players // 4))
    return chance.choices(wolves, k=pack) + chance.choices(rest, k=players - pack)


def random_set_up(
    chance, players, *, pace=None, own_roles=None, closed=False, role=None, variants=None, **fixed
):
    """Options with which this many can play. Whatever isn't given is left to chance.

    Every list has `role`, and `variants` says how many lists there are.
    """
    pace = pace or chance.choice(["live", "post"])
    own_roles = chance.random() < 0.6 if own_roles is None else own_roles
    while True:
        dials = rules_named(CLASSIC, {"pace": pace}).guide.dials
        options = {dial.option: chance.choice(dial.values) for dial in dials} | {
            "pace": pace,
            "closed": closed,
        }
        options |= fixed
        options["secret_votes"] &= not options["majority_ends_day"]
        options["roles"] = roles = random_roles(chance) if own_roles else {}
        lists = [random_list(chance, players, roles) for _ in range(variants or chance.choice([1, 1, 1, 3]))]
        lists = [[*it[:-1], role or it[-1]] for it in lists]
        options |= {"variants": lists} if lists[1:] else {"deck": lists[0]}
        rules = rules_named(CLASSIC, options)
        settings = rules.read_options(options)
        if not (rules.faults(settings, players) or rules.plan(settings, players).problems):
            return options
