"""Playing the one-night games as a person does: by reading the screen."""

import re

from playwright.sync_api import expect


def place(device, name):
    """The card of a player, or `Centre 1`."""
    return device.page.locator(".place").filter(
        has=device.page.locator(".place-name").get_by_text(name, exact=True)
    )


def read_card(device):
    device.is_at("Your card")
    with device.holding():
        return device.page.locator(".flipper .card-name").text_content()


def read_secret(device, part=""):
    with device.holding():
        return device.page.locator(f".secret {part}").text_content()


def get_ready(players):
    for player in players:
        player.is_at("Your card")
        player.tap("Ready")


def picks_for(task, others):
    """A pick that does what the task asks, and never passes."""
    if task.startswith("Pick a centre card"):
        return ["Centre 1"]
    if task.startswith("Pick a second player"):
        return others[1:2]
    return others[:2] if re.match("Pick (any )?two", task) else others[:1]


def do_task(player, names):
    """Read the night's task, carry it out, and return it."""
    task = read_secret(player, ".task")
    for name in picks_for(task, [name for name in names if name != player.name]):
        place(player, name).click()
    player.tap("Confirm")
    return task


def play_round(players, title="Night"):
    """Returns each player's task."""
    for player in players:
        player.is_at(title)
    expect(place(players[0], "Centre 1")).to_be_visible()
    seated = players[0].page.locator("[data-place^=s] .place-name bdi").all_text_contents()
    return [do_task(player, seated) for player in players]


def play_night(players):
    """Every round, from Ready to dawn. Returns all the tasks that were done."""
    get_ready(players)
    players[0].is_at(re.compile("^Night"))
    title = players[0].page.get_by_role("heading", level=1).text_content()
    if title == "Night":
        return play_round(players)
    rounds = int(title.split()[-1])
    return [task for n in range(1, rounds + 1) for task in play_round(players, f"Night · {n} of {rounds}")]


def end_talk(players):
    for player in players:
        player.is_at("Talk it over")
        player.tap("Ready to vote")


def call_the_vote(host):
    """For a table with bots, who like to have their say."""
    host.is_at("Talk it over")
    host.tap("Host tools", "Start the vote now")


def vote(player, name):
    player.is_at("The vote")
    place(player, name).click()
    player.tap(f"Vote for {name}")


def vote_out(players, victim):
    for player in players:
        other = next(other for other in players if other is not victim)
        vote(player, other.name if player is victim else victim.name)


def skip_to_result(device):
    device.tap("Skip to the result")
    device.sees("How everybody did")


def cards_on_table(device):
    """The face-up card at each place, by the place's name."""
    places = device.page.locator(".place")
    expect(places.locator(".card-name").first).to_be_visible()
    names, faces = (places.locator(part).all_text_contents() for part in ("bdi", ".card-name"))
    return dict(zip(names, faces, strict=True))
