"""Town's screens, one at a time."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import read_secret
from tests.browser.device import PHONE, SMALL_PHONE, TABLE
from tests.browser.town import NINE, check, door, door_says, knock, vote, write


def test_a_house_is_claimed_and_a_role_list_built(folk):
    folk.gather("Ann", *NINE, deck=["werewolf", "seer", *["villager"] * 6])
    ann, jo = folk.device("Ann", PHONE), folk.device("Jo")
    wins = {"evil": 0.1, "lesser-evil": 0.55, "neutral": 0.8, "town": 0.45, "wolves": 0.45}
    reading = {"players": 9, "final": True, "balance": {"games": 200, "wins": wins, "intervals": {}}}
    ann.page.route("**/balance?*", lambda route: route.fulfill(json=reading))
    ann.tap("I moderate")
    jo.tap("House 1, free")
    door_says(ann, "Jo", "Jo")
    check("Town", jo)
    jo.page.close()
    ann.sees("Add one more role")
    expect(ann.button("Assign roles")).to_be_disabled()
    ann.tap("Set up", "Build a role list", "Mason")
    ann.sees("A lone Mason has nobody to meet")
    ann.tap("Take out one Mason", "Any Town role")
    ann.sees("9/9")
    expect(ann.page.locator(".balance li")).to_have_text(["Town 45%", "Wolves 45%", "Evil 10%"])
    ann.sees("Winning alongside: Lesser Evil 55%, Neutral 80%")
    expect(ann.page.locator(".lopsided")).to_be_empty()
    ann.check_accessibility()
    ann.tap("Done")
    check("Town", ann)
    ann.tap("Assign roles")
    ann.is_at("Night 1")
    assert folk.seat("Jo") == "s1"


@pytest.mark.parametrize(("role", "channel"), [("werewolf", "cave"), ("mason", "lodge")])
def test_a_meeting_goes_on_until_dawn(folk, role, channel):
    folk.gather(*NINE[:6], deck=["werewolf", "mason", "villager"] * 2)
    folk.deal()
    name, ally = folk.cast(role)
    player = folk.device(name)
    player.tap("Go home", "Night panel")
    folk.say(ally, channel, "Lie low tomorrow")
    folk.end_phase()
    player.sees("Orders are closed")
    write(player, "Agreed")
    player.sees("Lie low tomorrow")
    player.check_accessibility()


def test_a_bluff_does_nothing_a_slander_counts_and_a_howl_hides_the_ballots(folk):
    folk.gather(*NINE[:6], deck=["howler", "slanderer", *["villager"] * 4])
    folk.deal()
    folk.skip_to("discussion")
    victim, other, *_ = folk.cast("villager")
    howler, slanderer = (folk.device(*folk.cast(role)) for role in ("howler", "slanderer"))
    assert "Your play is open: Slander" in read_secret(slanderer)
    assert "Your play is open" not in read_secret(howler)
    sent = []
    howler.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    howler.page.reload()
    for player, target in ((howler, other), (slanderer, victim)):
        player.tap("Secret play")
        door(player, target).click()
        player.tap("Make the play")
    howler.sees(f"worth one accusation against {victim}")
    assert {json.loads(frame)["type"] for frame in sent} - {"ping", "read-posts", "mark-read"} == {"hello"}
    folk.end_phase()
    howler.is_at("Knock to accuse")
    vote(howler, "Accuse", victim)
    door_says(howler, victim, "2 of 2 votes")
    expect(door(howler, other)).to_have_accessible_name(other)

    folk.skip_to("execution")
    folk.act(other, "execute", victim)
    door_says(slanderer, victim, "1 of 3 votes")
    howler.tap("Secret play", "Make the play")
    slanderer.sees("Ballots are hidden")
    vote(howler, "Execute", victim)
    expect(door(slanderer, victim)).to_have_accessible_name(f"{victim}, accused")
    folk.end_phase()
    slanderer.sees(f"{victim} is executed.")


def test_a_removed_player_is_told_so(folk):
    folk.gather(*NINE, deck=["werewolf", *["villager"] * 8])
    folk.deal()
    player = folk.device(folk.cast("villager")[-1])
    folk.command("remove-player", seat=folk.seat(player.name))
    player.sees("You have been removed, but can watch.")
    expect(player.button("Graveyard")).to_have_count(0)


def test_a_full_table_sees_the_whole_ending_and_the_story_turns_its_own_pages(folk):
    names = (f"Wilhelmina Maxine {number}" for number in range(24))
    folk.gather(*names, deck=["werewolf", *["villager"] * 23])
    folk.deal()
    folk.skip_to("verdict")
    table = folk.table(TABLE)
    check("The verdict", table)
    folk.command("remove-player", seat=folk.seat(*folk.cast("werewolf")))
    check("The Town wins", table)
    for part in (".cast li", ".story-scenes li"):
        expect(table.page.locator(part).last).to_be_in_viewport(ratio=0.99)
    page = table.page.locator(".story [aria-pressed=true]")
    expect(page).not_to_have_text(page.inner_text(), timeout=60_000)


def test_every_role_knocks_on_the_same_screen(folk):
    roles = ["ravager", "mauler", "arsonist", "witch", "survivor", "coroner"]
    folk.gather(*NINE, deck=[*roles, *["villager"] * 3])
    folk.deal()
    folk.skip_to("verdict")
    folk.end_phase()
    villager, prey, other = folk.cast("villager")
    (arsonist,), (survivor,), (coroner,) = map(folk.cast, ("arsonist", "survivor", "coroner"))
    names = {player.seat: player.name for player in folk.view(prey).players}
    looks = set()

    def orders_of(name, *knocks):
        player, orders = folk.device(name), []
        for doors in knocks:
            knock(player, *doors)
            view = folk.view(name)
            action, *seats = view.marks.get("order", {}).get(view.seat, ["pass"])
            orders.append((action, *(names[seat] for seat in seats)))
        # But for which house is theirs, and the clock.
        html = player.page.locator("main").inner_html()
        looks.add(re.sub(r' mine|, your house|<div class="timer.*?</div>', "", html))
        player.page.close()
        return orders

    assert orders_of(*folk.cast("mauler"), [other, other]) == [("maul", other)]
    assert orders_of(*folk.cast("ravager"), [other, prey], [prey, prey]) == [
        ("attack", prey),
        ("ravage", prey),
    ]
    assert orders_of(arsonist, [prey], [arsonist]) == [("douse", prey), ("ignite",)]
    assert orders_of(*folk.cast("witch"), [other, other], [prey, other]) == [
        ("bewitch", other, other),
        ("bewitch", prey, other),
    ]
    assert orders_of(survivor, [survivor], [other]) == [("bar",), ("pass",)]
    assert orders_of(coroner, [other]) == orders_of(villager, [other]) == [("pass",)]
    assert len(looks) == 1

    folk.skip_to("verdict")
    folk.end_phase()
    player = folk.device(coroner)
    player.is_at("Night 3")
    assert f"You can pick {prey}." in read_secret(player)
    knock(player, prey)
    assert folk.view(coroner).marks["order"][folk.seat(coroner)] == ("examine", folk.seat(prey))


@pytest.mark.parametrize("players", [5, 13, 24])
def test_every_door_can_be_tapped_at_every_size(folk, players):
    folk.gather(*(f"Wilhelmina Maxine {number}" for number in range(players)), talk="typed")
    folk.deal()
    folk.skip_to("accusation")
    device = folk.device("Wilhelmina Maxine 1")
    for size in (SMALL_PHONE, PHONE, {"width": 640, "height": 360}, {"width": 1366, "height": 768}):
        device.page.set_viewport_size(size)
        device.page.reload()
        expect(device.page.locator(".plot")).to_have_count(players)
        misfits = device.page.locator(".plot").evaluate_all(
            """(plots) => plots.filter((plot) => {
                const { x, y, width, height } = plot.getBoundingClientRect();
                const reaches = [[-21, 0], [21, 0], [0, -21], [0, 21]].every(([right, down]) =>
                    plot.contains(document.elementFromPoint(x + width / 2 + right, y + height / 2 + down)));
                return Math.min(width, height) < 44 || !reaches;
            }).map((plot) => plot.title)"""
        )
        assert misfits == [], size
        plates = device.page.locator(".nameplate")
        assert len(set(plates.all_text_contents())) == players
        assert plates.evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)"), size


def test_houses_keep_their_places_from_night_to_day(folk):
    folk.gather(*(f"Player {number}" for number in range(24)))
    folk.deal()
    device = folk.device("Player 1", PHONE)
    device.tap("Go home")
    places = []
    for phase, title in (
        ("resolution", "Night 1"),
        ("discussion", "Day 1"),
        ("accusation", "Knock to accuse"),
    ):
        folk.skip_to(phase)
        device.is_at(title)
        device.page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        places.append(device.page.locator(".plot").evaluate_all("all => all.map((it) => it.offsetLeft)"))
    assert len(places[0]) == 24
    assert places[1:] == [pytest.approx(places[0], abs=15)] * 2


def test_the_manual_shows_every_role_with_its_picture(venue):
    device = venue.device(size=SMALL_PHONE)
    device.visit("/how-to-play?game=town")
    device.sees("Hold a trial")
    check("How to play", device)
    device.visit("/roles/town")
    expect(device.page.locator(".role-list .token svg")).to_have_count(24)
    device.check_accessibility()
