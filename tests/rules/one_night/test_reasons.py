"""A result explains everything that changed it."""

from collections import Counter
from random import Random

import pytest

from moonmoot.engine.prompts import Answer
from moonmoot.scripts.runner import play
from moonmoot.text.catalogue import Catalogue
from tests.rules.one_night.table import script
from tests.support.games import NAMES, random_match, sentences

POWERS = {"voted-twice", "immune", "protected", "shot"}


def reasons(*table, **moves):
    match = play(script(*table, **moves))
    catalogue = Catalogue(match.rules.texts, dict(zip(match.state.seats, NAMES, strict=False)))
    return [catalogue.say(reason) for reason in match.state.ending.reasons]


def test_a_guarded_wolf_with_most_of_the_votes_is_explained():
    assert reasons(
        "werewolf bodyguard seer hunter mason mason tanner", votes="Cy Ann Ann Ann Ann Ann Cy"
    ) == [
        "Bo ended as the Bodyguard, so their vote protects Ann.",
        "Ann got 5 votes, but can't be voted out.",
        "Cy is voted out, with 2 votes.",
        "The wolves' team wins, because no wolf died.",
        "The village loses: Ann ended as a wolf, and got away.",
        "Gus loses as the Tanner, who wins only by dying.",
    ]


def test_a_power_that_changed_nothing_is_no_reason():
    table = "werewolf bodyguard prince dire-wolf villager villager villager"
    assert reasons(table, votes="Cy Flo Ann Gus Ann Ann Ann")[0] == "Ann is voted out, with 4 votes."


def test_those_who_lose_for_one_reason_share_its_sentence():
    assert reasons("minion squire villager", votes="Bo Cy Ann")[-1] == (
        "Ann and Bo lose as helpers with no wolf, because nobody died."
    )


def close_vote(game, seed):
    """A random game whose votes fall on a few players, so that the powers come to matter."""
    match, chance = random_match(game, seed), Random(seed)
    while match.state.phase.name != "vote":
        match.end_phase()
    seats = match.state.seats
    suspects = chance.sample(seats, 3)
    votes = {seat: chance.choice([it for it in suspects if it != seat]) for seat in seats[seed % 2 :]}
    for seat, target in votes.items():
        match.answer(seat, Answer("vote", (target,)))
    if not match.state.ending:
        match.end_phase()
    return match, votes


def plain_count(votes):
    tally = Counter(votes.values())
    return {seat for seat, count in tally.items() if count == max(2, *tally.values())}


def dead_by(ending, votes):
    """Who dies, for a reader who has only the ballots and the powers that the reasons name."""
    named = {kind: [it[1:] for it in ending.reasons if it[0] == kind] for kind in POWERS}
    safe = {seat for seat, _ in named["immune"]} | {ward for *_, ward in named["protected"]}
    ballots = [*votes.values(), *(target for *_, target in named["voted-twice"])]
    counted = dict(enumerate(target for target in ballots if target not in safe))
    return (plain_count(counted) if counted else set()) | {target for *_, target in named["shot"]}


@pytest.mark.parametrize(("game", "games"), [("single-night", 400), ("quick-night", 30)])
def test_the_reasons_account_for_every_death_and_every_turned_card(game, games):
    surprises = set()
    for seed in range(games):
        match, votes = close_vote(game, seed)
        ending = match.state.ending
        kinds = [reason[0] for reason in ending.reasons]
        dead = {seat for seat, verdict in ending.verdicts.items() if verdict.dead}
        assert dead_by(ending, votes) == dead, seed
        if dead != plain_count(votes):
            surprises |= POWERS.intersection(kinds)
        turned = {it[1] for it in ending.reasons if it[0] in ("counted-as", "bitten", "promoted")}
        assert turned == {seat for seat, it in ending.verdicts.items() if it.role != ending.closing[seat]}, (
            seed
        )
        assert all(kinds.count(verdict.reason[0]) <= 1 for verdict in ending.verdicts.values()), seed
        assert all(sentences(match))
    assert surprises == (POWERS if game == "single-night" else set())
