"""How a game ended, and its replay."""

from itertools import groupby

from moonmoot.discord.boards import button
from moonmoot.discord.messages import Message, lines, paragraphs
from moonmoot.discord.words import Words, own
from moonmoot.engine.ending import Ending
from moonmoot.engine.marks import CARD
from moonmoot.engine.view import View


def result(view: View, ending: Ending) -> str:
    words = Words(view)
    rows = []
    for seat, verdict in sorted(ending.verdicts.items(), key=lambda entry: not entry[1].won):
        role = words.name("roles", verdict.role)
        if ending.opening[seat] != verdict.role:
            role = own("end.changed", words.name("roles", ending.opening[seat]), role)
        card = words.name("cards", view.get(CARD, seat)) if words.guide.cards else ""
        about = " · ".join(filter(None, (role, card, words.name("teams", verdict.team))))
        row = own("end.won" if verdict.won else "end.lost", words.who(seat), about)
        rows.append(own("end.dead", row) if verdict.dead else row)
    headline = own("end.headline", words.say(ending.headline))
    return paragraphs(lines(headline, *map(words.say, ending.reasons)), lines(*rows))


def replay(view: View, ending: Ending) -> str:
    words = Words(view)
    return lines(
        *(
            lines(own("end.chapter", words.say(chapter)), *(own("item", words.say(it.fact)) for it in scenes))
            for chapter, scenes in groupby(ending.story, lambda scene: scene.chapter)
        )
    )


def afterwards(site: str, game_id: str, tag: str, game: int) -> Message:
    links = own("end.links", f"{site}/replay/{game_id}", f"{site}/api/replays/{game_id}/export")
    return Message(links, ((button("again", tag, game), button("lobby", tag, game)),))
