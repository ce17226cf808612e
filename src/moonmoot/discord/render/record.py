"""Parts of a game's timeline: search results, and a catch-up."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from moonmoot.discord.render.messages import clip
from moonmoot.discord.render.private import channel_label
from moonmoot.discord.render.tallies import tally_text
from moonmoot.discord.render.text import GameText, escape, lines, paragraphs, phrase, timestamp
from moonmoot.engine.view import View
from moonmoot.protocol.catch_up import CatchUp
from moonmoot.protocol.posts import Entry
from moonmoot.rooms.state.tallies import is_of_a_vote
from moonmoot.text.markup import plain_text

Links: TypeAlias = Mapping[tuple[str, int], str]
"""The address of the Discord message of an entry, by the entry's channel and index."""

LONGEST_EXCERPT = 120
MOST_SHOWN = 10
"""How many entries each list of a catch-up shows."""

_TABLES = {"dawn": "cues", "dusk": "cues", "cue": "cues", "substitution": "notices"}


def excerpt(text: str, sought: Sequence[str] = ()) -> str:
    """A post's words in one line, from near the first that was sought. It gives away no spoiler."""
    hidden = phrase("record.spoiler")
    words = plain_text(text, quotes=bool(sought), for_spoilers=hidden) or plain_text(
        text, for_spoilers=hidden
    )
    words = " ".join(words.split())
    first = min((at for word in sought if (at := words.lower().find(word.lower())) >= 0), default=0)
    start = words.rfind(" ", 0, first - LONGEST_EXCERPT // 4) + 1 if first > LONGEST_EXCERPT // 2 else 0
    return escape("…" * bool(start) + clip(words[start:], LONGEST_EXCERPT))


def entry_text(view: View, entry: Entry, sought: Sequence[str] = ()) -> str:
    """Everybody goes by the name that they had at that moment."""
    words, name = GameText(view, entry.names), escape(entry.name) or phrase("posts.unnamed")
    if entry.kind == "vote":
        return (
            phrase("record.voted", name, words.who(entry.choice))
            if entry.choice
            else phrase("tally.unvoted", name)
        )
    if entry.fact and entry.kind == "hint":
        return phrase("record.hint", excerpt(entry.fact[1], sought))
    if entry.fact:
        return words.say(entry.fact, _TABLES.get(entry.kind, "facts"))
    assert entry.post
    if entry.post.notice:
        return words.say(entry.post.notice, "notices")
    said = phrase("record.hidden") if entry.post.hidden else excerpt(entry.post.text, sought)
    return phrase("record.post", name, said)


def entry_row(view: View, entry: Entry, links: Links, sought: Sequence[str] = ()) -> str:
    where = escape(channel_label(view, entry.channel))
    if link := links.get((entry.channel, entry.index)):
        where = f"[{where}](<{link}>)"
    return phrase("record.row", where, timestamp(entry.at), entry_text(view, entry, sought))


def shown_mentions(summary: CatchUp) -> list[Entry]:
    new = [it.entry for it in (*summary.mentions, *summary.secret.mentions) if it.new and not it.read]
    return sorted(new, key=lambda entry: entry.at)[-MOST_SHOWN:]


def catch_up(view: View, summary: CatchUp, links: Links) -> str:
    """What must be done comes first, since a long summary takes several messages."""
    news = [it for it in summary.news if it.kind not in ("dawn", "dusk")]
    deaths = [it for it in news if it.kind == "death"]
    latest = [it for it in news if it in deaths or it in news[-MOST_SHOWN:]]

    def section(key: str, rows: list[str], more: bool = False) -> str:
        return lines(phrase(f"catch-up.{key}"), phrase("catch-up.more") * more, *rows) if rows else ""

    def items(entries: list[Entry]) -> list[str]:
        return [phrase("item", entry_text(view, it)) for it in entries]

    head = lines(
        phrase("catch-up.title"),
        phrase("catch-up.posts", summary.posts, timestamp(summary.since.at)),
        GameText(view).deadline(view) if not view.ending else "",
        phrase("catch-up.no-vote") * summary.awaits_vote,
        phrase("catch-up.no-order") * summary.secret.awaits_order,
    )
    return paragraphs(
        head,
        section("news", items(latest), summary.more_news or latest != news),
        section("mentions", [entry_row(view, it, links) for it in shown_mentions(summary)]),
        tally_text(view, summary.final_tally) if summary.final_tally else "",
        tally_text(view, summary.tally) if is_of_a_vote(summary.tally) else "",
        section("moves", items(summary.moves[-MOST_SHOWN:]), len(summary.moves) > MOST_SHOWN),
    )
