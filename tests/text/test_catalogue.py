import re

import pytest

from moonmoot.rules import RULE_SETS
from moonmoot.text.catalogue import Catalogue


@pytest.fixture
def catalogue():
    catalogue = Catalogue(names={"s1": "Ann", "s2": "Bo", "s3": "Cy", "s4": "{1} \\1"})
    catalogue.entries = {
        "list.comma": ", ",
        "list.and": " and ",
        "places.well": "the well",
        "pets.owl.name": "Owl",
        "facts.has": "{0:who} has the {1:pets}, {2}.",
        "facts.saw.zero": "{0:who} saw nobody.",
        "facts.saw.one": "{0:who} saw only {1:who*}.",
        "facts.saw.other": "{0:who} saw {1:who*}.",
        "facts.votes.one": "One vote.",
        "facts.votes.other": "{0} votes.",
        "cues.has": "Another table.",
    }
    return catalogue


@pytest.mark.parametrize(
    ("fact", "sentence"),
    [
        (("has", "s1", "owl", "s2"), "Ann has the Owl, s2."),
        (("has", "well", "owl", "alas"), "the well has the Owl, alas."),
        (("saw", "s1"), "Ann saw nobody."),
        (("saw", "s1", "s2"), "Ann saw only Bo."),
        (("saw", "s1", "s2", "s3"), "Ann saw Bo and Cy."),
        (("saw", "s1", "s2", "s3", "well"), "Ann saw Bo, Cy and the well."),
        (("votes", "1"), "One vote."),
        (("votes", "0"), "0 votes."),
        (("votes", "7"), "7 votes."),
    ],
)
def test_a_fact_becomes_a_sentence(catalogue, fact, sentence):
    assert catalogue.say(fact) == sentence


def test_tables_keep_their_kinds_apart(catalogue):
    assert catalogue.say(("has",), "cues") == "Another table."


def test_a_name_is_never_read_as_a_template(catalogue):
    assert catalogue.say(("has", "s4", "owl", "{0}")) == "{1} \\1 has the Owl, {0}."


@pytest.mark.parametrize("fact", [("unheard-of",), ("has", "s9", "owl", ""), ("has", "s1", "cat", "")])
def test_a_missing_entry_is_an_error(catalogue, fact):
    with pytest.raises(KeyError):
        catalogue.say(fact)


def test_a_later_folder_overrides_an_earlier_one():
    quick, single = (Catalogue(RULE_SETS[game].texts) for game in ("quick-night", "single-night"))
    assert (quick.name("roles", "werewolf"), single.name("roles", "werewolf")) == ("Wolf", "Werewolf")


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_field_is_well_formed_and_every_plural_has_its_other(game):
    entries = Catalogue(RULE_SETS[game].texts).entries
    for key, template in entries.items():
        field = r"\w+" if key.startswith("ui.") else r"\d+"  # only the browser's own words may name theirs
        assert not re.search(r"[{}]", re.sub(rf"\{{{field}(:[a-z-]+\*?)?\}}", "", template)), key
        if key.endswith(".zero"):
            assert key.removesuffix("zero") + "other" in entries
