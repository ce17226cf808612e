"""Messages as plain data that can be stored and compared, and their conversion for discord.py."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

import discord
from discord import ui
from msgspec import Struct, field

from moonmoot.discord.render.text import lines, phrase

Style: TypeAlias = Literal["primary", "secondary", "success", "danger"]

LONGEST_TEXT = 2000
LONGEST_LABEL = 80
MOST_OPTIONS = 25
MOST_ROWS = MOST_IN_ROW = 5


class Button(Struct, frozen=True, tag="Button"):
    label: str
    custom_id: str = field(name="handle")
    style: Style = "secondary"

    def component(self, row: int) -> ui.Item[ui.View]:
        label, style = clip(self.label, LONGEST_LABEL), discord.ButtonStyle[self.style]
        return ui.Button(label=label, custom_id=self.custom_id, style=style, row=row)


class Menu(Struct, frozen=True, tag="Menu"):
    label: str
    custom_id: str = field(name="handle")
    labels_by_value: dict[str, str] = field(name="options")
    fewest: int = 1
    most: int = 1

    def component(self, row: int) -> ui.Item[ui.View]:
        menu: ui.Select[ui.View] = ui.Select(custom_id=self.custom_id, row=row)
        menu.placeholder = clip(self.label, LONGEST_LABEL)
        menu.min_values, menu.max_values = self.fewest, self.most
        for value, label in self.labels_by_value.items():
            menu.add_option(label=clip(label, LONGEST_LABEL), value=value)
        return menu


Row: TypeAlias = tuple[Button | Menu, ...]


class MessageBody(Struct, frozen=True):
    text: str
    rows: tuple[Row, ...] = ()

    def parts(self) -> list["MessageBody"]:
        """Split a long text over several messages. The last one has the buttons."""
        *earlier, last = _split(self.text)
        return [*map(MessageBody, earlier), MessageBody(last, self.rows)]

    def fitted(self) -> "MessageBody":
        """Cut a long text short, for a message that is edited and so can't be split."""
        if len(self.text) <= LONGEST_TEXT:
            return self
        note = phrase("clipped")
        return MessageBody(lines(clip(self.text, LONGEST_TEXT - len(note) - 1), note), self.rows)

    def components(self) -> ui.View:
        view = ui.View(timeout=None)
        for row, items in enumerate(self.rows):
            for item in items:
                view.add_item(item.component(row))
        view.stop()  # Presses are routed by their custom ids, so discord.py need not keep the view.
        return view


def text_box(title: str, custom_id: str, longest: int) -> ui.Modal:
    modal, style = ui.Modal(title=title, custom_id=custom_id), discord.TextStyle.paragraph
    box = ui.TextInput[ui.Modal](custom_id="text", style=style, max_length=min(longest, 4000))
    modal.add_item(ui.Label(text=title, component=box))
    modal.stop()
    return modal


def custom_id(verb: str, tag: str, *values: object) -> str:
    """What Discord sends back on a press. It holds all that is needed, so buttons survive a restart."""
    return ":".join((verb, tag, *map(str, values)))


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


def _split(text: str) -> Iterator[str]:
    while len(text) > LONGEST_TEXT:
        head = text[:LONGEST_TEXT]
        cut = next((at for gap in "\n " if (at := head.rfind(gap)) > LONGEST_TEXT // 2), None)
        # Never cut between a backslash and the character that it escapes.
        head = head[:cut] if cut else head[: LONGEST_TEXT - (len(head) - len(head.rstrip("\\"))) % 2]
        rest = text[len(head) :]
        in_quotation = head.rpartition("\n")[2].startswith("> ") and not rest.startswith("\n")
        would_be_a_heading = rest.startswith("#")
        text = "> " * in_quotation + "\\" * would_be_a_heading + rest.lstrip()
        yield head
    yield text
