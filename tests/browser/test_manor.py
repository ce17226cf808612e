"""Whole games of Manor."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser import manor
from tests.browser.device import TABLE

LAPTOP = {"width": 1366, "height": 768}

# No power is dealt that could kill, save or recruit unasked, so a game goes as it is told to.
QUIET_DECK = """
shortest_day = 0
missed_kill = "none"
in_play = ["rope", "hall", "dagger", "wrench", "poison", "study", "lounge", "gazebo", "kitchen", "library",
           "mr-green", "miss-peach"]
[ties]
rope = "card-cop"
hall = "recruiter"
dagger = "medium"
wrench = "tracker"
poison = "fruit-vendor"
study = "vanilla"
lounge = "vanilla"
gazebo = "vanilla"
kitchen = "vanilla"
library = "vanilla"
mr-green = "vanilla"
miss-peach = "vanilla"
"""


class Party:
    """Twelve players and a moderator. Three of the players, picked for their roles, are at real browsers."""

    def __init__(self, venue, extras):
        self.extras = extras
        self.moderator = venue.device("Mod", LAPTOP)
        self.code = self.moderator.open_room("Manor")
        names = ["Ann", "Bo", "Cy", *manor.EXTRAS]
        self.guests = dict(zip(names, extras.join(self.code, *names), strict=True))
        self.moderator.tap("I moderate")
        manor.set_up(self.moderator, QUIET_DECK)
        self.moderator.tap("Deal the cards")
        manor.unseal(self.moderator, "Desk")
        self.wolves = self.holders("Wolves")
        self.plain = self.holders("Vanilla")
        self.wolf, self.medium, self.victim = (
            self._open(venue, name) for name in (self.wolves[0], *self.holders("Medium"), self.plain[0])
        )

    def holders(self, word):
        rows = self.moderator.page.locator(".roster li", has_text=word).locator("> p > .name")
        expect(rows.first).to_be_visible()
        return rows.all_text_contents()

    def _open(self, venue, name):
        device, ticket = venue.device(name), self.guests[name].ticket
        device.visit(f"/room/{ticket['room']}#token={ticket['token']}")
        device.is_at("Day 1")
        return device

    def seat(self, name):
        return self.extras.view(self.guests[name]).seat

    def pile_on(self, option, votes):
        """This many of those with no browser vote."""
        target = self.seat(option) if option in self.guests else option
        seated = (self.wolf.name, self.medium.name, self.victim.name, option)
        for name in [name for name in self.guests if name not in seated][:votes]:
            self.extras.act(self.guests[name], "vote", target)

    def close_orders(self):
        manor.end_phase(self.moderator, "End the night now")
        self.moderator.sees("This is the night as it stands.")


def test_twelve_players_play_to_the_end(venue, extras):
    party = Party(venue, extras)
    wolf, medium, victim, moderator = party.wolf, party.medium, party.victim, party.moderator
    table = venue.device("Table", TABLE)
    table.visit(f"/{party.code}/table")

    # Until a seal is broken, a wolf's screen says what anybody's does.
    assert wolf.page.locator("main").inner_text() == medium.page.locator("main").inner_text()
    medium.check_accessibility()
    for player in (wolf, medium, victim):
        player.tap("Break the seal")
    wolf.sees(f"Your pack: {party.wolves[1]}.")
    medium.sees("You are not a wolf. Your card's category is Weapon.")
    medium.check_accessibility()

    # Day 1: a button, a typed vote and five more make a majority.
    manor.vote(wolf, victim.name)
    wolf.sees(f"Your vote: {victim.name}")
    manor.open_tab(medium, "Talk")
    manor.post(medium, f"Too quiet by half.\n\n**Vote: {victim.name}**")
    medium.sees(f"Vote recorded: {victim.name}.")
    table.sees("2 of 7")
    for device in (wolf, table):
        device.check_accessibility()
    party.pile_on(victim.name, 5)
    medium.sees(f"{victim.name} is dead. Their role was Vanilla.")
    expect(table.page.locator(".turned")).to_contain_text(victim.name)

    # Night 1: the pack talks and kills, the dead write, and the Medium gathers.
    manor.open_tab(wolf, "Private")
    manor.post(wolf, "Leave the knife to me.")
    manor.order(wolf, "Kill", party.plain[1])
    wolf.check_accessibility()
    manor.order(medium, "Gather info")
    manor.open_tab(victim, "Night")
    victim.fill("The graveyard's message", f"Watch <b>{wolf.name}</b>")
    victim.tap("Write the message")
    expect(victim.page.locator(".seance blockquote")).to_have_text(f"Watch <b>{wolf.name}</b>")
    victim.check_accessibility()
    party.close_orders()
    moderator.tap("Continue to dawn")

    medium.is_at("Day 2")
    manor.open_tab(medium, "Notebook")
    medium.sees(f"A message from the graveyard: Watch <b>{wolf.name}</b>")
    card = re.search(r"Your card is not (.+?)\.", medium.page.locator(".diary").inner_text())[1]
    expect(medium.page.locator(".struck", has_text=card)).to_contain_text("gathered")
    expect(medium.page.locator(".struck", has_text="Dagger")).to_have_count(0)
    manor.open_tab(medium, "Private")
    expect(medium.page.locator(".manor-aside .leaves button")).to_have_text(["The host"])
    manor.open_tab(medium, "House")
    expect(medium.page.locator(".turned")).to_have_count(2)
    medium.check_accessibility()

    # Days 2 and 3: the wolves are found.
    for day, name in enumerate(party.wolves, 2):
        medium.is_at(f"Day {day}")
        manor.vote(medium, name)
        medium.sees(f"Your vote: {name}")
        manor.end_phase(moderator, "End the day now")
        if day == 2:
            party.close_orders()
            moderator.tap("Continue to dawn")

    for device in (medium, wolf, table):
        device.is_at("The Town wins")
    medium.sees("You win! You were Medium (Town).")
    assert sorted(medium.page.locator(".opened-envelope .card-name").all_text_contents()) == ["Hall", "Rope"]
    expect(medium.page.locator(".cast li")).to_have_count(12)
    medium.tap("Night 1")
    medium.sees(f"{party.plain[1]} died, hit by the attack of {wolf.name}.")
    medium.check_accessibility()

    page, data = (Path(download(medium, link)).read_text("utf-8") for link in ("Web page", "JSON"))
    assert "Leave the knife to me." in page
    assert json.loads(data)["game"]["ending"]["headline"] == ["town-wins"]
    medium.tap("Copy a link to this replay")
    table.visit(medium.copied())
    table.sees("The envelope")
    medium.tap("Read the threads again", "Day 1")
    medium.sees("Too quiet by half.")


def download(device, link):
    with device.page.expect_download() as started:
        device.page.get_by_role("link", name=link).click()
    return started.value.path()


def test_a_moderator_amends_a_night_and_the_replay_says_so(venue, extras):
    party = Party(venue, extras)
    wolf, medium, victim, moderator = party.wolf, party.medium, party.victim, party.moderator

    def use(tool, *picks, words=None):
        moderator.tap(tool)
        for name in picks:
            manor.pick(moderator, name)
        if words:
            moderator.fill("Your words", words)
            moderator.check_accessibility()
        moderator.tap(tool)
        expect(moderator.page.locator("dialog[open]")).to_have_count(0)

    use("Publish a hint", words="Mind the <i>stairs</i>")
    manor.open_tab(medium, "Talk")
    medium.sees("A hint: Mind the <i>stairs</i>")
    manor.end_phase(moderator, "End the day now")
    manor.order(wolf, "Kill", victim.name)
    party.close_orders()
    moderator.sees(f"{victim.name} will die")
    moderator.check_accessibility()

    use("Change an order", wolf.name)
    use("Kill", medium.name)
    moderator.sees(f"{medium.name} will die")
    use("Undo a death", medium.name)
    moderator.sees("Nobody will die")
    use("Rewrite a result", victim.name, words="You dreamt of rope.")
    moderator.tap("Continue to dawn")
    medium.sees("Nobody died in the night.")
    manor.unseal(victim, "Notebook")
    victim.sees("The moderator tells you: You dreamt of rope.")

    manor.open_tab(moderator, "House")
    moderator.tap("The guests")
    for name in party.wolves:
        moderator.tap(f"More for {name}")
        moderator.tap_twice("Remove from the game, face up")
        expect(moderator.button("Remove from the game, face up")).to_have_count(0)
    medium.is_at("The Town wins")
    medium.tap("Night 1")
    medium.sees(f"The moderator changed the order of {wolf.name} to: Kill {medium.name}.")
    medium.sees(f"The moderator ruled that {medium.name} lives through the night.")
