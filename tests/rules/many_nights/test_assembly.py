"""A power that nothing would resolve stops a game from being put together, which happens at import."""

from dataclasses import replace

import pytest

from moonmoot.rules import RULE_SETS
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.night.effects import EFFECTS
from moonmoot.rules.many_nights.role import Ability, Passive, Role, Stage, Traits
from moonmoot.rules.many_nights.role import AbilityKind as Does
from moonmoot.rules.many_nights.roles import passives
from moonmoot.rules.town.roles import ROLES
from moonmoot.simulation.game import BotGame, TableSpec
from moonmoot.text.catalogue import LANGUAGES, Catalogue
from tests.rules.many_nights.table import SEATS, Table
from tests.support.games import sentences
from tests.support.mixed import MIXED, TOWN_BY_POST, manor_on_trial, town_by_post


def newcomer(*abilities, **traits):
    return Role("newcomer", "town", "farmer", abilities, **traits)


UNRESOLVED = {
    "a play with no trial": (town_by_post, newcomer(Ability(Does.SHOOT, uses=1))),
    "a play with no uses": (manor_on_trial, newcomer(Ability(Does.SHOOT))),
    "a card check with no cards": (town_by_post, newcomer(Ability(Does.CHECK_CARD))),
    "a kill after the deaths": (town_by_post, newcomer(Ability(Does.KILL, at=Stage.LEARN))),
    "two abilities under one order": (manor_on_trial, newcomer(Ability(Does.KILL), Ability(Does.TRACK))),
    "a silence at a trial": (manor_on_trial, newcomer(Ability(Does.SILENCE))),
    "two targets under one order": (manor_on_trial, newcomer(Ability(Does.REDIRECT))),
}


@pytest.mark.parametrize(("assemble", "role"), UNRESOLVED.values(), ids=UNRESOLVED)
def test_an_ability_that_the_parts_would_not_resolve_is_refused(assemble, role):
    with pytest.raises(ValueError, match=f"resolve the newcomer's {role.abilities[0].does.name}"):
        assemble(roles=[role])


def test_a_kind_with_no_effect_and_a_passive_with_no_trigger_are_refused(monkeypatch):
    monkeypatch.delitem(EFFECTS, Does.KILL)
    monkeypatch.setattr(
        "moonmoot.rules.many_nights.assembly.TRIGGERED", passives.TRIGGERED - {Passive.EXPLODES}
    )
    with pytest.raises(ValueError, match="the newcomer's KILL, the newcomer's EXPLODES"):
        town_by_post(roles=[newcomer(Ability(Does.KILL), passives=(Passive.EXPLODES,))])


def test_a_trait_that_the_day_has_no_rule_for_is_refused():
    with pytest.raises(ValueError, match="the newcomer's REVENGE"):
        town_by_post(roles=[newcomer(traits=Traits(revenge=True))])


def test_a_limited_passive_cannot_share_a_role_with_another_limited_power():
    with pytest.raises(ValueError, match="two limited powers"):
        newcomer(Ability(Does.KILL, uses=1), passives=(Passive.CHEATS_DEATH,))


def test_a_new_killing_role_kills(monkeypatch):
    roles = [ROLES["werewolf"], ROLES["villager"], newcomer(Ability(Does.KILL, uses=1))]
    monkeypatch.setitem(RULE_SETS, TOWN_BY_POST, town_by_post(roles=roles))
    table = Table(TOWN_BY_POST, "werewolf newcomer villager villager villager").do("Bo kill Cy").next("day")
    assert list(table.state.marks["dead"]) == [SEATS["Cy"]]


@pytest.mark.parametrize("team", ["town", "wolves"])
@pytest.mark.parametrize(
    "kind", [it for it in EFFECTS if it.stage is not Stage.PACK_ATTACK], ids=lambda it: it.action
)
def test_a_role_of_any_kind_has_its_words_and_is_played_by_bots(monkeypatch, kind, team):
    """The Framer lends its name, so that the new role needs no text at all."""
    roles = ROLES | {"framer": replace(newcomer(Ability(kind)), id="framer", team=team)}
    rules = town_by_post(roles=[role for role in roles.values() if not role.play])
    monkeypatch.setitem(RULE_SETS, TOWN_BY_POST, rules)
    game = BotGame(
        TableSpec(TOWN_BY_POST, 7, {"deck": ["werewolf", "framer", "seer", *["villager"] * 4]}), "1"
    )
    while not game.match.state.ending:
        game.take_turn()
    assert all(sentences(game.match))
    for language in LANGUAGES:
        assert Catalogue(rules.texts, language=language).name("actions", kind.action)


@pytest.mark.parametrize("game", MIXED)
def test_bots_finish_a_mixed_game(game):
    for seed in range(3):
        bots = BotGame(TableSpec(game, 10), str(seed))
        while not bots.match.state.ending:
            bots.take_turn()
        assert bots.match.state.ending.headline[0] in [kind.name for kind in facts.TEAM_WINS.values()]
