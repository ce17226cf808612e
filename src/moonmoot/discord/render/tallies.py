"""A count of votes as text: for the message that is kept up to date, for a reply, and to copy to a forum."""

import re
from collections.abc import Callable
from typing import Literal, TypeAlias

from msgspec.structs import replace

from moonmoot.discord.render.messages import LONGEST_TEXT, MessageBody
from moonmoot.discord.render.text import GameText, escape, lines, paragraphs, phrase
from moonmoot.engine.view import View
from moonmoot.protocol.posts import Tally
from moonmoot.rooms.state.tallies import not_voting, standings, tally_of
from moonmoot.rules.marks import VOTE

Markup: TypeAlias = Literal["bbcode", "markdown"]

_MARKDOWN = re.compile(r"[\\`*_~|<>\[\]#&]")
_FENCE = "```"


def _title(words: GameText, tally: Tally) -> str:
    key = "record.final-tally" if tally.closed else "record.tally"
    if tally.poll:
        return phrase(f"{key}-of", words.label("polls", tally.poll), tally.day)
    return phrase(key, tally.day)


def _rules(words: GameText, tally: Tally, safe: Callable[[str], str] = escape) -> str:
    """What it takes to win the vote, and whose ballot doesn't count as one."""
    key = "tally.needed-votes" if tally.weights else "tally.needed"
    needed = phrase(key, len(tally.living), tally.needed) if tally.needed else phrase("tally.most")
    weights = (
        phrase("tally.weight" if weight else "tally.no-ballot", safe(words.label("who", seat)), weight)
        for seat, weight in tally.weights.items()
    )
    return " ".join((needed, *weights))


def current_tally(view: View, *, final: bool = False, longest: int = LONGEST_TEXT) -> str:
    """The votes, leaders first. The voters' names are left out if they make the text too long."""
    words = GameText(view)
    tally = replace(tally_of(view, view.phase.day, view.all(VOTE).items()), closed=final)
    head = lines(phrase("tally.title", _title(words, tally)), _rules(words, tally))
    empty = phrase("tally.secret" if tally.secret and not final else "tally.empty")
    silent = not_voting(tally)

    def render(with_names: bool) -> str:
        def row(line: str, seats: list[str]) -> str:
            return phrase("tally.names", line, ", ".join(map(words.who, seats))) if with_names else line

        rows = (
            row(phrase("tally.row", words.who(it.choice), it.votes), it.voters) for it in standings(tally)
        )
        rest = row(phrase("tally.silent", len(silent)), silent) if silent and tally.votes else ""
        return paragraphs(head, lines(*rows) or empty, rest)

    return full if len(full := render(with_names=True)) <= longest else render(with_names=False)


def _tally_lines(view: View, tally: Tally, safe: Callable[[str], str], bold: str) -> list[str]:
    words = GameText(view, tally.names)

    def row(title: str, seats: list[str]) -> str:
        return phrase(
            "tally.names", bold.format(title), ", ".join(safe(words.label("who", it)) for it in seats)
        )

    rows = [row(f"{safe(words.label('who', it.choice))} ({it.votes})", it.voters) for it in standings(tally)]
    silent = not_voting(tally)
    return [
        bold.format(_title(words, tally)),
        *(rows or [phrase("tally.secret" if tally.secret else "tally.empty")]),
        *([row(phrase("tally.silent", len(silent)), silent)] if silent and rows else []),
        _rules(words, tally, safe),
    ]


def tally_text(view: View, tally: Tally) -> str:
    return lines(*_tally_lines(view, tally, escape, "**{}**"))


def tally_to_copy(view: View, tally: Tally, markup: Markup) -> list[MessageBody]:
    """In blocks of code, which Discord shows as they are. No name can become a tag where it is pasted."""
    if markup == "bbcode":
        rows = _tally_lines(view, tally, lambda name: name.replace("[", "[\u200b"), "[b]{}[/b]")
    else:
        first, *middle, last = _tally_lines(view, tally, lambda it: _MARKDOWN.sub(r"\\\g<0>", it), "**{}**")
        rows = [first, "", *(f"- {row}" for row in middle), "", last]
    blocks = [""]
    for row in rows:
        safe = re.sub(r"@|`(?=`)", "\\g<0>\u200b", row)
        if len(blocks[-1]) + len(safe) + 2 * len(_FENCE) + 2 > LONGEST_TEXT:
            blocks.append("")
        blocks[-1] += f"{safe}\n"
    return [MessageBody(f"{_FENCE}\n{block}{_FENCE}") for block in blocks]
