"""Which cards are played with, and how they are dealt."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from moonmoot.engine.decide import seat_ids
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS
from moonmoot.scripts.script import ScriptError
from tests.rules.one_night.table import quick, single
from tests.support.games import NAMES, play_out

QUICK, SINGLE = RULE_SETS["quick-night"], RULE_SETS["single-night"]
TEAMS = {
    "village": """copycat doppelganger mason seer apprentice-seer investigator robber witch troublemaker
        gremlin aura-seer drunk insomniac beholder revealer villager hunter bodyguard prince cursed
        thing village-idiot""",
    "wolves": "werewolf dire-wolf alpha-wolf mystic-wolf dream-wolf minion squire",
    "tanner": "tanner apprentice-tanner",
}
WAKE_ORDER = """copycat doppelganger werewolf dire-wolf alpha-wolf mystic-wolf minion apprentice-tanner
    mason thing seer apprentice-seer investigator robber witch troublemaker village-idiot gremlin aura-seer
    drunk insomniac squire beholder revealer"""


def plan(rules, players, **options):
    return rules.plan(rules.read_options(options), players)


def test_the_thirty_one_roles_their_teams_and_their_order():
    roles = SINGLE.guide.roles
    assert len(roles) == 31
    assert {it.id: it.team for it in roles} == {role: team for team in TEAMS for role in TEAMS[team].split()}
    assert [role.id for role in roles if role.wakes] == WAKE_ORDER.split()
    assert {role.id for role in roles if role.most != 1} == {"werewolf", "mason", "villager"}
    assert len({role.icon for role in roles}) == 31


@pytest.mark.parametrize(
    ("players", "minion", "added"),
    [
        (3, False, "villager"),
        (4, False, "villager villager"),
        (5, False, "insomniac villager villager"),
        (6, True, "insomniac tanner villager villager"),
        (7, False, "insomniac tanner villager villager villager"),
        (7, True, "insomniac tanner minion villager villager"),
        (10, True, "insomniac tanner minion villager villager villager villager villager"),
    ],
)
def test_quick_nights_deck_follows_the_size_of_the_table(players, minion, added):
    deck = f"werewolf werewolf seer robber troublemaker {added}"
    assert Counter(plan(QUICK, players, minion=minion).deck) == Counter(deck.split())


@pytest.mark.parametrize("preset", SINGLE.guide.presets)
def test_every_preset_can_be_played_at_every_size(preset):
    for players in range(3, 21):
        planned = plan(SINGLE, players, preset=preset)
        assert (planned.problems, planned.warnings, len(planned.deck)) == ((), (), players + 3), players
        ending = play_out(Match(SINGLE, NAMES[:players], {"preset": preset}, Random(players))).state.ending
        spare = ["werewolf"] * ("alpha-wolf" in planned.deck)
        assert Counter(ending.opening.values()) == Counter([*planned.deck, *spare])


@pytest.mark.parametrize(
    ("deck", "problems", "warnings"),
    [
        ("werewolf mason mason villager villager villager", [], []),
        ("werewolf seer villager villager villager", ["add-cards"], []),
        ("werewolf seer villager villager villager villager villager", ["remove-cards"], []),
        ("werewolf seer seer villager villager villager", ["too-many-copies"], []),
        ("werewolf mason villager villager villager villager", ["comes-as-a-pair"], []),
        ("minion seer villager villager villager villager", [], ["deck-has-no-wolf"]),
        ("werewolf beholder villager villager villager villager", [], ["deck-lacks"]),
        ("werewolf beholder apprentice-seer villager villager villager", [], []),
    ],
)
def test_a_hosts_deck_is_checked(deck, problems, warnings):
    planned = plan(SINGLE, 3, deck=deck.split())
    assert [fact[0] for fact in planned.problems] == problems
    assert [fact[0] for fact in planned.warnings] == warnings


def test_every_order_of_the_deck_is_equally_likely():
    deck = ["alpha-wolf", "seer", "robber", "witch", "tanner", "prince"]
    options, chance, each = SINGLE.read_options({"deck": deck}), Random(0), 25
    orders = [(*order, "werewolf") for order in permutations(deck)]
    deals = (SINGLE.deal(options, seat_ids(3), chance) for _ in range(each * len(orders)))
    dealt = Counter(tuple(hand["role"] for hand in deal.values()) for deal in deals)
    assert dealt.keys() == set(orders)
    # With 719 degrees of freedom, a fair deal passes 842 once in a thousand tries.
    assert sum((count - each) ** 2 / each for count in dealt.values()) < 842


def test_a_script_is_free_of_the_lobbys_limits():
    assert single("mason mason mason").learned["Ann"] == {"masons Bo Cy"}
    assert quick("werewolf " * 12).learned["Ann"] == {"wolves " + " ".join(NAMES[1:12])}


@pytest.mark.parametrize(
    ("roles", "centre", "fault"),
    [
        ("seer villager villager", "seer villager villager", "only one Seer"),
        ("seer villager villager", "villager villager", "three cards"),
        ("seer villager villager", "villager villager villager werewolf", "three cards"),
        ("alpha-wolf villager villager", "villager villager villager", "four cards"),
        ("alpha-wolf villager villager", "werewolf villager villager villager", "fourth is a Werewolf"),
    ],
)
def test_a_deal_that_cannot_happen_is_refused(roles, centre, fault):
    with pytest.raises(ScriptError, match=fault):
        single(roles, centre)
