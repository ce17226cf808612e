"""What only pixels can tell, and pictures for people to look at."""

import os
import re
import shutil
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

FOLDER = Path(__file__).parents[2] / "screenshots"
COARSE = (20, 28)
"""Cards are compared at this size, which forgives a pixel's shift and different smoothing."""
MOST_DIFFERENCE = 6
"""The mean, of 255. A card's back is about 20 from its face, and the face itself under 2."""
SHEET_WIDTH = 2000
TO_A_SHEET = {"small": (12, 1), "phone": (10, 1), "laptop": (9, 0.5), "table": (6, 0.5)}
"""How many pictures of each size go on a contact sheet, and at what scale."""
MARGIN, CAPTION = 8, 20


def held_card_faults(person):
    """The held card must look like its face does when that is laid flat, with nothing else there."""
    held = person.screenshot()
    box = person.call("sight.layFaceFlat")
    flat = person.screenshot()
    person.call("sight.restore")
    held, flat = (picture.crop(box).convert("L").resize(COARSE, Image.BOX) for picture in (held, flat))
    from_face, from_mirrored = (
        ImageStat.Stat(ImageChops.difference(held, face)).mean[0] for face in (flat, ImageOps.mirror(flat))
    )
    is_blank = ImageStat.Stat(flat).stddev[0] < MOST_DIFFERENCE
    if is_blank or from_face > min(MOST_DIFFERENCE, from_mirrored):
        return [("card", "the held card doesn't show its face")]
    return []


class Album:
    """With TOUR_PICTURES set, it keeps a picture of each stop, and binds them into contact sheets."""

    def __init__(self, title):
        self._folder = FOLDER / title if os.environ.get("TOUR_PICTURES") else None
        self._pages = {}

    def add(self, person, stop, size, faults):
        if not self._folder:
            return
        if not self._pages:
            shutil.rmtree(self._folder, ignore_errors=True)
            self._folder.mkdir(parents=True)
        pages = self._pages.setdefault(size, [])
        label = size if isinstance(size, str) else "{}x{}".format(*size)
        path = self._folder / f"{label}-{len(pages) + 1:02}-{re.sub(r'[^a-zA-Z0-9]+', '-', stop)}.png"
        person.screenshot().save(path, compress_level=1)
        pages.append((path, bool(faults)))

    def bind(self):
        for size, pages in self._pages.items():
            count, scale = TO_A_SHEET.get(size, (9, 0.5))
            for first in range(0, len(pages), count):
                label = pages[0][0].name.partition("-")[0]
                sheet = _contact_sheet(pages[first : first + count], scale)
                sheet.save(self._folder / f"sheet-{label}-{first // count + 1}.png")


def _contact_sheet(pages, scale):
    """A picture in which something was found has a red caption."""
    pictures = [Image.open(path) for path, _ in pages]
    width, height = (round(side * scale) for side in pictures[0].size)
    across = min(len(pages), max(1, SHEET_WIDTH // (width + MARGIN)))
    down = -(-len(pages) // across)
    sheet = Image.new("RGB", (across * (width + MARGIN), down * (height + CAPTION)), "white")
    for index, (picture, (path, faulty)) in enumerate(zip(pictures, pages, strict=True)):
        left, top = index % across * (width + MARGIN), index // across * (height + CAPTION)
        ImageDraw.Draw(sheet).text((left, top + 2), path.stem, "red" if faulty else "black", font_size=14)
        with picture:
            sheet.paste(picture.resize((width, height), Image.LANCZOS), (left, top + CAPTION))
    return sheet
