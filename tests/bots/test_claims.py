from random import Random

import pytest

from moonmoot.engine.facts import Refusal
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from moonmoot.rules.claims import MOST_CLAIMS, WORDINGS, Claim, claims_in, is_claim
from moonmoot.rules.marks import CLAIMED
from moonmoot.rules.one_night.marks import CLAIMS
from moonmoot.text.catalogue import Catalogue


def at_the_talk(rules="quick-night", players=5, seed=0, **options):
    match = Match(RULE_SETS[rules], [f"P{n}" for n in range(players)], options, Random(seed))
    while match.state.phase.name != "talk":
        match.end_phase()
    return match


def test_a_claim_reaches_everybody_and_answers_nothing():
    match = at_the_talk()
    match.answer("s1", Answer("say-robbed", ("seer", "s2")))
    for viewer in ("s1", "s4", None):
        assert claims_in(match.view(viewer).journal) == [Claim("s1", "say-robbed", ("seer", "s2"))]
    assert not match.state.answers


def test_claiming_a_role_moves_ones_own_token_and_leaves_the_others():
    match = at_the_talk()
    match.answer("s2", Answer("claim", ("werewolf", "s1")))
    match.answer("s1", Answer("say-role", ("robber",)))
    match.answer("s1", Answer("say-role", ("seer",)))
    view = match.view(None)
    assert view.get(CLAIMS, "s1") == ("werewolf", "seer")
    assert view.get(CLAIMED, "s1") == "seer"


def test_a_player_runs_out_of_claims_and_nobody_else_does():
    match = at_the_talk()
    for _ in range(MOST_CLAIMS):
        match.answer("s1", Answer("say-suspect", ("s2",)))
    with pytest.raises(Refusal, match="not-offered"):
        match.answer("s1", Answer("say-role", ("seer",)))
    assert match.view(None).get(CLAIMS, "s1") == ()
    assert match.answer("s2", Answer("say-suspect", ("s1",)))


def test_the_wording_varies_but_not_with_the_deal():
    def wordings(seed):
        match = at_the_talk(seed=seed)
        for _ in range(MOST_CLAIMS):
            match.answer("s1", Answer("say-role", ("seer",)))
        return [told.fact[0] for told in match.view(None).journal]

    assert wordings(1) == wordings(2)
    assert len(set(wordings(1))) == WORDINGS


def test_a_deck_offers_only_claims_that_its_cards_could_make():
    offered = {choice.action for choice in at_the_talk().state.prompts["s1"].choices}
    assert "say-robbed" in offered
    assert offered.isdisjoint({"say-masons", "say-copied"})


def test_every_claim_has_a_button_and_all_its_wordings():
    needed = "copycat alpha-wolf robber mason mason beholder aura-seer apprentice-tanner drunk"
    deck = needed.split() + ["villager"] * 14
    match = at_the_talk("single-night", 20, deck=deck)
    words = Catalogue(match.rules.texts, {player.seat: player.name for player in match.state.players})
    claims = [choice for choice in match.state.prompts["s1"].choices if is_claim(choice.action)]
    assert len(claims) == 18
    for choice in claims:
        assert words.name("claims", choice.action)
        for count in {choice.min, choice.max}:
            values = ("s1", *choice.options[:count], *choice.then[:1])
            sentences = {words.say((f"{choice.action}.{n + 1}", *values)) for n in range(WORDINGS)}
            assert len(sentences) == WORDINGS
            assert all(sentence.startswith("P0: ") for sentence in sentences)
