"""What everybody in the channel sees: the sign-up sheet, each phase, the tally, and the ending."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from moonmoot.discord.render.messages import LONGEST_TEXT, Button, MessageBody, Style, custom_id
from moonmoot.discord.render.tallies import current_tally
from moonmoot.discord.render.text import GameText, escape, lines, paragraphs, phrase, timestamp
from moonmoot.engine.ending import Ending
from moonmoot.engine.marks import CARD
from moonmoot.engine.view import View
from moonmoot.protocol.room_view import MemberView, RoomView
from moonmoot.rooms.state.tallies import has_secret_ballot
from moonmoot.rules.marks import DECK, READY
from moonmoot.rules.one_night.marks import CLAIMS

_STYLES: dict[str, Style] = dict.fromkeys(("join", "vote", "play", "again"), "primary")


def button(verb: str, tag: str, *values: object, style: Style = "secondary") -> Button:
    return Button(phrase(f"buttons.{verb}"), custom_id(verb, tag, *values), _STYLES.get(verb, style))


def sign_up(room: RoomView, tag: str) -> MessageBody:
    words = GameText(room)
    guide, host = words.guide, next(member for member in room.members if member.id == room.host)
    title = lines(phrase("lobby.title", words.title), words.say((f"{guide.id}.pitch",), "games"))
    if words.rules.needs_screen:
        return MessageBody(paragraphs(title, phrase("lobby.on-the-web", escape(host.name), room.link)))
    players = [member for member in room.members if member.playing]
    waiting = [member for member in room.members if member.waiting]
    watching = [member for member in room.members if member not in (*players, *waiting, host)]
    host_does = "moderates" if room.moderating else "plays" if host.playing else "watches"
    people = lines(
        phrase(f"lobby.host-{host_does}", escape(host.name)),
        phrase("lobby.players", len(players), guide.fewest, room.places or guide.most, _names(players)),
        phrase("lobby.waiting", _names(waiting)) if waiting else "",
        phrase("lobby.watching", _names(watching)) if watching else "",
    )
    plan = lines(
        _preset(words, room),
        role_lists(words, room.plan.deck, room.plan.variants),
        *map(words.say, (*room.plan.notes, *room.plan.warnings)),
        *(phrase("lobby.problem", words.say(problem, "refusals")) for problem in room.plan.problems),
    )
    settings = " · ".join(
        phrase("lobby.dial", words.name("options", key), escape(words.setting_label(key, room.options[key])))
        for key in (dial.option for dial in guide.dials)
    )
    access = "lobby.locked" if room.locked else "lobby.password" if room.password else "lobby.open"
    footer = lines(phrase("small", settings), phrase("small", phrase(access, room.link)))
    row = [button(verb, tag) for verb in ("join", "watch", "leave", "roles")]
    start = button("start", tag, room.games, style="success")
    even_out = [(button("even-out", tag, room.games),)] if room.plan.fairer else []
    return MessageBody(paragraphs(title, people, plan, footer), ((*row, start), *even_out))


def _names(members: list[MemberView]) -> str:
    return ", ".join(phrase("lobby.bot", escape(it.name)) if it.bot else escape(it.name) for it in members)


def _preset(words: GameText, room: RoomView) -> str:
    preset, own_list = room.options.get("preset"), room.options.get("deck") or room.options.get("variants")
    if own_list or preset not in words.guide.preset_terms:
        return ""
    return phrase("lobby.preset", words.name("presets", preset))


def role_lists(words: GameText, deck: Sequence[str], variants: Sequence[Sequence[str]]) -> str:
    if not variants:
        return _deck(words, deck)
    return lines(phrase("lobby.variants", len(variants)), *(_deck(words, it) for it in variants))


def _deck(words: GameText, deck: Sequence[str]) -> str:
    cards = (phrase("lobby.copies", n, words.name("roles", role)) for role, n in Counter(deck).items())
    return phrase("lobby.deck", ", ".join(cards)) if deck else ""


def phase_message(view: View, tag: str, game: int) -> MessageBody:
    """The message for a phase that has no thread. Its buttons give a private reply to whoever presses."""
    words, claims = GameText(view), view.all(CLAIMS)
    ready = [seat for seat in view.seats if view.get(READY, seat)]
    table = lines(
        _deck(words, view.get(DECK)) if view.phase.sky != "night" else "",
        *(phrase("board.claims", words.who(place), words.names("roles", claims[place])) for place in claims),
        phrase("board.ready", len(ready), len(view.seats), words.names("who", ready)) if ready else "",
    )
    row = (button("play", tag), button("notebook", tag), button("roles", tag))
    if not words.rules.pace.long_phases:
        row = (button("play", tag), button("roles", tag), button("next", tag, game, view.phase.serial))
    return MessageBody(paragraphs(lines(*words.heading(view), words.deadline(view)), table), (row,))


def tally_message(view: View, tag: str, reads_messages: bool) -> MessageBody:
    clock, typing = view.clock, view.options.get("typed_votes", "any") if reads_messages else "off"
    footer = lines(
        GameText(view).deadline(view),
        phrase("tally.earliest", timestamp(clock.earliest, "f")) if clock and clock.earliest else "",
        phrase(f"tally.typing-{'secret' if has_secret_ballot(view) else typing}"),
    )
    row = tuple(button(verb, tag) for verb in ("vote", "card", "notebook", "roles"))
    tally = current_tally(view, longest=LONGEST_TEXT - len(footer) - 2)
    return MessageBody(paragraphs(tally, footer), (row,))


def result(view: View, ending: Ending) -> str:
    words = GameText(view)
    rows = []
    for seat, verdict in sorted(ending.verdicts.items(), key=lambda entry: not entry[1].won):
        role = words.name("roles", verdict.role)
        if ending.opening[seat] != verdict.role:
            role = phrase("end.changed", words.name("roles", ending.opening[seat]), role)
        card = words.name("cards", view.get(CARD, seat)) if words.guide.cards else ""
        about = " · ".join(filter(None, (role, card, words.name("teams", verdict.team))))
        row = phrase("end.won" if verdict.won else "end.lost", words.who(seat), about)
        rows.append(phrase("end.dead", row) if verdict.dead else row)
    headline = phrase("end.headline", words.say(ending.headline))
    return paragraphs(lines(headline, *map(words.say, ending.reasons)), lines(*rows))


def replay(words: GameText, ending: Ending) -> str:
    chapters = (
        lines(phrase("end.chapter", words.say(chapter)), *(phrase("item", words.say(it.fact)) for it in run))
        for chapter, run in groupby(ending.story, lambda scene: scene.chapter)
    )
    return lines(*chapters)


def after_game_message(site: str, game_id: str, tag: str, game: int) -> MessageBody:
    links = phrase("end.links", f"{site}/replay/{game_id}", f"{site}/api/replays/{game_id}/export")
    return MessageBody(links, ((button("again", tag, game), button("lobby", tag, game)),))
