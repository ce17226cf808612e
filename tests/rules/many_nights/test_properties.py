"""What holds for every night of both games, tried on random ones."""

from copy import copy
from random import Random

import pytest

from moonmoot.engine.chance import random_answer
from moonmoot.engine.events import MODERATOR, Answered, Asked, Marked, Noted, Told
from moonmoot.engine.inputs import Move
from moonmoot.engine.marks import DEAD, ROLE, TEAM
from moonmoot.engine.match import Match
from moonmoot.engine.prompts import Answer
from moonmoot.rules import RULE_SETS
from moonmoot.rules.claims import is_claim
from moonmoot.text.catalogue import Catalogue
from tests.support.games import play_out, random_inputs, random_match, random_table, sentences

pytestmark = pytest.mark.parametrize("game", ["manor", "town"])

PACK_ORDERS = {"manor": {"kill"}, "town": {"attack", "ravage"}}


def fork(match, seed=0):
    twin = copy(match)
    twin.log, twin.chance = [], Random(seed)
    return twin


def dusks(game, games=12):
    """Each night of some random games, just as it opens."""
    for seed in range(games):
        match, seen = random_match(game, seed), 0
        for given in random_inputs(match, Random(seed)):
            if match.state.phase.name == "night" and match.state.phase.serial != seen:
                seen = match.state.phase.serial
                yield fork(match)
            match.play(given)


def random_orders(game, match, chance):
    """At most one of them is the pack's, since there the latest stands."""
    orders, taken = [], set()
    for seat, prompt in match.state.prompts.items():
        if choices := [it for it in prompt.choices if not it.aside and it.action not in taken]:
            orders.append((seat, random_answer(choices, chance)))
            if orders[-1][1].action in PACK_ORDERS[game]:
                taken = PACK_ORDERS[game]
    return orders


def until_dawn(match, orders):
    for seat, answer in orders:
        match.answer(seat, answer)
    while match.state.phase.sky == "night" and not match.state.ending:
        match.end_phase()
    return match


def test_the_order_of_submission_changes_nothing(game):
    chance = Random(0)
    for dusk in dusks(game):
        orders = random_orders(game, dusk, chance)
        first, second = (until_dawn(fork(dusk), it) for it in (orders, chance.sample(orders, len(orders))))
        assert first.state == second.state
        told = [[entry for entry in it.log if isinstance(entry.event, Told)] for it in (first, second)]
        assert told[0] == told[1]


def test_no_effect_outlives_its_night(game):
    """Whatever was done on earlier nights, a lone attack kills a player who has no defence of their own."""
    action, tried = min(PACK_ORDERS[game]), 0
    for dusk in dusks(game):
        state = dusk.state
        assert not any(state.marks.get(mark) for mark in ("order", "forced", "amended", "fate", "result"))
        state.options = state.options | ({"missed_kill": "none"} if game == "manor" else {})
        attacks = [
            (seat, it) for seat in state.prompts for it in state.prompts[seat].choices if it.action == action
        ]
        for wolf, choice in [it for it in attacks if state.get(TEAM, it[0]) == "wolves"][:1]:
            for victim in choice.options[:3]:
                if state.get(ROLE, victim) not in ("returner", "gun-owner", "serial-killer"):
                    assert until_dawn(fork(dusk), [(wolf, Answer(action, (victim,)))]).state.get(DEAD, victim)
                    tried += 1
    assert tried > 50


def test_the_deaths_announced_are_the_deaths_that_happened(game):
    for seed in range(25):
        match = random_match(game, seed)
        for given in random_inputs(match, Random(seed), leaving=0.005):
            before, events = match.state, match.play(given)
            state = match.state
            news = [it.event.fact for it in events if isinstance(it.event, Told) and it.reaches(None)]
            deaths = [fact for fact in news if fact[0] == "died"]
            assert [fact[1] for fact in deaths] == [
                s for s in state.seats if state.get(DEAD, s) > before.get(DEAD, s)
            ]
            for _, seat, *role in deaths:
                assert role == ([] if seat in state.marks.get("destroyed", {}) else [state.get(ROLE, seat)])


PUBLIC_MARKS = {
    *("dead", "away", "destroyed", "vote", "tally", "needed", "history", "public-channels"),
    *("wolves-hold", "others-hold", "face-up", "holder"),
    *(
        "deck",
        "bleeding",
        "ignited",
        "stands",
        "ready",
        "slandered",
        "accused",
        "floor",
        "pardoned",
        "howled",
        "playless",
    ),
}
PUBLIC_MARKS |= {"claimed", "said", "suspects", "asked"}
OWN_MARKS = {"role", "team", "allies", "uses", "order", "hears", "speaks", "unnamed", "category", "quarry"}
OWN_MARKS |= {"not-cards", "not-roles"}


def may_see(viewer, event, before, after):
    match event:
        case Marked("role" | "team" | "card", place) if after.get(DEAD, place):
            return place not in after.marks.get("destroyed", {})
        case Marked("order", place) if viewer and place != viewer:
            return before.get(TEAM, viewer) == before.get(TEAM, place) == "wolves" and not before.get(
                DEAD, viewer
            )
        case Marked("message"):
            return before.get(DEAD, viewer)
        case Marked(mark, place):
            return mark in PUBLIC_MARKS or (mark in OWN_MARKS and place == viewer)
        case Asked(seat) | Answered(seat) | Told(seat):
            return seat in (viewer, None)
    return not isinstance(event, Noted)


def test_until_the_end_a_viewer_is_sent_only_what_is_public_or_their_own(game):
    for seed in range(12):
        match = random_match(game, seed)
        steps = [(list(match.log), match.state, match.state)]
        for given in random_inputs(match, Random(seed), leaving=0.005):
            before = match.state
            steps.append((match.play(given), before, match.state))
        for events, before, after in steps[:-1]:
            for entry in events:
                for viewer in [None] if entry.reaches(None) else entry.to:
                    assert may_see(viewer, entry.event, before, after), (viewer, entry)


def test_a_moderator_can_do_anything_on_offer_and_the_preview_is_what_happens(game):
    reviews = 0
    for seed in range(10):
        chance = Random(seed)
        names, options = random_table(game, chance)
        match = Match(RULE_SETS[game], names, options | {"resolve": "host"}, chance, moderated=True)
        for given in random_inputs(match, chance, leaving=0.003):
            before = match.state
            match.play(given)
            if before.phase.name == "resolution" and match.state.phase is not before.phase:
                preview = before.marks["preview"]
                scenes = [scene.fact for scene in match.state.story[len(before.story) :]]
                assert scenes[: len(preview)] == [preview[str(index)] for index in range(len(preview))]
                reviews += 1
            if match.state.phase is not before.phase and not match.state.ending:
                meddle(match, chance)
        assert all(sentences(match))
        assert all(labels(match))
        assert all(entry.reaches(MODERATOR) for entry in match.log)
    assert reviews > 20


def labels(match):
    """Of every button and channel that the game has offered."""
    catalogue = Catalogue(match.rules.texts, {player.seat: player.name for player in match.state.players})
    for entry in match.log:
        match entry.event:
            case Asked(_, prompt) if prompt:
                for choice in prompt.choices:
                    yield catalogue.name("claims" if is_claim(choice.action) else "actions", choice.action)
            case Marked("speaks", _, channels) if channels:
                yield from map(catalogue.channel, channels)


def meddle(match, chance):
    for _ in range(6 if match.state.phase.name == "resolution" else 1):
        prompt = match.state.prompts[MODERATOR]
        answer = random_answer([choice for choice in prompt.choices if choice.aside], chance)
        if answer.action == "grant":
            answer = Answer("grant", ("vanilla", answer.targets[1]))
        match.play(Move(MODERATOR, prompt.id, answer))


def test_without_a_moderator_nothing_secret_is_addressed_to_one(game):
    log = play_out(random_match(game, 0)).log
    assert [entry.reaches(MODERATOR) for entry in log] == [entry.reaches(None) for entry in log]
