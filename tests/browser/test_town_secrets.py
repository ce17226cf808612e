"""What a neighbour can see of a phone in Town, and what only its held panel says."""

import re

from playwright.sync_api import expect

from tests.browser.cards import read_secret
from tests.browser.town import NINE, door, door_says, knock, vote

# Every state that the page passes through is kept, so that a banner which comes and goes is seen too.
WATCH = """() => {
    const look = () => document.body.innerHTML.replace(/<div class="timer.*?<\\/div>/, "");
    window.looks = [look()];
    new MutationObserver(() => look() !== looks.at(-1) && looks.push(look()))
        .observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


def order_of(folk, name):
    view = folk.view(name)
    names = {player.seat: player.name for player in view.players}
    return " ".join(names.get(word, word) for word in view.marks.get("order", {}).get(view.seat, ()))


def test_the_same_taps_look_the_same_whatever_the_role(folk):
    """Cy is dealt each role in turn, and knocks on a dead player, a wolf, a Villager and their own door."""
    folk.gather(*NINE)
    taps = [("Jo",), ("Di",), ("Ed",), ("Cy",), ("Cy", "Flo")]
    orders = {
        "villager": ["", "", "", "", ""],
        "seer": ["", "inspect Di", "inspect Ed", "inspect Ed", "inspect Flo"],
        "ravager": ["", "", "attack Ed", "attack Ed", "ravage Flo"],
        "witch": ["", "bewitch Di Di", *["bewitch Ed Ed"] * 3],
        "arsonist": ["", "douse Di", "douse Ed", "ignite", "douse Flo"],
    }
    looks = {}
    for role, expected in orders.items():
        folk.deal("serial-killer", role, "werewolf", *(other for other in orders if other != role))
        folk.act("Bo", "kill", "Jo")
        folk.skip_to("verdict")
        folk.end_phase()
        player, given = folk.device("Cy"), []
        door_says(player, "Jo", "dead")
        player.page.evaluate(WATCH)
        for doors in taps:
            knock(player, *doors)
            given.append(order_of(folk, "Cy"))
        assert given == expected, role
        looks[role] = player.page.evaluate("looks")
        player.page.close()
    assert len(looks["villager"]) > 2 * len(taps)
    assert [role for role in looks if looks[role] != looks["villager"]] == []


def test_a_wolf_learns_of_a_slip_or_a_replaced_attack_only_in_the_held_panel(folk):
    folk.gather(*NINE)
    folk.deal("mauler", "werewolf")
    folk.skip_to("verdict")
    folk.end_phase()
    wolf = folk.device("Bo")
    wolf.use(door(wolf, "Cy"))
    assert "That knock gives no order: you can't pick Cy." in read_secret(wolf)
    wolf.double_tap(door(wolf, "Di"))
    wolf.use(door(wolf, "Di"))
    assert "If you confirm: Attack Di." in read_secret(wolf)
    wolf.tap("Confirm Di")
    wolf.sees("You have knocked")
    assert "Your order stands: Attack Di." in read_secret(wolf)
    outside = wolf.page.locator("main").inner_text()

    folk.act("Cy", "attack", "Ed")
    folk.act("Cy", "pass")
    for _ in ("as it happens", "after a reload"):
        with wolf.holding():
            wolf.sees("Another wolf's order has replaced yours (Attack Di).")
            wolf.sees("You have no order standing.")
        expect(wolf.page.locator("main")).to_have_text(outside, use_inner_text=True)
        wolf.page.reload()


def test_a_seer_who_missed_their_knock_is_told_so_at_dawn(folk):
    folk.gather(*NINE[:6])
    folk.deal("serial-killer", "seer")
    folk.act("Bo", "kill", "Di")
    folk.skip_to("announcements")
    assert "nothing new. You had no order standing." in read_secret(folk.device("Cy"))
    assert "no order" not in read_secret(folk.device("Bo"))


def test_a_play_that_is_not_open_is_a_bluff_and_the_held_panel_says_so(folk):
    folk.gather(*NINE[:6])
    folk.deal("howler", "slanderer", "judge")
    folk.skip_to("discussion")
    slanderer, judge = folk.device("Cy"), folk.device("Di")
    assert "Your play is open: Slander" in read_secret(slanderer)
    assert "Your play is open" not in read_secret(judge)
    judge.tap("Secret play")
    judge.page.wait_for_function("history.state?.depth === 1")
    judge.page.go_back()
    expect(judge.button("Ready to accuse")).to_be_visible()
    for player, target in ((judge, "Flo"), (slanderer, "Ed")):
        player.tap("Secret play")
        door(player, target).click()
        player.tap("Make the play")
        judge.sees("so no news means no play" if player is judge else "worth one accusation against Ed")
    assert "That was a bluff, and spent nothing" in read_secret(judge)
    expect(slanderer.button("Secret play")).to_be_visible()
    assert "Your play has been made: Slander." in read_secret(slanderer)

    folk.end_phase()
    judge.is_at("Knock to accuse")
    vote(judge, "Accuse", "Ed")
    door_says(judge, "Ed", "2 of 2 votes")
    expect(door(judge, "Flo")).to_have_accessible_name("Flo")
    folk.skip_to("execution")
    folk.act("Flo", "execute", "Ed")
    door_says(judge, "Ed", "1 of 3 votes")
    folk.act("Bo", "howl")
    folk.act("Bo", "execute", "Ed")
    judge.tap(re.compile("^Ballots are hidden"))
    judge.sees("A howl hid these ballots")
    expect(door(slanderer, "Ed")).to_have_accessible_name("Ed, accused")
    folk.end_phase()
    judge.sees("the Howler's counts twice")
    judge.sees("Ed is executed.")


def test_a_pardon_made_while_cut_off_waits_for_the_server_and_is_not_lost(folk):
    folk.gather(*NINE[:6])
    folk.deal("werewolf", "judge")
    folk.skip_to("discussion")
    judge = folk.device("Cy")
    judge.is_at("Day 1")
    expect(judge.button("Secret play")).to_have_count(0)
    folk.end_phase()
    for name in ("Bo", "Di"):
        folk.act(name, "accuse", "Ed")
    folk.skip_to("execution")
    judge.tap("Secret play")
    folk.venue.server.kill()
    judge.sees("Reconnecting")
    judge.tap("Make the play")
    expect(judge.button("Make the play")).to_have_attribute("aria-busy", "true")
    assert "Your play is open: Pardon" in read_secret(judge)
    folk.venue.server.start()
    judge.sees("A pardon is read out")
    expect(judge.button("Secret play")).to_be_visible()
    assert "Your play has been made: Pardon." in read_secret(judge)


def test_a_role_that_the_client_never_names_is_played_like_any_other(folk):
    folk.gather(*NINE, deck=["tracker", "werewolf", *["villager"] * 7])
    folk.deal("tracker", "werewolf")
    folk.skip_to("verdict")
    folk.end_phase()
    tracker = folk.device("Bo")
    knock(tracker, "Cy")
    assert "Your order stands: Track Cy." in read_secret(tracker)
    folk.act("Cy", "attack", "Di")
    folk.skip_to("announcements")
    door_says(tracker, "Di", "dead")
    assert "Cy visited Di" in read_secret(tracker)
