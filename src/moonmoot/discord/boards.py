"""The public messages that are kept current: the sign-up sheet, each phase, and the tally."""

from collections import Counter

from moonmoot.discord.messages import LONGEST_TEXT, Button, Message, Row, Style, handle, lines, paragraphs
from moonmoot.discord.words import Words, moment, own, plain
from moonmoot.engine.guide import Guide, Setting
from moonmoot.engine.marks import DEAD
from moonmoot.engine.view import View
from moonmoot.protocol.messages import MemberView, RoomView
from moonmoot.rules.many_nights.marks import NEEDED
from moonmoot.rules.marks import DECK, READY, VOTE
from moonmoot.rules.one_night.marks import CLAIMS


def played_here(guide: Guide) -> bool:
    """A game in which people walk between houses needs the web's map."""
    return not guide.houses


def button(verb: str, tag: str, *values: object) -> Button:
    style: Style = "primary" if verb in ("join", "vote", "play", "again") else "secondary"
    return Button(own(f"buttons.{verb}"), handle(verb, tag, *values), style)


def sign_up(room: RoomView, tag: str) -> Message:
    words = Words(room)
    guide, host = words.guide, next(member for member in room.members if member.id == room.host)
    title = lines(own("lobby.title", words.title), words.say((f"{guide.id}.pitch",), "games"))
    if not played_here(guide):
        return Message(paragraphs(title, own("lobby.on-the-web", plain(host.name), room.link, room.code)))
    players = [member for member in room.members if member.playing]
    waiting = [member for member in room.members if member.waiting]
    watching = [member for member in room.members if member not in (*players, *waiting, host)]
    role = "moderates" if room.moderating else "plays" if host.playing else "watches"
    people = lines(
        own(f"lobby.host-{role}", plain(host.name)),
        own("lobby.players", len(players), guide.fewest, room.places or guide.most, _listed(players)),
        own("lobby.waiting", _listed(waiting)) if waiting else "",
        own("lobby.watching", _listed(watching)) if watching else "",
    )
    plan = lines(
        _deck(words, room.plan.deck),
        *map(words.say, (*room.plan.notes, *room.plan.warnings)),
        *(own("lobby.problem", words.say(problem, "refusals")) for problem in room.plan.problems),
    )
    dials = " · ".join(_dial(words, dial.option, room.options[dial.option]) for dial in guide.dials)
    door = "lobby.locked" if room.locked else "lobby.password" if room.password else "lobby.open"
    footer = lines(own("small", dials), own("small", own(door, room.link)))
    start = Button(own("buttons.start"), handle("start", tag, room.games), "success")
    row = (button("join", tag), button("watch", tag), button("leave", tag), button("roles", tag), start)
    return Message(paragraphs(title, people, plan, footer), (row,))


def _listed(members: list[MemberView]) -> str:
    return ", ".join(own("lobby.bot", plain(it.name)) if it.bot else plain(it.name) for it in members)


def setting_label(words: Words, option: str, value: Setting) -> str:
    spelt = str(value).lower()
    return words.catalogue.entries.get(f"options.{option}.values.{spelt}", spelt)


def _dial(words: Words, option: str, value: Setting) -> str:
    return own("lobby.dial", words.name("options", option), plain(setting_label(words, option, value)))


def _deck(words: Words, deck: tuple[str, ...]) -> str:
    cards = (own("lobby.copies", count, words.name("roles", role)) for role, count in Counter(deck).items())
    return own("lobby.deck", ", ".join(cards)) if deck else ""


def phase_board(view: View, tag: str, game: int) -> Message:
    """For a phase that has no thread. Its buttons open what is private, to whoever presses them."""
    words = Words(view)
    ready = [seat for seat in view.seats if view.get(READY, seat)]
    table = lines(
        _deck(words, view.get(DECK)) if view.phase.sky != "night" else "",
        *(
            own("board.claims", words.who(at), words.names("roles", it))
            for at, it in view.all(CLAIMS).items()
        ),
        own("board.ready", len(ready), len(view.seats), words.names("who", ready)) if ready else "",
    )
    row: Row = (button("play", tag), button("notebook", tag), button("roles", tag))
    if not words.guide.by_post:
        row = (button("play", tag), button("roles", tag), button("next", tag, game, view.phase.serial))
    return Message(paragraphs(lines(*words.heading(view), words.deadline(view)), table), (row,))


def tally_board(view: View, tag: str, reads: bool) -> Message:
    words, clock = Words(view), view.clock
    early = own("tally.earliest", moment(clock.earliest, "f")) if clock and clock.earliest else ""
    footer = lines(words.deadline(view), early, own("tally.typing-on" if reads else "tally.typing-off"))
    row = (button("vote", tag), button("card", tag), button("notebook", tag), button("roles", tag))
    return Message(paragraphs(tally(view, "tally.title", LONGEST_TEXT - len(footer) - 2), footer), (row,))


def tally(view: View, title: str, longest: int = LONGEST_TEXT) -> str:
    """Leaders first. Where the names are too long for one message, the numbers stand alone."""
    words, votes = Words(view), view.all(VOTE)
    alive = [seat for seat in view.seats if not view.get(DEAD, seat)]
    silent = [seat for seat in alive if seat not in votes]
    head = lines(own(title, view.phase.day), own("tally.needed", len(alive), view.get(NEEDED)))
    counts = Counter(votes.values()).most_common()

    def drawn(named: bool) -> str:
        def after(line: str, seats: list[str]) -> str:
            return own("tally.names", line, ", ".join(map(words.who, seats))) if named else line

        rows = (
            after(own("tally.row", words.who(option), count), [it for it in votes if votes[it] == option])
            for option, count in counts
        )
        rest = after(own("tally.silent", len(silent)), silent) if silent else ""
        return paragraphs(head, lines(*rows) or own("tally.empty"), rest if votes else "")

    return full if len(full := drawn(named=True)) <= longest else drawn(named=False)
