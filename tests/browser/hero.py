"""Plays a little of four games, and saves five screens side by side. `scripts/hero` runs it."""

import sys
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, ImageOps

from tests.browser import cards
from tests.browser.device import CLIENT
from tests.browser.extras import extras_at
from tests.browser.town import Townsfolk, door
from tests.browser.venue import open_venue

SCREEN = {"width": 390, "height": 812}
NAMES = ["Ann", "Bo", "Carmen", "Dev", "Elif", "Finn", "Greta", "Hugo", "Ines"]
FONT = CLIENT / "node_modules/@fontsource/cinzel/files/cinzel-latin-700-normal.woff"
GAP = 20
CAPTION = 56
CORNER = 30
SCALE = 0.75


def home(folk):
    device = folk.venue.device(size=SCREEN)
    device.visit("/")
    device.tap(*["One more"] * 3)
    device.page.get_by_text("30 min", exact=True).click()
    yield device


def quick_night(folk):
    folk.gather(*NAMES[:6], rules="quick-night")
    folk.venue.fix_deal(["werewolf"])
    folk.extras.deal(folk.host)
    ann = folk.device("Ann", SCREEN)
    assert cards.read_card(ann) == "Wolf"
    with ann.holding():
        yield ann


def classic(folk):
    folk.gather(*NAMES, rules="classic")
    folk.deal("seer", "villager", "werewolf", "werewolf")
    folk.skip_to("night")
    folk.act("Carmen", "attack", "Hugo")
    folk.skip_to("day")
    for voter, choice in {"Bo": "Finn", "Carmen": "Ann", "Dev": "Ann", "Finn": "Dev", "Greta": "Dev"}.items():
        folk.act(voter, "vote", choice)
    ann = folk.device("Ann", SCREEN)
    ann.page.locator('.seat-face[title="Dev"]').click()
    yield ann


def town(folk):
    folk.gather(*NAMES)
    folk.deal("seer", "werewolf")
    folk.skip_to("night")
    ann = folk.device("Ann", SCREEN)
    ann.tap("Go home")
    door(ann, "Elif").click()
    yield ann


def manor(folk):
    folk.gather(*NAMES, rules="manor")
    folk.venue.fix_deal()
    folk.extras.deal(folk.host)
    ann = folk.device("Ann", SCREEN)
    ann.tap("Break the seal", "Join the other guests")
    for name, words in [
        ("Finn", "I was in the library **all evening**."),
        ("Greta", "So was I, @Finn, and I never saw you.\n\nVote: Finn"),
    ]:
        folk.venue.advance(420)
        folk.say(name, "day-1", words)
    ann.sees("never saw you")
    yield ann


SCENES = {
    "Pick a game": home,
    "Quick Night": quick_night,
    "Classic Werewolf": classic,
    "Town": town,
    "Manor": manor,
}
"""Each yields a device while it shows what is to be in the picture."""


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


def side_by_side(screens):
    width, height = SCREEN.values()
    picture = Image.new("RGB", (len(screens) * (width + GAP) + GAP, height + 2 * GAP + CAPTION), "#05050f")
    corners = Image.new("L", (width * 4, height * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), CORNER * 4, fill=255)
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(FONT, 32)
    for index, (caption, screen) in enumerate(zip(SCENES, screens, strict=True)):
        left = GAP + index * (width + GAP)
        picture.paste(screen, (left, GAP), corners.reduce(4))
        pen.text((left + width / 2, height + GAP + CAPTION - 8), caption, "#f2c66d", font, anchor="ms")
    return picture


def main(path):
    with open_venue() as venue, extras_at(venue) as extras:
        screens = [photograph(device) for scene in SCENES.values() for device in scene(Townsfolk(extras))]
    picture = ImageOps.scale(side_by_side(screens), SCALE, Image.Resampling.LANCZOS)
    in_256_colours(picture).save(path, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1])
