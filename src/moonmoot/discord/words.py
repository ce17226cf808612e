"""The catalogue's sentences in Discord's Markdown, with everybody's own words made harmless."""

import re
from collections.abc import Iterable

from moonmoot.engine.facts import Fact
from moonmoot.engine.view import View
from moonmoot.protocol.messages import Post, RoomView
from moonmoot.rules import rules_named
from moonmoot.text.catalogue import Catalogue
from moonmoot.text.names import names_by_seat

FOLDER = "discord"

_IN_POSTS = re.compile(r"[\\`|<\[\]]|(?<![^\s>*_~-])#|(?<=-)#")
_IN_TEXT = re.compile(r"[\\`|<>\[\]*_~#]|^-|:(?=//)", re.MULTILINE)


def _escaped(text: str, markup: re.Pattern[str]) -> str:
    # A backslash doesn't stop a mention, but a space of no width does.
    return markup.sub(r"\\\g<0>", text).replace("@", "@\u200b")


def plain(text: str) -> str:
    """Shown as it was typed. Any further lines are quoted, so that none can pass for the narrator's."""
    return "\n> ".join(_escaped(line, _IN_TEXT) for line in text.splitlines())


def quoted(post: Post) -> str:
    """A post keeps its emphasis and bare links, but can't mention anybody or disguise a link."""
    markup = _IN_POSTS if post.markdown else _IN_TEXT
    return "\n".join(f"> {_escaped(line, markup)}" for line in post.text.splitlines())


def moment(at: int, style: str = "R") -> str:
    """Discord shows this in each reader's own time zone: `R` as "in 2 hours", `f` as a date and time."""
    return f"<t:{at // 1000}:{style}>"


def own(key: str, *values: object) -> str:
    """One of the bot's own sentences. The values must be safe already."""
    return Catalogue((FOLDER,)).say((key, *map(str, values)), FOLDER)


class Words:
    """One game's words, safe to send. Labels take no markup, and come straight from the `catalogue`."""

    def __init__(self, source: View | RoomView) -> None:
        rules = rules_named(source.rules)
        names = names_by_seat(source) if isinstance(source, View) else {}
        self.guide = rules.guide
        self.catalogue = Catalogue((FOLDER, *rules.texts), names, wording=source.wording)

    @property
    def place(self) -> str:
        """As a label: the host's own name for the game, or else its usual one."""
        return self.catalogue.wording.get("theme.place.name") or self.label("games", self.guide.id)

    @property
    def title(self) -> str:
        return plain(self.place)

    def say(self, fact: Fact, table: str = "facts") -> str:
        return plain(self.catalogue.say(fact, table))

    def label(self, table: str, value: str) -> str:
        return self.catalogue.name(table, value)

    def name(self, table: str, value: str) -> str:
        return plain(self.catalogue.name(table, value))

    def who(self, place: str) -> str:
        return self.name("who", place)

    def names(self, table: str, values: Iterable[str]) -> str:
        return self.catalogue.join([self.name(table, value) for value in values])

    def action(self, action: str) -> str:
        """A button's label. An action with no name of its own is explained by its task."""
        entries = self.catalogue.entries
        return (
            entries.get(f"actions.{action}.name")
            or entries.get(f"claims.{action}.name")
            or own("prompt.pick")
        )

    def channel(self, channel: str) -> str:
        return self.catalogue.channel(channel)

    def heading(self, view: View) -> tuple[str, str]:
        """The narrator's cue: its first sentence as a heading, and the rest."""
        first, _, rest = self.say(view.phase.cue, "cues").partition(". ")
        return own(f"sky.{view.phase.sky}", first.removesuffix(".")), rest

    def deadline(self, view: View) -> str:
        clock = view.clock
        if clock is None:
            return ""
        if clock.deadline is None:
            return own("clock.paused")
        kind = "clock.ends-at" if self.guide.by_post else "clock.ends"
        return own(kind, moment(clock.deadline), moment(clock.deadline, "f"))
