"""Every template agrees with its declaration, in every language. No game is played."""

from importlib.resources import files

import pytest

from moonmoot.engine.facts import FactField
from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import COMMON, LANGUAGES, Catalogue, messages
from tests.text.templates import faults_in, keys_of, templates_in
from tools.declarations import DeclaredFact, families


def families_of(game):
    """A game has the families that are named like its text folders."""
    return [folder for folder in (COMMON, *RULE_SETS[game].texts) if folder in families()]


def entries_of(game, language):
    return Catalogue(RULE_SETS[game].texts, language=language).entries


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", RULE_SETS)
def test_every_template_fits_a_declaration(game, language):
    kinds = [kind for family in families_of(game) for kind in families()[family].facts]
    assert list(faults_in(entries_of(game, language), kinds, language)) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", families())
def test_every_declared_kind_has_a_template_in_a_game_of_its_family(family, language):
    games = [game for game in RULE_SETS if family in families_of(game)]
    written = {key for game in games for key in templates_in(entries_of(game, language))}
    assert [key for kind in families()[family].facts for key in keys_of(kind) if key not in written] == []


@pytest.mark.parametrize("family", families())
def test_no_kind_is_declared_twice_in_a_family(family):
    keys = [key for kind in families()[family].facts for key in keys_of(kind)]
    assert sorted({key for key in keys if keys.count(key) > 1}) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_template_is_in_a_folder_that_no_game_uses(language):
    used = {COMMON, *(folder for rules in RULE_SETS.values() for folder in rules.texts)}
    others = {folder.name for folder in files("moonmoot.text").joinpath(language).iterdir()} - used
    assert templates_in(messages(tuple(others), language)) == {}


WHO, ROLE = FactField("player", "text", "who"), FactField("role", "text", "roles")
KINDS = [
    DeclaredFact("saw", "told", (WHO, ROLE)),
    DeclaredFact("met", "told", (WHO, FactField("others", "list", "who"))),
    DeclaredFact("pet", "told", (FactField("pet", "text", "pets"),)),
    DeclaredFact("say-hi", "claim", (WHO,)),
]


@pytest.mark.parametrize(
    ("planted", "fault"),
    [
        ({"facts.sow": "."}, "facts.sow has no declaration"),
        ({"cues.saw": "."}, "cues.saw has no declaration"),
        ({"facts.say-hi.5": "."}, "facts.say-hi.5 has no declaration"),
        ({"facts.met.several": "."}, "facts.met.several has no declaration"),
        ({"facts.saw": "{0:who"}, "malformed"),
        ({"facts.saw": "{2:who}"}, "has no field"),
        ({"facts.saw": "{1:who}"}, "should use the table roles"),
        ({"facts.saw": "{0}"}, "should use the table who"),
        ({"facts.pet": "{0:pets}"}, "has no names"),
        ({"facts.saw": "{0:who*}"}, "must have a star"),
        ({"facts.met": "{1:who}"}, "must have a star"),
        ({"facts.met.one": "{1:who*}"}, "other is missing"),
        ({"facts.met.few": ".", "facts.met.other": "{1:who*}"}, "no plural form few"),
        ({"facts.met": ".", "facts.met.other": "{1:who*}"}, "hides the plural forms"),
        ({"facts.saw.other": "{0:who}"}, "neither a list nor a number"),
    ],
)
def test_a_planted_fault_is_found(planted, fault):
    (found,) = faults_in({"roles.seer.name": "Seer", **planted}, KINDS, "en")
    assert fault in found
