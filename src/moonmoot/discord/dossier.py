"""What one player knows, in words: their card, their results, their notebook and their private posts."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from moonmoot.discord.messages import lines, paragraphs
from moonmoot.discord.words import Words, own, plain, quoted
from moonmoot.engine.events import MODERATOR, Told
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.engine.view import View
from moonmoot.protocol.messages import Post
from moonmoot.rooms.posts.permissions import LINE
from moonmoot.rules import aids_for
from moonmoot.rules.marks import DEALT, DECK


def secrets(view: View) -> list[Told]:
    """All that this viewer has been told in private. A moderator is told everybody's."""
    return [told for told in view.journal if told.seat]


def role_card(view: View) -> str:
    """The role that the player has been shown, with what it does."""
    words, seat = Words(view), view.seat or ""
    role = view.get(DEALT, seat) or view.get(ROLE, seat)
    if not role or view.get(DEAD, seat):
        return ""
    power, wins = (words.say((f"{role}.{part}",), "roles") for part in ("power", "wins"))
    # Where a role can be on any team, the catalogue's line on winning may not be this player's.
    return lines(own("card.role", words.name("roles", role)), power, "" if words.guide.cards else wins)


def findings(view: View, told: Iterable[Told]) -> str:
    words = Words(view)

    def heading(it: Told) -> str:
        if not words.guide.by_post:
            return own("card.learned")
        return own("card.day" if it.phase == "day" else "card.night", it.day) if it.phase else ""

    def sentence(it: Told) -> str:
        said = words.say(it.fact)
        return own("card.told", words.who(it.seat), said) if it.seat and view.seat == MODERATOR else said

    return lines(
        *(lines(title, *(own("item", sentence(it)) for it in run)) for title, run in groupby(told, heading))
    )


def dossier(view: View) -> str:
    return lines(own("card.title", Words(view).title), role_card(view), findings(view, secrets(view)))


def notebook(view: View, notes: Sequence[Post]) -> str:
    words = Words(view)
    grids = [_grid(words, *checklist) for checklist in aids_for(view.rules).checklists(view)]
    written = lines(own("notebook.notes"), *map(quoted, notes)) if notes else own("notebook.no-notes")
    return paragraphs(lines(own("notebook.title"), findings(view, secrets(view))), *grids, written)


def _grid(words: Words, table: str, entries: list[str], crossed: set[str]) -> str:
    left = [words.name(table, entry) for entry in entries if entry not in crossed]
    out = [own("notebook.crossed", words.name(table, entry)) for entry in entries if entry in crossed]
    return lines(own(f"notebook.{table}", len(left), len(entries)), ", ".join(left), ", ".join(out))


def cheat_sheet(words: Words, view: View | None, deck: Sequence[str]) -> str:
    in_play = set(view.get(DECK) if view else deck)
    open_teams = {wildcard.team for wildcard in words.guide.wildcards if wildcard.id in in_play}
    roles = [it.id for it in words.guide.roles if not in_play or it.id in in_play or it.team in open_teams]
    entries = (
        own("roles.entry", words.name("roles", it), words.say((f"{it}.power",), "roles")) for it in roles
    )
    return lines(own("roles.title", words.title), *entries)


def channel_label(view: View, channel: str) -> str:
    words, caller = Words(view), channel.removeprefix(LINE)
    if not channel.startswith(LINE):
        return words.channel(channel)
    return own("posts.own-line") if caller == view.seat else own("posts.line", words.label("who", caller))


def relayed(view: View, post: Post) -> str:
    name = plain(post.name) or own("posts.unnamed")
    return lines(own("posts.private", name, plain(channel_label(view, post.channel))), quoted(post))
