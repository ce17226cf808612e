"""Classic, live: what a neighbour can see of a phone, and the phases that only some set-ups have."""

import re

from playwright.sync_api import expect

from tests.browser.cards import read_secret
from tests.browser.device import TABLE
from tests.browser.town import NINE, check, write

NURSE = {
    "name": "Night <b>Nurse",
    "team": "wolves",
    "abilities": [
        {"does": "protect", "verb": "Tuck in", "uses": 2},
        {"does": "block", "uses": 1},
        {"does": "redirect"},
        {"does": "track"},
    ],
}
OPEN_SCREEN = """() => {
    const page = document.querySelector("main").cloneNode(true);
    page.querySelectorAll(".secret > *").forEach((part) => part.remove());
    const panel = document.querySelector(".secret")?.getBoundingClientRect();
    return page.outerHTML.replaceAll("><", ">\\n<") + JSON.stringify(panel);
}"""


def start(folk, *roles, **options):
    deck = [*roles, *["villager"] * len(NINE)][: len(NINE)]
    folk.gather(*NINE, rules="classic", deck=deck, **options)
    folk.deal(*roles)


def face(device, name):
    return device.page.locator(f'.seat-face[title="{name}"]')


def pick(device, *names):
    for name in names:
        device.use(face(device, name))
    device.tap(f"Pick {names[-1]}")
    device.sees("For your eyes only")


def offered(device):
    return device.page.locator(".orders button").all_inner_texts()


def order_of(folk, name):
    view = folk.view(name)
    names = {player.seat: player.name for player in view.players}
    return " ".join(names.get(word, word) for word in view.marks.get("order", {}).get(view.seat, ()))


def test_a_night_looks_the_same_whatever_the_role(folk):
    """Cy is dealt each role in turn, and in both rounds taps two faces and takes the first order on offer."""
    orders = {"villager": "", "werewolf": "attack Flo", "cupid": "link Ed Flo", "witch": "save Jo"}
    start(folk, "werewolf", *orders)
    player, looks = folk.device("Cy"), {}
    player.is_at("Your role")
    for role, expected in orders.items():
        folk.deal("werewolf", role, *(other for other in orders if other != role))
        folk.skip_to("night")
        folk.act("Bo", "attack", "Jo")
        looks[role] = []
        for phase, title in (("night", "Night 1"), ("late-night", "Late in Night 1")):
            folk.skip_to(phase)
            player.is_at(title)
            player.sees("Tap a face")
            expect(face(player, "Jo")).to_be_enabled()
            looks[role].append(player.page.evaluate(OPEN_SCREEN))
            pick(player, "Ed", "Flo")
            looks[role].append(player.page.evaluate(OPEN_SCREEN))
            player.tap(offered(player)[0])
            player.sees("Wait in silence")
            looks[role].append(player.page.evaluate(OPEN_SCREEN))
        assert order_of(folk, "Cy") == expected
    for role, seen in looks.items():
        assert "\n".join(seen) == "\n".join(looks["villager"]), role


def test_a_hosts_own_role_chooses_among_its_powers_in_private_and_a_slip_gives_no_order(folk):
    start(folk, "nurse", "werewolf", "cupid", roles={"nurse": NURSE})
    folk.skip_to("night")
    nurse = folk.device("Bo")
    held = read_secret(nurse)
    assert "Night <b>Nurse" in held
    assert "Block: 1 left." in held
    pick(nurse, "Cy")
    nurse.sees("Attack: you can't pick Cy tonight.")
    check("Night 1", nurse)
    nurse.page.go_back()
    expect(nurse.page.locator(".secret")).to_have_count(0)
    assert order_of(folk, "Bo") == ""

    folk.act("Cy", "attack", "Jo")
    pick(nurse, "Ed")
    nurse.sees("Cy: Attack Jo.")
    assert len(offered(nurse)) == 6
    nurse.tap("Tuck in: Ed")
    nurse.sees("Wait in silence")
    assert order_of(folk, "Bo") == "protect Ed"

    cupid = folk.device("Di")
    pick(cupid, "Bo")
    cupid.sees("this takes two faces")
    cupid.tap("Pick again")
    pick(cupid, "Di")
    cupid.tap(re.compile("Bo and Di$"))
    cupid.sees("Wait in silence")
    folk.skip_to("verdict")
    assert re.search("Bo and Di.* love", read_secret(cupid))
    folk.skip_to("night")
    nurse.is_at("Night 2")
    nurse.tap("Night panel")
    nurse.use(nurse.front.locator(".chips button").last)
    nurse.sees("Only you two read this.")
    write(nurse, "Trust me.")
    cupid.tap("Night panel")
    cupid.sees("Trust me.")


def test_a_secret_vote_hides_its_ballots_and_a_dead_mayor_shows_no_role_and_names_an_heir(folk):
    start(folk, "werewolf", "seer", mayor=True, secret_votes=True, reveal="none", opens="day")
    folk.skip_to("election")
    folk.act("Di", "elect", "Cy")
    folk.skip_to("day")
    mayor = folk.device("Cy")
    mayor.sees("Your vote counts twice.")
    for voter in ("Bo", "Di", "Ed"):
        folk.act(voter, "vote", "Cy")
    mayor.use(face(mayor, "Bo"))
    mayor.double_tap("Vote out Bo")
    mayor.sees("Your vote: Bo")
    mayor.sees("The ballots are secret")
    expect(mayor.page.locator(".faces .badge, .curved-arrows path")).to_have_count(0)
    check("The vote", mayor)

    folk.end_phase()
    expect(face(mayor, "Cy")).to_have_accessible_name("Cy, you, dead, 3 votes")
    expect(face(mayor, "Bo")).to_have_accessible_name("Bo, 2 votes")
    mayor.tap("Graveyard")
    folk.skip_to("succession")
    mayor.use(face(mayor, "Ed"))
    mayor.tap("Appoint Ed")
    expect(face(mayor, "Ed")).to_have_accessible_name("Ed, Mayor")


def test_the_home_page_offers_a_game_for_the_evening_and_opens_its_room_to_suit(venue, extras):
    ann = venue.device("Ann")
    ann.visit("/")
    offer = ann.page.locator(".game-offer")
    expect(offer).to_contain_text("Quick Night")
    ann.page.get_by_label("How many?").select_option("10")
    ann.tap("One more")
    expect(offer).to_contain_text("Single Night")
    ann.tap("Days")
    expect(offer).to_contain_text("Classic Werewolf by post")
    ann.tap("30 min", "Apart")
    ann.use(offer)
    ann.fill("Your name", ann.name)
    ann.tap("Open a room")
    (bo,) = extras.join(ann.code, "Bo")
    ann.page.wait_for_function("() => localStorage['moonmoot.opening-options'] === 'null'")
    room = extras.run(bo.sync()).room
    assert (room["rules"], room["options"]["talk"]) == ("classic", "typed")


def test_a_pick_made_while_cut_off_is_not_called_made_until_the_server_has_it(folk):
    start(folk, "werewolf", "seer")
    folk.skip_to("night")
    seer = folk.device("Cy")
    pick(seer, "Bo")
    folk.venue.server.kill()
    seer.sees("Reconnecting")
    seer.tap("Inspect: Bo")
    expect(seer.page.locator(".receipt")).to_have_text("Sending your pick")
    folk.venue.server.start()
    expect(seer.page.locator(".receipt")).to_have_text("You have picked")
    assert "Your order stands: Inspect Bo." in read_secret(seer)


def test_cards_name_a_lone_killer_only_if_a_list_may_hold_one(folk):
    plain, with_solo = (["werewolf", third, *["villager"] * 3] for third in ("seer", "any-solo"))
    folk.gather(*NINE[:5], rules="classic")
    player = folk.device("Cy")
    player.tap("Roles")
    for options, goal in [
        ({"deck": plain}, "once no wolf is left"),
        ({"variants": [plain, with_solo]}, "once no wolf and no lone killer is left"),
        ({"deck": plain, "theme": "mafia"}, "once no Mafia is left"),
        ({"deck": with_solo, "theme": "mafia"}, "once no Mafia and no lone killer is left"),
    ]:
        folk.command("configure", rules="classic", options=options)
        expect(player.front).to_contain_text(goal)


def test_the_dead_are_back_in_the_graveyard_after_the_count_of_a_vote(folk):
    start(folk, "werewolf")
    folk.skip_to("night")
    folk.act("Bo", "attack", "Cy")
    folk.skip_to("day")
    for voter in ("Di", "Ed"):
        folk.act(voter, "vote", "Jo")
    folk.table(TABLE).is_at("The vote")
    dead = folk.device("Cy")
    dead.tap("Graveyard")
    dead.fill("Say something", "It was B")
    dead.page.evaluate("stage.holdCount()")
    folk.end_phase()
    expect(dead.page.locator("main.count")).to_be_visible()
    dead.page.evaluate("stage.finishCount()")
    expect(dead.page.get_by_label("Say something")).to_have_value("It was B")
    dead.page.go_back()
    dead.is_at("The verdict")
    expect(dead.page.locator("dialog[open]")).to_have_count(0)
