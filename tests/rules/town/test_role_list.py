"""The role list: presets, refusals, warnings and wildcards."""

from collections import Counter
from random import Random

import pytest

from moonmoot.engine.marks import ROLE, TEAM
from moonmoot.engine.match import Match
from moonmoot.rules import RULE_SETS
from moonmoot.rules.town.roles import ROLES
from tests.support.games import NAMES, play_out, sentences

TOWN = RULE_SETS["town"]


def plan(deck, players=5):
    return TOWN.plan(TOWN.read_options({"deck": deck.split()}), players)


@pytest.mark.parametrize("preset", TOWN.guide.presets)
def test_a_preset_suits_every_size(preset):
    for players in range(5, 25):
        made = TOWN.plan(TOWN.read_options({"preset": preset}), players)
        assert (len(made.deck), made.problems, made.warnings) == (players, (), ())


@pytest.mark.parametrize(
    ("deck", "problem"),
    [
        ("werewolf seer villager", ("add-roles", "2")),
        ("werewolf" + " villager" * 5, ("remove-roles", "1")),
        ("witch seer villager villager villager", ("list-has-no-foe",)),
        ("werewolf jester witch framer survivor", ("list-has-no-town",)),
        ("werewolf mason any-town villager villager", ("needs-company", "mason")),
        ("werewolf judge judge villager villager", ("unique-role", "judge")),
        ("werewolf any-wolf any-wolf seer villager", ("list-is-won", "wolves")),
    ],
)
def test_a_list_is_refused_with_its_reason(deck, problem):
    assert plan(deck).problems == (problem,)


def test_a_pointless_entry_is_warned_of_unless_a_wildcard_may_give_it_work():
    rest = " firefighter villager villager villager"
    assert plan("werewolf" + rest).warnings == (("pointless-role", "firefighter", "arsonist"),)
    assert plan("any-evil" + rest).warnings == plan("any-evil" + rest).problems == ()


def test_wildcards_keep_their_teams_and_the_limits_and_stay_wild_in_public():
    deck = (
        ["judge", "howler"]
        + ["any-town"] * 12
        + ["any-wolf", "any-evil", "any-lesser-evil", "any-neutral"] * 2
    )
    seen = set()
    for seed in range(40):
        match = Match(TOWN, NAMES[: len(deck)], {"deck": deck}, Random(seed))
        state, roles = match.state, Counter(match.state.all(ROLE).values())
        assert Counter(state.all(TEAM).values()) == {
            "town": 13,
            "wolves": 3,
            "evil": 2,
            "lesser-evil": 2,
            "neutral": 2,
        }
        assert all(copies == 1 or not ROLES[role].unique for role, copies in roles.items())
        assert roles["arsonist"] or not roles["firefighter"]
        assert [state.get(TEAM, it) for it in state.marks.get("quarry", {}).values()] == ["town"] * roles[
            "executioner"
        ]
        assert sorted(match.view(None).marks["deck"]["table"]) == sorted(deck)
        seen |= set(roles)
    assert seen == {role.id for role in ROLES.values() if role.in_wildcards} - {"mason"}


def test_any_list_that_is_allowed_plays_to_its_end():
    chance, played = Random(0), 0
    while played < 25:
        deck = chance.choices(list(RULE_SETS["town"].dealing.teams), k=chance.randint(5, 16))
        if not plan(" ".join(deck), len(deck)).problems:
            played += 1
            match = play_out(Match(TOWN, NAMES[: len(deck)], {"deck": deck}, chance), played, leaving=0.005)
            assert match.state.ending
            assert all(sentences(match))
