"""Whatever a rule set offers or says has words in the catalogue."""

import json
from random import Random

import pytest

from moonmoot.rules import RULE_SETS, rules_named
from moonmoot.text.catalogue import Catalogue
from tests.support.games import play_out, random_deck, random_match, random_table, sentences
from tests.support.mixed import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)


def test_everything_said_in_a_game_is_a_sentence(game):
    for seed in range(60):
        match = play_out(random_match(game, seed), seed, answering=0.8, leaving=0.01)
        for sentence in sentences(match):
            assert sentence
            assert sentence == " ".join(sentence.split())
            assert not any(gap in sentence for gap in ("{", " .", " ,", "()")), sentence


def test_the_guide_has_all_its_words(game):
    guide = RULE_SETS[game].guide
    keys = [f"games.{game}.name", f"games.{game}.pitch", f"games.{game}.takes"]
    for role in guide.roles:
        keys += [f"roles.{role.id}.name", f"teams.{role.team}.name"]
    keys += [f"roles.{wildcard.id}.name" for wildcard in guide.wildcards]
    keys += [f"cards.{card.id}.name" for card in guide.cards]
    for dial in guide.dials:
        keys += [f"options.{dial.option}.name", f"options.{dial.option}.help"]
        keys += [f"options.{dial.option}.values.{json.dumps(value).strip(chr(34))}" for value in dial.values]
    for preset in guide.presets:
        keys += [f"presets.{preset}.name", f"presets.{preset}.pitch"]
    words = Catalogue(RULE_SETS[game].texts)
    assert [key for key in keys if not words.entries.get(key)] == []
    assert [role.id for role in guide.roles if not words.power(role)] == []


def test_every_evening_that_the_home_page_offers_has_options_that_the_game_takes(game):
    rules = RULE_SETS[game]
    for evening in rules.guide.evenings:
        options = evening.options | evening.apart
        assert rules.full_options(options).items() >= options.items()
        assert evening.best_from <= rules.guide.most


def test_a_plan_explains_itself_and_a_table_of_the_wrong_size_is_a_problem(game):
    guide, chance = RULE_SETS[game].guide, Random(0)
    for players in list(range(guide.most + 3)) * 10:
        _, options = random_table(game, chance)
        if guide.presets and chance.random() < 0.7:
            options["deck"] = random_deck(guide, chance.randint(0, guide.most), chance)[: players + 3]
        rules = rules_named(game, options)
        settings = rules.read_options(options)
        catalogue = Catalogue(rules.texts, wording=rules.wording(settings))
        plan = rules.plan(settings, players)
        assert plan.problems or guide.fewest <= players <= guide.most
        assert all(catalogue.say(problem, "refusals") for problem in plan.problems)
        assert all(catalogue.say(fact) for fact in (*plan.warnings, *plan.notes))
