"""Town's screens, one at a time."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE, SMALL_PHONE, TABLE
from tests.browser.town import NINE, check, door, door_says, write


def test_a_house_is_claimed_and_a_role_list_built(folk):
    folk.gather("Ann", *NINE, deck=["werewolf", "seer", *["villager"] * 6])
    ann, jo = folk.device("Ann", PHONE), folk.device("Jo")
    wins = {"evil": 0.1, "lesser-evil": 0.55, "neutral": 0.8, "town": 0.45, "wolves": 0.45}
    intervals = {team: (share - 0.05, share + 0.05) for team, share in wins.items()}
    reading = {"players": 9, "final": True, "balance": {"games": 200, "wins": wins, "intervals": intervals}}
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
    expect(ann.page.locator(".balance li")).to_have_text(
        ["Town 45% (40–50%)", "Wolves 45% (40–50%)", "Evil 10% (5–15%)"]
    )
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
    folk.gather(*NINE[:6])
    folk.deal("werewolf", "werewolf", "mason", "mason")
    name, ally = NINE[:2] if role == "werewolf" else NINE[2:4]
    player = folk.device(name)
    player.tap("Go home", "Night panel")
    folk.say(ally, channel, "Lie low tomorrow")
    folk.end_phase()
    player.sees("Orders are closed")
    write(player, "Agreed")
    player.sees("Lie low tomorrow")
    player.check_accessibility()


def test_a_removed_player_is_told_so(folk):
    folk.gather(*NINE)
    folk.deal("werewolf")
    player = folk.device("Jo")
    folk.command("remove-player", seat=folk.seat(player.name))
    player.sees("You have been removed, but can watch.")
    expect(player.button("Graveyard")).to_have_count(0)


def test_a_full_table_sees_the_whole_ending_and_the_story_turns_its_own_pages(folk):
    names = [f"Wilhelmina Maxine {number}" for number in range(24)]
    folk.gather(*names)
    folk.deal("werewolf")
    folk.skip_to("verdict")
    table = folk.venue.device("the table", TABLE)
    table.page.clock.install()
    table.visit(f"/{folk.host.ticket['code']}/table")
    check("The verdict", table)
    folk.command("remove-player", seat=folk.seat(names[0]))
    check("The Town wins", table)
    table.sees(f"{names[0]} has been removed")
    for part in (".cast li", ".story-scenes li"):
        expect(table.page.locator(part).last).to_be_in_viewport(ratio=0.99)
    page = table.page.locator(".story [aria-pressed=true]")
    expect(page).to_have_text("Night 1")
    table.page.clock.run_for(12_000)
    expect(page).to_have_text("Day 1")


@pytest.mark.parametrize("players", [5, 13, 24])
def test_every_door_can_be_tapped_at_every_size(folk, players):
    folk.gather(*(f"Wilhelmina Maxine {number}" for number in range(players)), talk="typed")
    folk.deal("werewolf")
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


def test_houses_keep_their_places_from_night_to_day(folk):
    folk.gather(*(f"Player {number}" for number in range(24)))
    folk.deal("werewolf")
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


@pytest.mark.parametrize("locale", ["de", "es"])
def test_a_hosts_clock_button_shares_the_titles_line_on_the_narrowest_phone(folk, locale):
    folk.gather(*NINE)
    folk.deal("werewolf")
    folk.skip_to("accusation")
    host = folk.device("Bo", {"width": 320, "height": 568}, locale=locale)
    expect(host.page.locator(".clock-tool")).to_be_visible()
    host.page.evaluate("document.fonts.ready.then(() => {})")
    title, button = (host.page.locator(part).bounding_box() for part in (".screen-head h1", ".clock-tool"))
    assert button["y"] < title["y"] + title["height"] / 2


def test_the_manual_shows_every_role_with_its_picture(venue):
    device = venue.device(size=SMALL_PHONE)
    device.visit("/how-to-play?game=town")
    device.sees("Wolves have moved into town")
    check("How to play", device)
    device.visit("/roles/town")
    expect(device.page.locator(".role-list .token svg")).to_have_count(25)
    device.check_accessibility()


def test_the_map_shows_who_has_gone_and_nobody_waits_for_them(folk):
    folk.gather(*NINE)
    for house, name in enumerate(NINE, 4):
        folk.run(folk.named[name].do("claim-house", house=house))
    folk.deal("werewolf")
    folk.skip_to("discussion")
    for name in ("Cy", "Di"):
        folk.act(name, "ready")
    player = folk.device("Jo")
    player.tap("Ready to accuse")
    player.sees("3 of 9 are ready")
    house = door(player, "Cy").locator(".house").inner_html()
    dropped, replaced = folk.seat("Ed"), folk.seat("Flo")

    folk.leave("Cy")
    door_says(player, "Cy", "^Cy, Has left$")
    player.sees("2 of 8 are ready")
    assert door(player, "Cy").locator(".house").inner_html() == house
    expect(player.page.locator(".figure")).to_have_count(8)
    folk.run(folk.named["Ed"].close())
    folk.venue.advance(60)
    door_says(player, "Ed", "Offline")
    folk.command("set-stand-in", seat=dropped, stand_in=True)
    door_says(player, "Ed", "A bot is standing in")
    (zed,) = folk.extras.join(folk.host.ticket["code"], "Zed")
    folk.run(folk.named["Flo"].go_offline(folk.host))
    folk.command("substitute", seat=replaced, member=zed.id)
    door_says(player, "Zed", "Took over from Flo")


def test_a_phone_reads_who_voted_during_the_vote_after_it_and_in_the_diary(folk):
    folk.gather(*NINE[:7])
    folk.deal("werewolf")
    folk.skip_to("accusation")
    for voter, accused in (("Bo", "Gus"), ("Cy", "Gus"), ("Di", "Hal"), ("Ed", "Hal")):
        folk.act(voter, "accuse", accused)
    folk.act("Flo", "pass")
    player = folk.device("Hal")
    player.tap(re.compile("Who voted$"))
    lines = player.front.locator(".trial-tally li")
    accusations = ["Gus2 of 2 votesBo, Cy", "Hal2 of 2 votesDi, Ed", "Abstaining: Flo"]
    expect(lines).to_have_text([*accusations, "Yet to vote: Gus and Hal"])
    player.check_accessibility()

    folk.skip_to("execution")
    for move in (("Bo", "execute", "Gus"), ("Cy", "execute", "Hal"), ("Di", "pass")):
        folk.act(*move)
    folk.end_phase()
    player.sees("The vote is a tie between Gus and Hal, with 1 each.")
    execution = ["GusOne voteBo", "HalOne voteCy", "Abstaining: Di", "Didn't vote: Ed and Flo"]
    expect(lines).to_have_text(execution)
    folk.skip_to("discussion")
    player.is_at("Day 2")
    player.tap("Diary")
    expect(lines).to_contain_text(["Bo, Cy", "Di, Ed", "Abstaining: Flo", *execution])


def test_half_typed_words_outlast_a_phase_and_a_reload_and_the_dead_stay_in_the_graveyard(folk):
    folk.gather(*NINE[:6])
    folk.deal("serial-killer")
    folk.act("Bo", "kill", "Cy")
    folk.skip_to("discussion")
    dead, living = folk.device("Cy"), folk.device("Di")
    for device, opener in ((dead, "Graveyard"), (living, "Write")):
        device.tap(opener)
        device.fill("Say something", "It was B")
    folk.end_phase()
    living.is_at("Knock to accuse")
    living.page.wait_for_function("() => !history.state?.depth")  # Going back would stop a reload.
    living.page.reload()
    living.tap("Write")
    expect(living.page.get_by_label("Say something")).to_have_value("It was B")
    folk.skip_to("night")
    expect(dead.page.locator("h1")).to_have_text("Night 2")
    expect(dead.page.locator("dialog[open] h2")).to_have_text("Graveyard")
    expect(dead.page.get_by_label("Say something")).to_have_value("It was B")


def test_cards_speak_of_evil_only_if_the_list_has_any(folk):
    folk.gather(*NINE[:5], deck=["werewolf", "seer", *["villager"] * 3])
    player = folk.device("Cy")
    player.tap("Roles")
    player.sees("once no wolf is left")
    expect(player.front).not_to_contain_text("Evil")
    folk.command("configure", rules="town", options={"deck": ["any-evil", *["villager"] * 4]})
    player.sees("once no wolf and no Evil is left")
