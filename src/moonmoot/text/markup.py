"""Draws a post as safe HTML: no raw HTML, no images, no script, and links that send no referrer."""

import colorsys
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from html import escape
from itertools import groupby
from threading import Lock

from cachetools import LRUCache, cached

from moonmoot.text.structure import BLOCKS, Element, Span, in_lines, spans_of

_TAGS = {
    "bold": "strong",
    "italic": "em",
    "underline": "u",
    "struck": "s",
    "code": "code",
    "list": "ul",
    "item": "li",
    "paragraph": "p",
}
_LINK = '<a rel="noopener noreferrer nofollow" target="_blank" href="{}">'
# A post chooses among a few colours that can be read on the page. Each has its hue, and its other names.
_COLOURS = {
    "red": (0, "red|crimson|maroon|firebrick|tomato"),
    "gold": (45, "gold|yellow|orange|brown"),
    "green": (120, "green|lime|olive"),
    "blue": (215, "blue|cyan|teal|navy|aqua"),
    "purple": (290, "purple|violet|magenta|pink|indigo|fuchsia"),
}

_CHARACTERS_KEPT = 4_000_000
MOST_PIECES = 4
"""A link that runs over many blocks is drawn in this many, since each repeats its address."""


def _digest(post: str) -> bytes:
    return blake2b(post.encode(errors="surrogatepass")).digest()


@cached(LRUCache(_CHARACTERS_KEPT, lambda html: len(html) + 1000), key=_digest, lock=Lock())
def as_html(post: str) -> str:
    """The latest results are kept, for the posts that an earlier version stored without their HTML."""
    spans = spans_of(post)
    # A browser ends a `<p>` at a `<details>`, so a paragraph that has a spoiler is a `<div>`.
    roomy = {element for span in spans if span.inside("blur") for element in span.within}
    html: list[str] = []
    opened: list[tuple[Element, str]] = []
    pieces: Counter[Element] = Counter()
    for span, within in zip(spans, _drawn(spans), strict=True):
        kept = 0
        while kept < min(len(opened), len(within)) and opened[kept][0] is within[kept]:
            kept += 1
        html += [closer for _, closer in reversed(opened[kept:])]
        del opened[kept:]
        for element in within[kept:]:
            pieces[element] += element.kind == "link"
            opener, closer = _tags(element, element in roomy) if pieces[element] <= MOST_PIECES else ("", "")
            html.append(opener)
            opened.append((element, closer))
        text = _escape(span.text)
        html.append(text if span.within[-1].kind == "listing" else text.replace("\n", "<br>\n"))
    return "".join(html + [closer for _, closer in reversed(opened)])


def plain_text(post: str, *, quotes: bool = True, for_spoilers: str | None = None) -> str:
    """The words of a post without its markup, with a line for each paragraph.

    With `for_spoilers`, that text takes the place of each spoiler.
    """
    spans = (span for span in spans_of(post) if quotes or not span.inside("quote"))
    pieces: list[str] = []
    for is_spoiler, run in groupby(in_lines(spans), lambda it: it[1].inside("spoiler", "blur")):
        if is_spoiler and for_spoilers is not None:
            pieces.append(next(run)[0] + for_spoilers)
        else:
            pieces += (gap + span.text for gap, span in run)
    return "".join(pieces).strip()


def _drawn(spans: Sequence[Span]) -> Iterator[list[Element]]:
    """The elements around each span, less the paragraph that begins an item of a list."""
    first: dict[Element, Element] = {}
    for span in spans:
        pairs = zip((None, *span.within), span.within, strict=False)
        yield [
            it
            for outer, it in pairs
            if not (
                outer
                and outer.kind == "item"
                and it.kind == "paragraph"
                and first.setdefault(outer, it) is it
            )
        ]


def _tags(element: Element, roomy: bool) -> tuple[str, str]:
    value = _escape(element.value)
    match element.kind:
        case "paragraph" if roomy:
            return '<div class="paragraph">', "</div>\n"
        case "quote":
            return "<blockquote>\n" + (f"<cite>{value}</cite>\n" if value else ""), "</blockquote>\n"
        case "blur":
            return '<details class="spoiler"><summary>Spoiler</summary><span>', "</span></details>"
        case "spoiler":
            return f'<details class="spoiler"><summary>{value or "Spoiler"}</summary>', "</details>"
        case "list":
            return "<ul>\n", "</ul>\n"
        case "numbered":
            return f'<ol start="{value}">\n' if value else "<ol>\n", "</ol>\n"
        case "listing":
            return "<pre><code>", "\n</code></pre>\n"
        case "rule":
            return "<hr>\n", ""
        case "link":
            return _LINK.format(value), "</a>"
        case "vote":
            return '<strong class="vote-tag">', "</strong>"
        case "colour":
            colour = _colour(element.value.lower())
            return (f'<span class="colour-{colour}">', "</span>") if colour else ("", "")
        case "size":
            return _size(element.value.lower())
        case kind:
            return f"<{_TAGS[kind]}>", f"</{_TAGS[kind]}>" + "\n" * (kind in BLOCKS)


def _escape(text: str) -> str:
    return escape(text, quote=False).replace('"', "&quot;")


def _colour(typed: str) -> str | None:
    digits = re.fullmatch(r"#?([0-9a-f]{6}|[0-9a-f]{3})", typed)
    if digits is None:
        return next((colour for colour, (_, names) in _COLOURS.items() if re.search(names, typed)), None)
    full = digits[1] if len(digits[1]) == 6 else "".join(digit * 2 for digit in digits[1])
    hue, saturation, _ = colorsys.rgb_to_hsv(*bytes.fromhex(full))
    nearest = min(_COLOURS, key=lambda colour: abs((hue * 360 - _COLOURS[colour][0] + 180) % 360 - 180))
    return nearest if saturation > 0.25 else None


def _size(typed: str) -> tuple[str, str]:
    """Forums give a size as a step from 1 to 7, in pixels, or as a percentage."""
    digits = re.match(r"[0-9]{1,3}", typed)
    size = int(digits[0]) if digits else 0
    usual = 3 if size <= 7 else 14 if size < 50 else 100
    if "small" in typed or 0 < size < usual * 0.9:
        return "<small>", "</small>"
    return ('<span class="large">', "</span>") if "large" in typed or size > usual * 1.1 else ("", "")
