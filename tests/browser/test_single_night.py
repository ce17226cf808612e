import re

import pytest
from playwright.sync_api import expect

from moonmoot.rules.claims import MOST_CLAIMS
from tests.browser import cards
from tests.support.games import NAMES

SMALLEST_PHONE = {"width": 320, "height": 568}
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
    return device.page.locator(".deck-preview .card-name")


def test_copies_converts_and_second_picks_are_played(venue):
    players = ann, bo, *_ = venue.gather("Single Night", *NAMES[:5])
    build_deck(ann, DECK)
    ann.sees("The night takes 7 rounds.")
    ann.tap("Done")
    expect(deck_in_lobby(bo)).to_have_count(len(DECK))
    assert set(deck_in_lobby(bo).all_text_contents()) == set(DECK)
    venue.fix_deal(
        ["copycat", "doppelganger", "alpha-wolf", "investigator", "witch"],
        ["seer", "robber", "drunk", "werewolf"],
    )
    ann.tap("Deal the cards")
    done = " ".join(cards.play_night(players))
    assert [role for role, task in TASKS.items() if task not in done] == []
    cards.end_talk(players)
    cards.vote_out(players, bo)
    cards.skip_to_result(ann)
    assert sorted(cards.cards_on_table(ann).values()) == sorted([*DECK, "Werewolf"])
    ann.sees("Bo died as the")
    ann.sees("Bo ended with the Doppelgänger card, which had become the Seer")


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

    ann.tap("Set up", "Starter deck")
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


def seated(venue, extras, roles, centre, *holders, phase, **options):
    """Extras with these cards, played on to a phase, and a small phone for some of them."""
    guests = extras.gather("single-night", *NAMES[: len(roles.split())])
    extras.run(guests["Ann"].do("configure", rules="single-night", options=options))
    venue.fix_deal(roles.split(), centre.split())
    extras.deal(guests["Ann"])
    extras.run(guests["Ann"].skip_to(phase))
    return guests, *(extras.device(guests[name], name, SMALLEST_PHONE) for name in holders)


def outside_the_panel(device):
    """Every element and attribute, but for the clock and for which seat is one's own."""
    expect(device.page.locator("[aria-busy=true]")).to_have_count(0)
    return device.page.evaluate("""() => {
        const page = document.body.cloneNode(true);
        for (const own of page.querySelectorAll(".mine")) {
            own.classList.remove("mine");
            own.querySelector(".place-name > :last-child").remove();
        }
        for (const clock of page.querySelectorAll(".timer")) clock.remove();
        return page.innerHTML;
    }""")


@pytest.mark.parametrize(("pace", "rounds_before"), [("rounds", 0), ("steps", 2)])
def test_the_same_taps_look_the_same_whatever_the_role(venue, extras, pace, rounds_before):
    roles, centre = "werewolf robber villager seer villager", "werewolf tanner hunter"
    guests, *phones = seated(venue, extras, roles, centre, "Bo", "Cy", "Di", phase="night", pace=pace)
    robber = phones[0]
    for _ in range(rounds_before):
        venue.run_out()
    for phone in phones:
        phone.is_at("Night" if pace == "rounds" else "Night · 3 of 3")

    def everybody(do):
        for phone in phones:
            do(phone)
        assert len(set(map(outside_the_panel, phones))) == 1

    def confirm(phone):
        phone.double_tap("Confirm")
        phone.sees("Now check your task")

    def reload(phone):
        phone.page.reload()
        expect(cards.place(phone, "Ed")).to_be_visible()
        expect(phone.page.locator(".seat-status")).to_have_count(0)

    for picks, outlook in [
        (["Ann", "Ed"], "You need one card, not two. You have no pick in yet. Pick again, and confirm."),
        (["Ann"], "Your pick is in. You will rob Ann."),
        (["Centre 1"], "You can't pick Centre 1 for this. Your earlier pick still stands. You will rob Ann."),
        (["Ed"], "Your pick is in. You will rob Ed."),
    ]:
        for name in picks:
            everybody(lambda phone, name=name: cards.place(phone, name).click())
        everybody(confirm)
        if len(picks) == 2:
            everybody(reload)
        assert cards.read_secret(robber, ".pick-status").startswith(outlook)
    assert extras.view(guests["Bo"]).answers["s2"].targets == ("s5",)


def test_a_missed_pick_is_called_one_and_the_gone_are_not_waited_for(venue, extras):
    roles, centre = "villager robber seer werewolf hunter", "werewolf tanner mason"
    guests, bo = seated(venue, extras, roles, centre, "Bo", phase="deal")
    extras.act(guests["Cy"])
    extras.run(guests["Cy"].do("leave"))
    extras.run(guests["Ann"].do("kick", member=guests["Di"].id))
    extras.run(guests["Ed"].close())
    bo.double_tap("Ready")
    bo.sees("Waiting for Ann and Ed")
    extras.run(guests["Ann"].skip_to("talk"))
    bo.is_at("Talk it over")
    known = cards.read_secret(bo)
    assert "You missed a pick" in known
    assert "learned nothing" not in known
    bo.double_tap("Ready to vote", between=lambda: bo.sees("Keep talking"))
    extras.act(guests["Ann"], "skip")
    bo.sees("2 of 3 are ready to vote")
    for name, status in {"Cy": "Has left", "Di": "Removed", "Ed": "Offline"}.items():
        expect(cards.place(bo, name)).to_contain_text(status)
    extras.run(guests["Ann"].do("leave"))
    bo.sees("1 of 2 are ready to vote")
    expect(cards.place(bo, "Ann")).not_to_contain_text("Ready")


def test_the_spare_wolf_has_a_token_and_a_finger_can_drag_it_sideways(venue, extras):
    roles, centre = "alpha-wolf werewolf seer robber witch", "drunk hunter prince werewolf"
    guests, bo = seated(venue, extras, roles, centre, "Bo", phase="talk")
    extras.act(guests["Ann"], "claim", "werewolf", "centre-4")
    wolf = bo.button(re.compile("^Werewolf"))
    expect(wolf).to_contain_text("1/2")
    expect(bo.button("More tokens")).to_be_enabled()

    # A real touch, which the browser would take for a scroll if it were let.
    touch = bo.page.context.new_cdp_session(bo.page)
    (x, y), goal = (middle(it.bounding_box()) for it in (wolf, cards.place(bo, "Centre 3")))
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for left, top in [(x + 40, y), (x + 80, y - 5), (x + 120, y - 50), goal]:
        touch.send("Input.dispatchTouchEvent", {"type": "touchMove", "touchPoints": [{"x": left, "y": top}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(wolf).to_contain_text("2/2")
    expect(cards.place(bo, "Centre 3")).to_contain_text("Claimed as Werewolf")
    expect(bo.page.locator(".disputed")).to_have_count(0)

    # A screen reader's tap can come with a count of one, and no pointer.
    wolf.dispatch_event("click", {"detail": 1})
    expect(wolf).to_have_attribute("aria-pressed", "true")
    bo.double_tap("More tokens")
    bo.tap("Earlier tokens")


def middle(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_half_made_claim_and_an_uncast_vote_outlast_back_and_a_reload(venue, extras):
    guests, bo = seated(venue, extras, "werewolf seer robber", "villager tanner hunter", "Bo", phase="talk")
    bo.tap(re.compile("Speak$"), "My story…", "I saw…", "Tanner", "Centre 2")
    bo.page.go_back()
    expect(bo.page.locator("dialog")).to_have_count(0)
    bo.page.reload()
    bo.tap(re.compile("Speak$"), "Say it")
    expect(bo.front.get_by_role("log")).to_contain_text(re.compile("Centre 2.*Tanner"))
    extras.run(guests["Ann"].end_phase())
    bo.is_at("The vote")
    cards.place(bo, "Cy").click()
    bo.page.reload()
    bo.tap("Vote for Cy")
    bo.sees("You voted for Cy")


def test_a_player_who_has_used_up_their_claims_is_told_so(venue, extras):
    guests, bo = seated(venue, extras, "werewolf seer robber", "villager tanner hunter", "Bo", phase="talk")
    for _ in range(MOST_CLAIMS - 1):
        extras.act(guests["Bo"], "say-trust", "s1")
    bo.tap(re.compile("Speak$"), "I suspect…", "Cy", "Say it")
    bo.sees(f"You've made the {MOST_CLAIMS} claims that one talk allows.")
    expect(bo.button("I suspect…")).to_have_count(0)


def test_at_twenty_a_phone_has_the_reasons_first_and_every_ballot(venue, extras):
    roles = "werewolf bodyguard" + " villager" * 18
    guests, cy = seated(venue, extras, roles, "seer robber tanner", "Cy", phase="vote")
    for name, guest in list(guests.items())[:-1]:
        extras.act(guest, "vote", "s4" if name in ("Ann", "Cy") else "s1")
    venue.run_out()
    cards.skip_to_result(cy)
    for reason in ("so their vote protects Ann.", "Ann got 17 votes", "Di is voted out, with 2 votes."):
        expect(cy.page.locator(".reasons").get_by_text(reason)).to_be_in_viewport(ratio=1)
    expect(cy.page.get_by_text("The village loses")).to_have_count(1)
    expect(cy.page.locator(".ballots li")).to_have_text(
        [re.compile("^Ann17 votesfrom Bo, Di, .* and Sam$"), "Di2 votesfrom Ann and Cy", "Tia didn't vote."]
    )
