"""Plays a game, and saves five of its screens side by side. `scripts/hero` runs it."""

import re
import sys
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from tests.browser import cards
from tests.browser.venue import open_venue

SCREEN = {"width": 390, "height": 780}
GAP = 20
CORNER = 30
SCALE = 0.75


def play(venue):
    venue.fix_deal(["werewolf", "seer", "robber", "villager", "troublemaker", "tanner"])
    players = venue.gather("Quick Night", "Ann", "Bo", size=SCREEN)
    ann, bo = players
    ann.add_bots(4)
    ann.tap("Deal the cards")
    ann.is_at("Your card")
    with ann.holding():
        yield ann
    cards.get_ready(players)

    ann.is_at("Night")
    cards.place(ann, "Centre 1").click()
    yield ann
    cards.place(ann, "Centre 1").click()
    cards.play_round(players)

    ann.is_at("Talk it over")
    for role, name in (("Seer", "Ann"), ("Seer", "Bo"), ("Tanner", "Centre 1")):
        ann.tap(re.compile(f"^{role}"))
        cards.place(ann, name).click()
    ann.sees("Claimed too often")
    ann.page.locator(".latest .avatar").wait_for()  # a bot has spoken
    yield ann
    cards.call_the_vote(ann)
    cards.vote_out(players, bo)

    while not ann.page.locator(".arrows path").count():
        ann.tap("Step forward")
    yield ann
    cards.skip_to_result(ann)
    yield ann


def photograph(device):
    device.page.mouse.move(0, 0)
    return Image.open(BytesIO(device.page.screenshot()))


def in_256_colours(picture):
    """Common colours keep the skies smooth, and rare ones keep the icons true."""
    common = picture.quantize(176, Image.Quantize.MEDIANCUT).getpalette()
    rare = picture.quantize(80, Image.Quantize.MAXCOVERAGE).getpalette()
    palette = Image.new("P", (1, 1))
    palette.putpalette(common + rare)
    return picture.quantize(palette=palette)


def main(path):
    with open_venue() as venue:
        screens = [photograph(device) for device in play(venue)]
    width, height = screens[0].size
    picture = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP), "#05050f")
    corners = Image.new("L", (width * 4, height * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), CORNER * 4, fill=255)
    for index, screen in enumerate(screens):
        picture.paste(screen, (GAP + index * (width + GAP), GAP), corners.reduce(4))
    in_256_colours(ImageOps.scale(picture, SCALE, Image.Resampling.LANCZOS)).save(path, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
