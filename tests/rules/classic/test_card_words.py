"""A role's card is worded from its keys, and a set-up can be told in the Mafia's words."""

import re
from random import Random

import pytest

from moonmoot.rules import rules_named
from moonmoot.scripts.set_up import catalogue_for
from moonmoot.text.catalogue import LANGUAGES, PLACEHOLDER
from tests.support.classic import random_set_up


def card_text(role, language="en", **options):
    options["roles"] = {"own": role}
    rules = rules_named("classic", options)
    words, card = catalogue_for(rules, options, language), rules.guide.roles[-1]
    return f"{words.power(card)} / {words.wins(card)}"


NURSE = {"team": "town", "abilities": [{"does": "protect", "uses": 2, "repeat": False}]}


@pytest.mark.parametrize(
    ("language", "start"),
    [
        ("en", "Twice in the game, you may protect somebody from attack. You can't pick the same player"),
        ("es", "Dos veces por partida, puedes proteger a alguien de los ataques. No puedes elegir a la"),
        ("de", "Zweimal pro Partie darfst du jemanden vor Angriffen schützen. Du darfst nicht zwei Nächte"),
    ],
)
def test_a_card_is_worded_in_each_language(language, start):
    assert card_text(NURSE, language).startswith(start)


def test_a_card_follows_the_set_ups_options():
    assert card_text({"team": "wolves"}, first_kill=False, wolves_win="all", theme="mafia") == (
        "You know the rest of the Mafia, and from the second night one of you attacks."
        " / You win, dead or alive, once only the Mafia is left."
    )


def test_every_key_that_changes_the_game_changes_the_card():
    limits = [{"uses": 1}, {"uses": 2}, {"uses": 3}, {"self": True}, {"repeat": False}, {"strong": True}]
    limits += [{"nights": it} for it in ("all", "first", "later", "odd", "even")]
    keys = [{"abilities": [{"does": "kill"} | limit]} for limit in limits]
    keys += [{"abilities": [{"does": does}]} for does in rules_named("classic").role_form.abilities[1:]]
    keys += [{key: True} for key in ("unseen", "turns", "revenge", "spared")]
    keys += [{"armour": 1}, {"armour": 2}, {"appears": "town"}, {"appears": "wolves"}, {"meets": "Choir"}]
    keys += [{"inherits": "seer"}, {"team": "neutral", "goal": "voted-out"}]
    keys += [{"team": team} for team in ("town", "wolves", "solo", "neutral")]
    for language in LANGUAGES:
        assert len({card_text({"team": "town"} | it, language) for it in keys}) == len(keys)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_of_a_random_set_up_is_whole_sentences(language):
    for seed in range(20):
        options = random_set_up(Random(seed), 9, own_roles=True)
        rules = rules_named("classic", options)
        words = catalogue_for(rules, options, language)
        for card in rules.guide.roles:
            for text in (words.power(card), words.wins(card)):
                assert re.fullmatch(r"[A-Z].*\.", text)
                assert not re.search(r"  | [.,]|,[.,]", text), text


WOLFISH = re.compile(
    r"(?i)wol[fv]|\bpack\b|\bseer|the den\b|lycan|\blob[oa]|manada|vidente|guarida"
    r"|(?<!z)wölf|rudel|seher|\bbau\b"
)
ELSEWHERE = re.compile(
    r"^(editions|games|presets|namesakes|options\.theme|ui\.(home|evening|credits))\.|\.also$|ravage|maul|shrugged|cave"
)
"""The entries that describe a set-up before it is chosen, or are shown only in other games."""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pace", ["live", "post"])
def test_a_game_of_mafia_never_speaks_of_wolves(language, pace):
    usual, mafia = (
        catalogue_for(rules_named("classic"), {"pace": pace, "theme": theme}, language).entries
        for theme in ("wolves", "mafia")
    )
    told = {key: PLACEHOLDER.sub("", text) for key, text in mafia.items() if not ELSEWHERE.search(key)}
    assert [key for key in told if WOLFISH.search(told[key])] == [], "Give each an entry in mafia.toml."
    for key in usual:
        assert set(PLACEHOLDER.findall(mafia[key])) == set(PLACEHOLDER.findall(usual[key])), key
