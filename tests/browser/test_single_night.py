import re

import pytest
from playwright.sync_api import expect

from tests.browser import cards

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
TASKS = {
    "Copycat": "You will become that role",
    "Doppelgänger": "see their card, and become that role",
    "Alpha Wolf": "the fourth centre card",
    "Paranormal Investigator": "If it isn't a village card",
    "Witch": "the card that you saw",
}
DECK = (*TASKS, "Seer", "Robber", "Drunk")


def build_deck(host, roles):
    host.tap("Set up", "Build a deck", "Start empty")
    # All in one moment, faster than the server can answer.
    host.page.locator(".deck-cards [aria-pressed]").evaluate_all(
        """(buttons, roles) => {
            const names = buttons.map((button) => button.querySelector(".card-name").textContent);
            for (const role of roles) buttons[names.indexOf(role)].click();
        }""",
        list(roles),
    )


def deck_in_lobby(device):
    return device.page.locator(".deck-spread .card-name")


@pytest.mark.timeout(600)
def test_copies_converts_and_second_picks_are_played(venue):
    players = ann, bo, *_ = venue.gather("Single Night", *NAMES)
    build_deck(ann, DECK)
    ann.sees("The night takes 7 rounds.")
    ann.tap("Done")
    expect(deck_in_lobby(bo)).to_have_count(len(DECK))
    assert set(deck_in_lobby(bo).all_text_contents()) == set(DECK)
    ann.tap("Deal the cards")

    # The deal is the server's own, so it takes a game with four of these roles and another with the fifth.
    unplayed = set(TASKS)
    while unplayed:
        dealt = cards.deal_until(players, unplayed, at_least=min(4, len(unplayed)))
        done = " ".join(cards.play_night(players))
        assert [role for role in dealt if TASKS[role] not in done] == []
        unplayed -= dealt
        cards.end_talk(players)
        cards.vote_out(players, bo)
        cards.skip_to_result(ann)
        assert sorted(cards.cards_on_table(ann).values()) == sorted([*DECK, "Werewolf"])
        ann.sees("Bo died as the")
        ann.tap("Play again")


def test_a_deck_explains_itself_and_is_remembered_and_shared(venue):
    (ann,) = venue.gather("Quick Night", "Ann")
    ann.add_bots(2)
    ann.tap("Set up", "Single Night", "Done")
    ann.is_at("Single Night")
    build_deck(ann, ["Mason", "Beholder", "Villager", "Villager"])
    ann.sees("5/6")
    ann.sees("Add one more card.")
    ann.tap("Take out one Villager", "Tanner", "Werewolf")
    ann.sees("The Beholder will find nobody")
    ann.tap("Share deck")
    link = ann.copied()
    ann.tap("Done")
    built = deck_in_lobby(ann).all_text_contents()
    assert sorted(built) == ["Beholder", "Mason", "Tanner", "Villager", "Werewolf"]

    ann.tap("Set up", "Classic")
    expect(deck_in_lobby(ann)).not_to_have_text(built)
    ann.tap("Build a deck", re.compile("^6 cards"), "Done")
    expect(deck_in_lobby(ann)).to_have_text(built)

    bo = venue.device("Bo")
    bo.visit(link)
    bo.fill("Your name", "Bo")
    bo.tap("Open a room")
    expect(deck_in_lobby(bo)).to_have_text(built)


def test_claims_are_dropped_on_a_shared_board(venue):
    players = ann, bo, _ = venue.gather("Single Night", *NAMES[:3])
    ann.tap("Deal the cards")
    cards.play_night(players)
    seer = re.compile("^Seer")

    ann.tap(seer)
    cards.place(ann, "Ann").click()
    expect(cards.place(bo, "Ann")).to_contain_text("Claimed as Seer")
    bo.button(seer).drag_to(cards.place(bo, "Centre 2"))
    ann.sees("Claimed too often: Seer.")

    cards.place(ann, "Centre 2").click()
    ann.tap(seer, "Close")
    expect(cards.place(bo, "Centre 2")).not_to_contain_text("Seer")

    bo.tap("Ready to vote")
    expect(cards.place(ann, "Bo")).to_contain_text("Ready")
    bo.tap("Keep talking")
    expect(cards.place(ann, "Bo")).not_to_contain_text("Ready")
    cards.call_the_vote(ann)
    bo.is_at("The vote")
