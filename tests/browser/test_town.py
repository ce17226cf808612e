"""Whole games of Town, with axe-core on each screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import read_secret
from tests.browser.device import PHONE, SMALL_PHONE, TABLE
from tests.browser.town import door, door_says, knock, townsfolk_at, vote, write

NINE = ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
LISTEN = """
    window.spoken = [];
    speechSynthesis.speak = ({ text }) => spoken.push(text);
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: true } });
"""


@pytest.fixture
def folk(venue):
    with townsfolk_at(venue) as folk:
        yield folk


def check(title, *devices):
    for device in devices:
        device.is_at(title)
        device.check_accessibility()


def press(control):
    """Reach a control with Tab, and use it with Enter."""
    expect(control).to_be_enabled()
    for _ in range(40):
        if control.evaluate("(control) => control === document.activeElement"):
            return control.page.keyboard.press("Enter")
        control.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reaches {control}")


def test_nine_play_aloud_with_a_moderator(folk):
    folk.gather("Ann", *NINE, resolve="host", deck=["werewolf", "seer", "judge", *["villager"] * 5])
    ann, jo, table = folk.device("Ann", PHONE), folk.device("Jo"), folk.table(TABLE)
    ann.tap("I moderate")
    jo.tap("House 1, free")
    door_says(table, "Jo", "Jo")
    ann.sees("Add one more role")
    expect(ann.button("Assign roles")).to_be_disabled()
    ann.tap("Set up", "Build a role list", "Mason")
    ann.sees("A lone Mason has nobody to meet")
    ann.tap("Take out one Mason", "Any Town role")
    ann.sees("9/9")
    ann.check_accessibility()
    ann.tap("Done")
    check("Town", ann, jo, table)
    ann.tap("Assign roles")
    check("Your role", jo)
    assert folk.seat("Jo") == "s1"
    jo.page.close()

    wolf, seer, judge = (folk.device(folk.cast(role)[0]) for role in ("werewolf", "seer", "judge"))
    victim, *neighbours = (name for name in NINE if name not in (wolf.name, seer.name, judge.name))
    for player in (wolf, seer, judge):
        player.tap("Go home")
    knock(seer, wolf.name)
    door_says(ann, wolf.name, "Werewolf")
    check("Night 1", seer, ann, table)
    assert "Werewolf" not in wolf.page.locator(".town-map").inner_html()
    ann.tap("End the night now", "Continue to dawn")
    table.sees("Nobody died in the night.")
    assert f"{wolf.name} looks to be a wolf." in read_secret(seer)
    ann.tap("Start the discussion now")
    seer.is_at("Day 1")
    for name in NINE:
        if name != seer.name:
            folk.act(name, "ready")
    check("Day 1", seer)
    seer.tap("Ready to accuse")

    def try_the_wolf(jury):
        seer.is_at("Knock to accuse")
        vote(seer, "Accuse", wolf.name)
        for name in jury[:2]:
            folk.act(name, "accuse", wolf.name)
        door_says(table, wolf.name, "3 of [23] votes")
        yield "Knock to accuse"
        ann.tap("Close the accusations now")
        yield "The defence"
        wolf.tap("Rest my case")
        wolf.sees("You are accused, and have no vote")
        vote(seer, "Execute", wolf.name)
        for name in jury:
            folk.act(name, "execute", wolf.name)
        yield "Execution vote"

    for title in try_the_wolf(neighbours[:3]):
        check(title, seer, table)
    judge.tap("Secret play", "Make the play")
    table.sees("A pardon is read out")
    ann.tap("Count the votes now")
    table.sees("The pardon stands")
    check("The verdict", seer, table)
    ann.tap("Let night fall now")

    wolf.is_at("Night 2")
    knock(wolf, seer.name)
    ann.tap("End the night now")
    ann.sees(f"{seer.name} will die")
    ann.check_accessibility()
    ann.tap("Undo a death", seer.name, "Undo a death")
    ann.sees("Nobody will die")
    ann.tap("Add a death", victim, "Add a death")
    ann.sees(f"{victim} will die")
    ann.tap("Continue to dawn")
    door_says(table, victim, "dead")
    check("Day 2 dawns", seer, table)
    ann.tap("Start the discussion now", "Start the accusations now")
    list(try_the_wolf(neighbours[:3]))
    ann.tap("Count the votes now")

    seer.sees("You win!")
    table.sees("Town: won, because no wolf and no Evil was left")
    check(re.compile("Town wins", re.IGNORECASE), seer, table)
    seer.sees(f"{seer.name} saw {wolf.name} as a wolf.")


def test_nine_play_by_typing_with_no_moderator(folk):
    deck = ["werewolf", "werewolf", "werewolf", "archer", "medium", *["villager"] * 4]
    folk.gather(*NINE, talk="typed", deck=deck)
    folk.command("set-narrator", narrator="table")
    table = folk.venue.device("the table", TABLE)
    table.page.add_init_script(LISTEN)
    table.visit(f"/{folk.host.ticket['code']}/table")
    table.is_at("Town")
    folk.deal()
    pack, (first, second, *_) = folk.cast("werewolf"), folk.cast("villager")
    wolf, archer, medium = (folk.device(folk.cast(role)[0]) for role in ("werewolf", "archer", "medium"))
    for player in (wolf, archer, medium):
        player.tap("Go home", "Night panel")
    write(archer, "A note to myself")
    folk.say(pack[1], "cave", "Lie low tomorrow")
    folk.end_phase()
    wolf.sees("Orders are closed")
    write(wolf, "Agreed")
    wolf.sees("Lie low tomorrow")
    wolf.check_accessibility()

    folk.skip_to("discussion")
    for player in (wolf, archer):
        player.is_at("Day 1")
        door(player, first).click()
    archer.sees(f"You are in the house of {first}, with {wolf.name}.")
    door_says(table, first, f"with .*{archer.name}.* inside")
    archer.tap(re.compile("^Talk"))
    write(archer, "Just between us")
    archer.check_accessibility()
    archer.tap("Close", "Back to the square")
    wolf.sees("Just between us")
    check("Day 1", wolf)
    folk.say(second, "square", "What are they whispering?")
    medium.sees("What are they whispering?")
    for outsider in (medium, table):
        assert "Just between us" not in outsider.page.content()

    for player, target in ((medium, second), (archer, first)):
        player.tap("Secret play")
        door(player, target).click()
        player.tap("Make the play")
    door_says(table, first, "bleeding")
    expect(door(table, second)).to_have_accessible_name(second)
    folk.skip_to("night")

    wolf.is_at("Night 2")
    press(door(wolf, archer.name))
    press(wolf.button(f"Confirm {archer.name}"))
    wolf.sees("Your pick is in")
    press(wolf.button("Hold to see your task"))
    wolf.sees(f"Your order: Attack {archer.name}.")
    wolf.check_accessibility()
    press(wolf.button("Hold to see your task"))
    folk.skip_to("announcements")
    archer.sees("You are dead")
    check("Day 2 dawns", archer)
    table.is_at("Day 2 dawns")
    table.page.wait_for_function("() => spoken.some((line) => line.endsWith('Their role was Archer.'))")
    spoken = table.page.evaluate("spoken")
    assert spoken.index("Day 2 dawns.") < spoken.index(f"{archer.name} is dead. Their role was Archer.")
    archer.tap("Diary")
    archer.flip("Show my secrets and notes")
    archer.sees("A note to myself")
    archer.check_accessibility()

    folk.skip_to("night")
    for player in (medium, archer):
        player.is_at("Night 3")
    medium.tap("Night panel")
    write(medium, "Who did it?")
    archer.tap(re.compile("^Graveyard"))
    expect(archer.page.locator(".post")).to_have_text("A voiceWho did it?")
    folk.skip_to("accusation")
    for name in pack[1:]:
        folk.act(name, "accuse", medium.name)
    folk.end_phase()
    medium.is_at("The defence")
    folk.say(second, "questions", "Where were you?")
    medium.tap(re.compile("^Talk"))
    write(medium, "With the dead")
    medium.check_accessibility()
    table.sees("Where were you?")
    table.sees("With the dead")
    folk.end_phase()
    wolf.is_at("Execution vote")
    press(door(wolf, medium.name))
    press(wolf.button(f"Execute {medium.name}"))
    wolf.sees(f"You vote to execute {medium.name}")
    for name in pack[1:]:
        folk.act(name, "execute", medium.name)
    folk.end_phase()
    wolf.sees("You win!")
    table.sees("Wolves: won")


def test_every_role_knocks_on_the_same_screen(folk):
    roles = ["ravager", "arsonist", "witch", "survivor", "coroner", "villager"]
    folk.gather(*NINE, deck=[*roles, *["villager"] * 3])
    folk.deal()
    first_night = folk.view("Bo").clock.length
    folk.skip_to("verdict")
    folk.end_phase()
    assert first_night == 2 * folk.view("Bo").clock.length
    _, prey, other, _ = folk.cast("villager")
    players = {role: folk.device(folk.cast(role)[0]) for role in roles}

    def order_of(role, *doors):
        knock(players[role], *doors)
        view = folk.view(players[role].name)
        action, *seats = view.marks.get("order", {}).get(view.seat, ["pass"])
        names = {player.seat: player.name for player in view.players}
        return action, *(names[seat] for seat in seats)

    assert order_of("ravager", other, prey) == ("attack", prey)
    assert order_of("ravager", prey, prey) == ("ravage", prey)
    assert order_of("arsonist", prey) == ("douse", prey)
    assert order_of("arsonist", players["arsonist"].name) == ("ignite",)
    assert order_of("witch", other, other) == ("bewitch", other, other)
    assert order_of("witch", prey, other) == ("bewitch", prey, other)
    assert order_of("survivor", players["survivor"].name) == ("bar",)
    assert (
        order_of("survivor", other) == order_of("coroner", other) == order_of("villager", other) == ("pass",)
    )

    def outward_look(player):
        """But for which house is theirs, the clock, and the host's button."""
        html = player.page.locator("main").inner_html()
        return re.sub(r' mine|, your house|<div class="timer.*?</div>', "", html)

    assert len({outward_look(player) for player in players.values()}) == 1

    folk.skip_to("verdict")
    folk.end_phase()
    players["coroner"].is_at("Night 3")
    assert f"You can pick {prey}." in read_secret(players["coroner"])
    assert order_of("coroner", prey) == ("examine", prey)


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


def test_the_manual_shows_every_role_with_its_picture(venue):
    device = venue.device(size=SMALL_PHONE)
    device.visit("/how-to-play?game=town")
    device.sees("Hold a trial")
    check("How to play", device)
    device.visit("/roles/town")
    expect(device.page.locator(".role-list .token svg")).to_have_count(24)
    device.check_accessibility()
