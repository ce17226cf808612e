"""The vote, the roles that never wake, and who wins. Each row: roles, votes, who dies, who wins."""

import pytest

from moonmoot.scripts.script import ScriptError
from tests.rules.one_night.table import quick, single

BOTH_GAMES = {
    "a wolf dies": ("werewolf villager villager", "Bo Ann Ann", "Ann", "Bo Cy"),
    "one wolf of two is enough": ("werewolf werewolf villager", "Bo Ann Ann", "Ann", "Cy"),
    "a villager dies": ("werewolf villager villager", "Bo Ann Bo", "Bo", "Ann"),
    "a circle spares the wolf": ("werewolf villager villager", "Bo Cy Ann", "", "Ann"),
    "a circle with no wolf": ("villager villager villager", "Bo Cy Ann", "", "Ann Bo Cy"),
    "a death with no wolf": ("villager villager villager", "Bo Ann Bo", "Bo", ""),
    "a tie kills both": ("werewolf villager villager villager", "Bo Ann Ann Bo", "Ann Bo", "Bo Cy Di"),
    "two votes lose to three": (
        "werewolf villager villager villager villager",
        "Bo Ann Bo Bo Ann",
        "Bo",
        "Ann",
    ),
    "one vote kills nobody": ("werewolf villager villager", "- Ann -", "", "Ann"),
    "nobody votes": ("werewolf villager villager", "- - -", "", "Ann"),
    "a dead minion wins with the wolf": ("werewolf minion villager", "Bo Ann Bo", "Bo", "Ann Bo"),
    "the minion falls with the wolf": ("werewolf minion villager", "Bo Ann Ann", "Ann", "Cy"),
    "a lone minion gets a villager killed": ("minion villager villager", "Bo Ann Bo", "Bo", "Ann"),
    "a lone minion gets nobody killed": ("minion villager villager", "Bo Cy Ann", "", "Bo Cy"),
    "a lone minion gets the tanner killed": ("minion tanner villager", "Bo Ann Bo", "Bo", "Bo"),
    "the tanner stops the wolves": ("werewolf tanner minion", "Bo Ann Bo", "Bo", "Bo"),
    "tanner and wolf die": ("werewolf tanner villager villager", "Bo Ann Ann Bo", "Ann Bo", "Bo Cy Di"),
    "a living tanner loses": ("tanner villager villager", "Bo Cy Ann", "", "Bo Cy"),
}

SINGLE_NIGHT = {
    "only the minion dies": ("minion villager villager", "Bo Ann Ann", "Ann", ""),
    "a lone minion dies with a villager": (
        "minion villager villager villager",
        "Bo Ann Ann Bo",
        "Ann Bo",
        "",
    ),
    "one helper outlives the other": ("minion squire villager", "Bo Ann Bo", "Bo", "Ann"),
    "a dead squire wins with the wolf": ("dream-wolf squire villager", "Bo Ann Bo", "Bo", "Ann Bo"),
    "the dream wolf is a wolf": ("dream-wolf villager villager", "Bo Ann Ann", "Ann", "Bo Cy"),
    "the dire wolf kills alone": ("dire-wolf villager villager", "Bo Cy Ann", "Bo", "Ann"),
    "the dire wolf forces a tie": ("dire-wolf villager villager", "Bo Ann Ann", "Ann Bo", "Bo Cy"),
    "the prince is spared": ("prince werewolf villager", "Bo Ann Ann", "", "Bo"),
    "the runner-up to the prince": (
        "prince werewolf villager villager villager",
        "Bo Ann Ann Ann Bo",
        "Bo",
        "Ann Cy Di Ed",
    ),
    "the bodyguard saves a wolf": ("bodyguard werewolf villager", "Bo Cy Bo", "", "Bo"),
    "the runner-up to the guarded": (
        "bodyguard villager werewolf villager villager",
        "Bo Cy Bo Bo Cy",
        "Cy",
        "Ann Bo Di Ed",
    ),
    "the bodyguard can die": ("bodyguard werewolf villager", "Bo Ann Ann", "Ann", "Bo"),
    "a bodyguard with no vote": ("bodyguard werewolf villager villager", "- Cy Bo Bo", "Bo", "Ann Cy Di"),
    "a wolf's vote turns the cursed": ("cursed werewolf villager", "Cy Ann Bo", "", "Ann Bo"),
    "the turned cursed dies a wolf": ("cursed dream-wolf villager", "Cy Ann Ann", "Ann", "Cy"),
    "a helper does not turn the cursed": ("cursed squire villager", "Cy Ann Ann", "Ann", "Bo"),
    "a guarded cursed still turns": ("cursed werewolf bodyguard", "Cy Ann Ann", "", "Ann Bo"),
    "the hunter shoots the wolf": ("hunter werewolf villager", "Bo Ann Ann", "Ann Bo", "Ann Cy"),
    "the hunter shoots the tanner": ("hunter tanner werewolf", "Bo Ann Ann", "Ann Bo", "Bo"),
    "a living hunter holds fire": ("hunter werewolf villager", "Bo Cy Ann", "", "Bo"),
    "a hunter with no vote": ("hunter werewolf villager", "- Ann Ann", "Ann", "Bo"),
    "the prince survives the shot": ("hunter prince werewolf", "Bo Ann Ann", "Ann", "Cy"),
    "the guarded survive the shot": ("hunter werewolf villager bodyguard", "Bo Ann Ann Bo", "Ann", "Bo"),
    "the apprentice wins by the tanner": ("apprentice-tanner tanner werewolf", "Bo Ann Bo", "Bo", "Ann Bo"),
    "a dead apprentice is no tanner": ("apprentice-tanner tanner werewolf", "Bo Ann Ann", "Ann", "Cy"),
    "a promoted apprentice dies": ("apprentice-tanner villager werewolf", "Bo Ann Ann", "Ann", "Ann"),
    "a promoted apprentice lives": ("apprentice-tanner villager villager", "Bo Cy Ann", "", "Bo Cy"),
}

QUICK_NIGHT = {
    "only the minion dies": ("minion villager villager", "Bo Ann Ann", "Ann", "Bo Cy"),
    "a lone minion dies with a villager": (
        "minion villager villager villager",
        "Bo Ann Ann Bo",
        "Ann Bo",
        "Ann",
    ),
    "a lone minion dies with the tanner": (
        "minion tanner villager villager",
        "Bo Ann Ann Bo",
        "Ann Bo",
        "Bo",
    ),
}

ROWS = [
    pytest.param(game, *row, id=f"{game.__name__}: {title}")
    for game, rows in ((single, BOTH_GAMES | SINGLE_NIGHT), (quick, BOTH_GAMES | QUICK_NIGHT))
    for title, row in rows.items()
]


@pytest.mark.parametrize(("game", "roles", "votes", "dead", "winners"), ROWS)
def test_the_vote(game, roles, votes, dead, winners):
    outcome = game(roles, votes=votes)
    assert (outcome.dead, outcome.winners) == (dead, winners)


@pytest.mark.parametrize(
    ("roles", "votes", "ends_as", "dead", "winners"),
    [
        ("hunter werewolf villager", "Bo Cy Ann Ann", "hunter hunter", "Ann Bo Cy", "Ann Bo Di"),
        ("hunter werewolf villager", "Bo Ann Ann Ann", "hunter hunter", "Ann Bo", "Cy"),
        ("tanner werewolf apprentice-tanner", "Bo Cy Ann Ann", "tanner tanner", "Ann", "Ann Di"),
        ("apprentice-tanner werewolf villager", "Bo Cy Ann Ann", "tanner tanner", "Ann", "Ann"),
        ("cursed werewolf villager", "Bo Di Ann Bo", "werewolf cursed", "Bo", "Ann Cy"),
        ("bodyguard werewolf villager", "Bo Ann Ann Bo", "bodyguard bodyguard", "", "Cy"),
        ("prince werewolf villager", "Bo Ann Ann Bo", "prince prince", "", "Cy"),
        ("dire-wolf villager villager", "Cy Di Ann Ann", "dire-wolf dire-wolf", "Ann Cy Di", "Cy Di"),
    ],
)
def test_a_doppelganger_makes_two_of_a_kind(roles, votes, ends_as, dead, winners):
    game = single(f"doppelganger {roles}", night="Ann copy Bo", votes=votes)
    assert (game.roles.split()[:2], game.dead, game.winners) == (ends_as.split(), dead, winners)


@pytest.mark.parametrize(
    ("role", "votes", "dead"),
    [("dire-wolf", "Cy Ann Bo", "Cy"), ("prince", "Cy Ann Ann", ""), ("hunter", "Cy Ann Ann", "Ann Cy")],
)
def test_a_power_in_the_vote_goes_with_the_card(role, votes, dead):
    assert single(f"robber {role} villager", night="Ann rob Bo", votes=votes).dead == dead


def test_a_turned_cursed_keeps_the_printed_card():
    game = single("cursed werewolf villager", votes="Cy Ann Bo")
    assert [each.split()[0] for each in (game.cards, game.roles, game.teams)] == [
        "cursed",
        "werewolf",
        "wolves",
    ]


def test_an_investigator_who_turned_wolf_turns_the_cursed():
    game = single("investigator werewolf cursed", night="Ann look Bo", votes="Cy Ann Bo")
    assert game.winners == "Ann Bo Cy"


def test_a_vote_is_for_another_player():
    with pytest.raises(ScriptError, match="takes 1 of Bo, Cy"):
        single("werewolf villager villager", votes="Ann")
