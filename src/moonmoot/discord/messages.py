"""Messages as plain data that can be stored and compared, within Discord's limits."""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct

T = TypeVar("T")
Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]

LONGEST_TEXT = 2000
LONGEST_LABEL = 80
MOST_OPTIONS = 25
MOST_ROWS = 5
MOST_IN_ROW = 5


class Button(Struct, frozen=True, tag=True):
    label: str
    handle: str
    style: Style = "secondary"


class Menu(Struct, frozen=True, tag=True):
    label: str
    handle: str
    options: dict[str, str]
    """Labels by their values."""
    fewest: int = 1
    most: int = 1


Row: TypeAlias = tuple[Button | Menu, ...]


class Message(Struct, frozen=True):
    text: str
    rows: tuple[Row, ...] = ()

    def parts(self) -> list["Message"]:
        """As many messages as the text needs. The last has the buttons."""
        *earlier, last = _pieces(self.text)
        return [*map(Message, earlier), Message(last, self.rows)]


def handle(verb: str, tag: str, *values: object) -> str:
    """What a press sends back. It says all that is needed, so a button outlives the process that sent it."""
    return ":".join((verb, tag, *map(str, values)))


def lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def paragraphs(*texts: str) -> str:
    return "\n\n".join(filter(None, texts))


def clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def batched(items: Sequence[T], size: int) -> list[tuple[T, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]


def _pieces(text: str) -> Iterator[str]:
    while len(text) > LONGEST_TEXT:
        head = text[:LONGEST_TEXT]
        cut = next((at for gap in "\n " if (at := head.rfind(gap)) > LONGEST_TEXT // 2), None)
        # Never between a backslash and what it escapes, and a quotation goes on as one.
        head = head[:cut] if cut else head[: LONGEST_TEXT - (len(head) - len(head.rstrip("\\"))) % 2]
        rest = text[len(head) :]
        quoting = head.rpartition("\n")[2].startswith("> ") and not rest.startswith("\n")
        would_be_a_heading = rest.startswith("#")
        text = "> " * quoting + "\\" * would_be_a_heading + rest.lstrip()
        yield head
    yield text
