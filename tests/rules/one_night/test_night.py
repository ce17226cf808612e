"""The night as players meet it: its rounds, what is shown when, and the two paces."""

from random import Random

import pytest

from moonmoot.engine.chance import random_answer
from moonmoot.engine.decide import seat_ids
from moonmoot.engine.facts import Refusal
from moonmoot.engine.marks import CARD, ROLE, TEAM
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from moonmoot.scripts.report import told
from tests.rules.one_night.table import CENTRE, LISTED_KINDS
from tests.support.games import NAMES, random_deck

SINGLE_NIGHT = RULE_SETS["single-night"]


def nightfall(roles, centre=CENTRE, seed=0, **options):
    """A game of Single Night whose first round has just opened."""
    roles, centre = roles.split(), centre.split()
    centre += ["werewolf"] * ("alpha-wolf" in roles + centre)
    places = [*seat_ids(len(roles)), *(f"centre-{number + 1}" for number in range(len(centre)))]
    deal = {place: {"role": role} for place, role in zip(places, roles + centre, strict=True)}
    match = Match(SINGLE_NIGHT, NAMES[: len(roles)], options, Random(seed), deal)
    match.end_phase()
    return match


def play_round(match, **moves):
    for seat, move in moves.items():
        action, *targets = move.split()
        match.answer(seat, Answer(action, tuple(targets)))
    match.end_phase()


def picks_in(prompt):
    return [choice for choice in prompt.choices if not choice.aside]


def offers(match):
    """The real actions on offer, for each seat that has any."""
    actions = {
        seat: " ".join(dict.fromkeys(choice.action for choice in prompt.choices if not choice.cover))
        for seat, prompt in match.state.prompts.items()
    }
    return {seat: action for seat, action in actions.items() if action}


def known(match, seat):
    return [" ".join(fact) for fact in told(match, seat) if fact[0] in LISTED_KINDS]


@pytest.mark.parametrize(
    ("cards", "rounds"),
    [
        ("", 1),
        ("werewolf seer robber troublemaker gremlin drunk revealer apprentice-seer insomniac", 1),
        ("copycat", 2),
        ("doppelganger", 2),
        ("doppelganger robber seer", 2),
        ("alpha-wolf", 2),
        ("alpha-wolf mystic-wolf", 2),
        ("investigator", 2),
        ("witch", 2),
        ("witch investigator", 3),
        ("doppelganger mystic-wolf", 3),
        ("doppelganger witch", 4),
        ("doppelganger investigator", 4),
        ("copycat doppelganger alpha-wolf mystic-wolf investigator witch", 7),
    ],
)
def test_the_number_of_rounds_follows_from_the_deck_wherever_its_cards_lie(cards, rounds):
    deck = [*cards.split(), *["villager"] * 6]
    for _ in range(len(deck)):
        deck = [*deck[1:], deck[0]]
        match, played = nightfall(" ".join(deck[3:]), " ".join(deck[:3])), 0
        while match.state.phase.name == "night":
            assert (match.state.phase.steps, set(match.state.prompts)) == (rounds, set(match.state.seats))
            match.end_phase()
            played += 1
        assert played == rounds


def test_each_pick_has_its_round():
    match = nightfall("copycat doppelganger alpha-wolf mystic-wolf investigator witch", "seer prince hunter")
    rounds = [
        {"s1": "copy centre-1"},
        {"s2": "copy s6"},
        {"s1": "look s2", "s2": "look centre-2", "s5": "look s1", "s6": "look centre-3"},
        {"s2": "give s6"},
        {"s3": "convert s4", "s4": "look s6"},
        {"s5": "look s2"},
        {"s6": "give s1"},
    ]
    for moves in rounds:
        assert offers(match) == {seat: move.split()[0] for seat, move in moves.items()}
        play_round(match, **moves)
    assert match.state.phase.name == "talk"


def test_the_wolves_are_shown_each_other_before_they_pick_and_nobody_else_is_shown_a_thing():
    match = nightfall("werewolf dream-wolf minion mason insomniac")
    assert [known(match, seat) for seat in match.state.seats] == [
        ["wolves s2", "dreaming s2"],
        [],
        [],
        [],
        [],
    ]


def test_what_the_next_pick_needs_comes_with_it_and_the_rest_at_dawn():
    match = nightfall("witch investigator seer revealer alpha-wolf prince", "tanner hunter cursed")
    play_round(match, s1="look centre-1", s2="look s6", s3="look s1", s4="reveal s3")
    viewers = ("s1", "s2", "s3", "s4", None)
    assert not any(known(match, seat) for seat in viewers)
    play_round(match, s5="convert s4")
    assert [known(match, seat) for seat in viewers] == [[], ["card s6 prince"], [], [], []]
    play_round(match)
    assert [known(match, seat) for seat in viewers] == [
        ["card centre-1 tanner"],
        ["card s6 prince"],
        [],
        [],
        [],
    ]
    assert match.view(None).marks.keys() == {"deck", "centre", "spare"}
    play_round(match, s1="give s6")
    assert [known(match, seat) for seat in viewers] == [
        ["card centre-1 tanner"],
        ["card s6 prince"],
        ["card s1 witch"],
        ["card s3 seer"],
        ["revealed s3 seer"],
    ]


def test_a_copier_sees_the_copied_card_with_the_pick_that_it_gives():
    match = nightfall("copycat doppelganger robber", "seer prince hunter")
    play_round(match, s1="copy centre-1")
    play_round(match, s2="copy s3")
    assert (known(match, "s1"), known(match, "s2")) == (["card centre-1 seer"], ["card s3 robber"])


def test_whoever_copies_the_copycat_is_told_the_same_whatever_the_copycat_saw():
    def her_view(centre):
        match = nightfall("doppelganger copycat villager", "werewolf seer prince")
        play_round(match, s2=f"copy {centre}")
        play_round(match, s1="copy s2")
        play_round(match)
        return match.view("s1")

    assert her_view("centre-1") == her_view("centre-2") == her_view("centre-3")
    assert her_view("centre-1").journal[-1].fact == ("you-copied-a-copy", "copycat")


def test_a_round_ends_when_all_have_confirmed_and_nobody_sees_who_has():
    match = nightfall("robber villager werewolf")
    assert match.state.clock.length == 45_000
    for seat, answer in (("s1", Answer("rob", ("s2",))), ("s2", Answer("cover", ("s1", "centre-1")))):
        assert {entry.to for entry in match.answer(seat, answer)} == {(seat,)}
    match.answer("s3", Answer("pass", ("s3",)))
    assert match.state.phase.name == "talk"


@pytest.mark.parametrize(
    ("role", "move"),
    [
        ("copycat", "copy s2"),
        ("doppelganger", "copy s1"),
        ("doppelganger", "copy centre-1"),
        ("werewolf", "peek s2"),
        ("seer", "look s1"),
        ("seer", "look centre-1"),
        ("seer", "look s2 s3"),
        ("seer", "look s2 centre-1"),
        ("seer", "look centre-1 centre-1"),
        ("seer", "look centre-1 centre-4"),
        ("apprentice-seer", "look centre-1 centre-2"),
        ("investigator", "look s1"),
        ("robber", "rob s1"),
        ("robber", "rob centre-1"),
        ("witch", "look s2"),
        ("troublemaker", "swap s1 s2"),
        ("troublemaker", "swap s2 s2"),
        ("gremlin", "swap s2 centre-1"),
        ("drunk", "take s2"),
        ("revealer", "reveal s1"),
        ("villager", "cover s1 s2 s3"),
    ],
)
def test_an_illegal_pick_is_refused_and_the_prompt_stays_open(role, move):
    match = nightfall(f"{role} villager villager")
    prompt = match.view("s1").prompts["s1"]
    with pytest.raises(Refusal, match="illegal-pick"):
        play_round(match, s1=move)
    assert match.view("s1").prompts["s1"] == prompt
    match.answer("s1", random_answer(picks_in(prompt), Random(0)))
    assert "s1" in match.state.answers


@pytest.mark.parametrize(
    ("role", "first", "second"),
    [
        ("investigator", {"s1": "look s2"}, "look s2"),
        ("alpha-wolf", {}, "convert s1"),
        ("mystic-wolf", {}, "look centre-1"),
        ("witch", {"s1": "look centre-1"}, "give centre-2"),
    ],
)
def test_an_illegal_second_pick_is_refused(role, first, second):
    match = nightfall(f"{role} villager villager")
    play_round(match, **first)
    with pytest.raises(Refusal, match="illegal-pick"):
        play_round(match, s1=second)


@pytest.mark.parametrize(
    ("role", "first", "outcomes"),
    [
        ("copycat", {}, 3),
        ("doppelganger", {}, 2),
        ("alpha-wolf", {}, 2),
        ("seer", {}, 5),
        ("witch", {"s1": "look centre-1"}, 3),
        ("drunk", {}, 3),
    ],
)
def test_a_must_that_is_missed_is_played_at_random(role, first, outcomes):
    seen = set()
    for seed in range(40):
        match = nightfall(f"{role} prince hunter", "tanner cursed bodyguard", seed)
        play_round(match, **first)
        while match.state.phase.name == "night":
            match.end_phase()
        assert ("picked-for-you",) in told(match, "s1")
        seen.add((frozenset(known(match, "s1")), *match.state.all(CARD).values()))
    assert len(seen) == outcomes


def test_steps_call_every_waking_role_in_the_deck_dealt_or_not():
    match, called = nightfall("villager insomniac tanner", "robber minion seer", pace="steps"), []
    while match.state.phase.name == "night":
        called.append(match.state.phase.cue[-1])
        assert offers(match) == {}
        match.end_phase()
    assert called == ["minion", "seer", "robber", "insomniac"]


def night_of_fixed_picks(roles, centre, seed, pace):
    """Each player has one answer to each question, whenever it is put."""
    match = nightfall(roles, centre, pace=pace)
    while match.state.phase.name == "night":
        for seat, prompt in match.state.prompts.items():
            match.answer(seat, random_answer(picks_in(prompt), Random(f"{seed} {seat} {prompt.task}")))
    state = match.state
    learned = [sorted(told(match, seat)) for seat in (*state.seats, None)]
    return learned, state.all(CARD), state.all(ROLE), state.all(TEAM), state.story


def test_the_same_picks_give_the_same_result_at_either_pace():
    """`steps` takes each pick in wake order, so this also shows that `rounds` tells nothing untrue."""
    awkward = ["copycat", "doppelganger", "alpha-wolf", "mystic-wolf", "investigator", "witch"]
    for seed in range(300):
        chance = Random(seed)
        deck = random_deck(SINGLE_NIGHT.guide, chance.randint(6, 13), chance)
        deck += [role for role in awkward if role not in deck and seed % 2]
        chance.shuffle(deck)
        table = " ".join(deck[3:]), " ".join(deck[:3]), seed
        assert night_of_fixed_picks(*table, "rounds") == night_of_fixed_picks(*table, "steps"), table
