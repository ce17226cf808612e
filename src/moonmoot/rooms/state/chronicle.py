"""Turns one step of a game by post, with its posts and its public events, into entries of the timeline."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from moonmoot.engine import events
from moonmoot.engine.channels import PUBLIC_CHANNELS
from moonmoot.engine.events import EVERYBODY, MODERATOR, Addressed, Event
from moonmoot.engine.facts import Fact
from moonmoot.engine.inputs import Input, Move
from moonmoot.engine.marks import HISTORY, REPLACED
from moonmoot.engine.state import State
from moonmoot.protocol.posts import Entry, EntryKind, Tally
from moonmoot.rooms.state import tags
from moonmoot.rooms.state.tallies import is_of_a_vote, is_voting, tally_of
from moonmoot.rooms.state.threads import ANYBODY, FIRST_DAY, AddressedPost
from moonmoot.rules import rules_of
from moonmoot.rules.claims import is_claim
from moonmoot.rules.many_nights import facts
from moonmoot.store.interface import Answering, EntryRow, ThreadKey
from moonmoot.text.catalogue import LANGUAGES, Catalogue
from moonmoot.text.markup import as_html, plain_text
from moonmoot.text.names import names_by_seat
from moonmoot.text.search import words_in

SUBSTITUTED = "substituted"

_TABLES = {"substitution": "notices", "cue": "cues"}
_encode = msgspec.json.Encoder().encode


class AddressedEntry(NamedTuple):
    thread: ThreadKey
    entry: Entry
    tally: Tally | None = None
    """The tally from this entry on, if it has changed."""


class Happening(NamedTuple):
    """One step of a game."""

    at: int
    given: Input | None
    events: Sequence[Addressed]
    posts: Sequence[AddressedPost]
    was_day: bool | None
    """Whether it was day before the step. None at the deal."""
    state: State
    """The state after the step."""


def chronicle(
    game: str, step: Happening, lengths: Mapping[ThreadKey, int], tally: Tally | None
) -> list[AddressedEntry]:
    """The step's entries, numbered on from the threads' `lengths`. `tally` is the one before the step."""
    public = [it.event for it in step.events if it.to == EVERYBODY]
    thread = ThreadKey(game, ANYBODY, (FIRST_DAY, *step.state.get(PUBLIC_CHANNELS))[-1])
    names, mover = names_by_seat(step.state), step.given.seat if isinstance(step.given, Move) else None
    # A vote is typed in a post, so the mover's post comes before what it caused. Any other post is an effect.
    causes = [it for it in step.posts if mover and it.post.seat == mover and it.thread.reader == ANYBODY]
    effects = [it for it in step.posts if it not in causes] if causes else list(step.posts)
    drafts = [_of_post(step, it, names) for it in causes]
    for entry in _of_events(step, public, thread.channel, names):
        if entry.kind == "vote" and causes and entry.seat == mover:
            entry = replace(entry, typed_in=causes[-1].post.number)
        elif entry.kind == "substitution" and (notice := next(filter(_tells_substitution, effects), None)):
            effects.remove(notice)
            entry = replace(entry, post=notice.post)
        drafts.append(AddressedEntry(thread, entry))
    drafts += (_of_post(step, it, names) for it in effects)

    day = _day_of(thread.channel, step.state)
    new_tally, next_tally = _tallies_after(step, public, tally, day) if public else (tally, tally)
    entries, counts = [], dict[ThreadKey, int]()
    for key, entry, _ in drafts:
        counts[key] = counts.get(key, lengths.get(key, 0)) + 1
        new_tally = next_tally if entry.kind == "cue" else new_tally
        carries = key.reader == ANYBODY and new_tally != tally
        entries.append(AddressedEntry(key, replace(entry, index=counts[key]), new_tally if carries else None))
        tally = new_tally if carries else tally
    return entries


def as_entry_rows(entries: Iterable[AddressedEntry], state: State) -> list[EntryRow]:
    """The stored form. A private post's copies share their text, so its words are found once."""
    rows, known = [], dict[str, list[str]]()
    for thread, entry, tally in entries:
        post, answer = entry.post, None
        if post and not post.notice:
            if post.text not in known:
                known[post.text] = words_in(plain_text(post.text))
            words = known[post.text]
            if post.reply:
                answer = Answering(
                    post.reply.channel, post.reply.number, post.seat or "", tags.addressed_to("")
                )
        else:
            words = words_in(" ".join(_indexed_texts(entry, state)))
        rows.append(
            EntryRow(
                thread,
                entry.index,
                post.number if post else None,
                _encode(replace(entry, post=None)),
                _encode(tally) if tally else None,
                " ".join((*tags.of_entry(entry), *words)),
                answer,
            )
        )
    return rows


def _of_post(step: Happening, addressed: AddressedPost, names: Mapping[str, str]) -> AddressedEntry:
    thread, post = addressed
    day = _day_of(post.channel, step.state) if thread.reader == ANYBODY else step.state.phase.day
    kind: EntryKind = "notice" if post.notice else "post"
    # If the post asked who was meant, the answer may name anybody.
    asks = post.echo and not step.events
    named = dict(names) if asks else _named(names, (*post.mentions, *(post.echo or ())))
    return AddressedEntry(
        thread, Entry(post.channel, 0, post.at, day, kind, post.seat, post.name, named, post)
    )


def _of_events(step: Happening, public: list[Event], channel: str, names: dict[str, str]) -> Iterator[Entry]:
    day, is_day = _day_of(channel, step.state), step.was_day

    def entry(kind: EntryKind, seat: str | None, fact: Fact | None, choice: str | None = None) -> Entry:
        named = _named(names, (choice or "", *(fact or ())))
        name = names.get(seat or "", "")
        return Entry(channel, 0, step.at, day, kind, seat, name, named, fact=fact, choice=choice)

    for event in public:
        match event:
            case events.Told(None, fact) if is_claim(fact[0]):
                yield entry("claim", fact[1], fact)
            case events.Told(None, fact) if fact[0] in (facts.HINT.name, facts.STORY.name):
                yield replace(entry("hint", MODERATOR, fact), html=as_html(fact[1]))
            case events.Told(None, fact) if fact[0].startswith(facts.DIED.name):
                yield entry("death", fact[1], fact)
            case events.Told(None, fact):
                yield entry("news", None, fact)
            case events.Marked(HISTORY.name, _, (_, _, voter, choice)):
                yield entry("vote", voter, None, choice)
            case events.Marked(REPLACED.name, seat, str(leaver)):
                yield entry("substitution", seat, (SUBSTITUTED, names[seat], leaver))
            case events.Opened(phase) if is_day != (phase.sky == "day"):
                is_day = phase.sky == "day"
                yield entry("dawn" if is_day else "dusk", None, phase.cue)
            case events.Opened(phase) if is_day:
                yield entry("cue", None, phase.cue)
            case events.Ended(ending):
                yield entry("news", None, ending.headline)


def _tallies_after(
    step: Happening, public: list[Event], before: Tally | None, day: int
) -> tuple[Tally, Tally]:
    """The tally after the step, and the one from its `cue` on. They differ if a vote follows a vote."""
    state = step.state
    if before is None or before.day != day or not is_of_a_vote(before):
        return (current := tally_of(state, day)), current
    votes = dict(before.votes)
    for event in public:
        match event:
            case events.Marked(HISTORY.name, _, (_, _, voter, choice)):
                votes.pop(voter, None)
                votes[voter] = choice
    standing = [(voter, choice) for voter, choice in votes.items() if choice]
    if not (before.closed or any(isinstance(it, events.Opened | events.Ended) for it in public)):
        return (current := tally_of(state, day, standing)), current
    # Whoever was voted out was alive for the count.
    final = before if before.closed else replace(before, votes=standing, closed=True, secret=False)
    return final, tally_of(state, day) if is_voting(state) else final


def _indexed_texts(entry: Entry, state: State) -> Iterator[str]:
    """What an entry that isn't a post says. A sentence is indexed in every language."""
    if entry.kind == "vote":
        yield from (entry.name, *entry.names.values())
    elif entry.fact and entry.kind == "hint":
        yield plain_text(entry.fact[1])
    elif entry.fact:
        rules, table = rules_of(state), _TABLES.get(entry.kind, "facts")
        # Anybody can claim any role, so a search must not find a claim by a role's secret name.
        wording = rules.wording(rules.read_options(state.options)) if entry.kind == "claim" else state.wording
        for language in LANGUAGES:
            with suppress(LookupError):  # a sentence that is missing must not cost the move
                yield Catalogue(rules.texts, entry.names, language, wording).say(entry.fact, table)


def _tells_substitution(addressed: AddressedPost) -> bool:
    return (addressed.post.notice or ())[:1] == (SUBSTITUTED,)


def _named(names: Mapping[str, str], values: Iterable[str]) -> dict[str, str]:
    return {value: names[value] for value in values if value in names}


def _day_of(channel: str, state: State) -> int:
    number = channel.rpartition("-")[2]
    return int(number) if number.isdecimal() else state.phase.day
