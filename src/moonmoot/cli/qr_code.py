"""Draws a QR code in the terminal."""

import sys
from itertools import zip_longest

import segno
from rich.console import Console
from rich.text import Text

_BORDER = 2
# A theme changes only the first 16 colours of the palette.
_WHITE, _BLACK = "color(231)", "color(16)"


def show_qr_code(url: str) -> None:
    """It is black on white, whatever the terminal's own colours. With no colours, it suits a dark page."""
    code, console = segno.make_qr(url), Console()
    has_blocks = not console.options.ascii_only
    if console.no_color or not console.color_system:
        code.terminal(sys.stdout, compact=has_blocks, border=_BORDER)
        return
    rows = [[_BLACK if dark else _WHITE for dark in row] for row in code.matrix_iter(border=_BORDER)]
    if has_blocks:
        pairs = zip_longest(rows[::2], rows[1::2], fillvalue=[_WHITE] * len(rows))
        lines = [[_cell(*halves) for halves in zip(*pair, strict=True)] for pair in pairs]
    else:
        lines = [[("  ", f"on {colour}") for colour in row] for row in rows]
    for line in lines:
        console.print(Text.assemble(*line), soft_wrap=True)


def _cell(upper: str, lower: str) -> tuple[str, str]:
    """A background fills its whole cell, where a block can leave a gap between lines."""
    return " " if upper == lower else "▄", f"{lower} on {upper}"
