"""Finds a vote in a post, in the forms that forum players type."""

from collections.abc import Mapping
from itertools import islice
from typing import Literal, NamedTuple

import regex
from rapidfuzz import fuzz, process

from moonmoot.engine.facts import Fact, FactKind, NoFields, OnePlayer, Players
from moonmoot.engine.marks import NO_ONE
from moonmoot.text.names import fold

MOST_TRIES = 20
"""At most this many clauses that start like a vote are tried, from the end of the post."""

# What the author of a post is told about a vote in it
TYPED_VOTE = FactKind("typed-vote", OnePlayer, "told")
TYPED_UNVOTE = FactKind("typed-unvote", NoFields, "told")
TYPED_UNCLEAR = FactKind("typed-unclear", Players, "told")
TYPED_TOO_LATE = FactKind("typed-too-late", NoFields, "told")
TYPED_NOT_ALLOWED = FactKind("typed-not-allowed", NoFields, "told")


class TypedVote(NamedTuple):
    kind: Literal["vote", "unvote", "unclear"]
    places: tuple[str, ...] = ()
    """A vote's one target, or for an unclear vote, whoever may have been meant."""

    def fact(self) -> Fact:
        if self.kind == "unclear":
            return TYPED_UNCLEAR(self.places)
        return TYPED_VOTE(*self.places) if self.places else TYPED_UNVOTE()


_QUOTED = regex.compile(
    r"\[quote[^\]]*+\].*?(?:\[/quote\]|\Z)|```.*?(?:```|\Z)|`[^`\n]*+`|~~[^\n]*?~~|^[ \t]*+>[^\n]*+",
    regex.I | regex.S | regex.M,
)
_TAGGED = regex.compile(r"\[(v|vote|uv|unvote)\]([^\[\n]*+)(?:\[/\1\])?", regex.I)
_BOLD = regex.compile(r"(?:\*\*|__|\[b\])([^\n]{1,200}?)(?:\*\*|__|\[/b\])", regex.I)
_BOLD_VERB = regex.compile(r"(\*\*|__)(voto|stimme)\1:", regex.I)
_BBCODE = regex.compile(r"\[/?(?:i|u|color|size)(?:=[^\]]{0,20})?\]", regex.I)
# After a comma, "vote Bo" is usually advice, unless it is spelt out as a vote or follows an unvote.
_CLAUSE = regex.compile(
    r"\n|\s(?=##)|(?<=[.;!?,])\s(?=(?:/?vote|voto|stimme):|/vote|unvote\b)"
    r"|(?<=[.;!?]|\bunvote\b[^\n,]{0,40},)\s(?=vote\b)",
    regex.I,
)
_COMMAND = regex.compile(
    # Spanish and German need the colon: without it, "Stimme zu" means "I agree".
    r"[\s*_]*+(?P<sigil>##|/|!)?\s*+(?P<verb>unvote|retract|vote|(?:voto|stimme)(?=[\s*_]*+:))\b"
    r"[*_]*+\s*+(?P<colon>[:：=])?\s*+(?P<rest>.*)",
    regex.I,
)
_FILLER = regex.compile(r"^(?:(?:for|to|lynch|kill|eliminate|execute|out)\s++)++", regex.I)
_TRIMMED = " \t.,;:!…*_\"'“”()@"
_UNVOTES = frozenset({"unvote", "retract"})
_NOBODY = (
    *("no one", "nobody", "no kill", "no lynch", "no elim", "no elimination", "sleep", "skip"),
    *("nadie", "niemand", "niemanden"),
)


def find_vote(post: str, names: Mapping[str, str]) -> TypedVote | None:
    """The last vote in the post, if it has one. `names` holds the players by their seats."""
    text = _BBCODE.sub("", _QUOTED.sub("\n", post))
    text = _BOLD_VERB.sub(r"\1\2:\1", text)
    text = _BOLD.sub(_set_apart, _TAGGED.sub(_spell_out, text))
    commands = filter(None, map(_COMMAND.match, reversed(_CLAUSE.split(text))))
    for command in islice(commands, MOST_TRIES):
        if vote := _read(command, names):
            return vote
    return None


def _spell_out(tagged: regex.Match[str]) -> str:
    verb = "unvote" if tagged[1].lower().startswith("u") else "vote"
    return f"\n##{verb} {tagged[2]}\n"


def _set_apart(bold: regex.Match[str]) -> str:
    """Puts a vote in bold on a line of its own, apart from the sentence around it."""
    command = _COMMAND.match(bold[1])
    if command is None:
        return bold[1]
    names_nobody_yet = command["verb"].lower() not in _UNVOTES and not command["rest"]
    return f"\n{bold[1]}" + (" " if names_nobody_yet else "\n")


def _read(command: regex.Match[str], names: Mapping[str, str]) -> TypedVote | None:
    rest = command["rest"].strip()[:200]
    deliberate = bool(command["sigil"] or command["colon"])
    if rest.endswith("?") and not deliberate:
        return None
    if command["verb"].lower() in _UNVOTES:
        meant = deliberate or not rest.strip(_TRIMMED) or _named(rest, names, deliberate=False)
        return TypedVote("unvote") if meant else None
    for target in (rest, _FILLER.sub("", rest)):
        if places := _named(target, names, deliberate=deliberate):
            return TypedVote("vote" if len(places) == 1 else "unclear", places)
    if fold(rest.strip(_TRIMMED)) in _UNVOTES:
        return TypedVote("unvote")
    folded = {seat: fold(name) for seat, name in names.items()}
    near = process.extract(fold(_FILLER.sub("", rest)), folded, scorer=fuzz.ratio, score_cutoff=70, limit=3)
    if near or (deliberate and rest):
        return TypedVote("unclear", tuple(seat for _, _, seat in near))
    return None


def _named(target: str, names: Mapping[str, str], *, deliberate: bool) -> tuple[str, ...]:
    """Whom the text names. It may begin with a whole name, or else be one word of a name or its start."""
    whole = {fold(words): NO_ONE for words in _NOBODY} | {fold(name): seat for seat, name in names.items()}
    ends = [found.start() for found in regex.finditer(r"(?<=\S)(?=\W|$)", target)]
    for end in reversed(ends):
        for typed in (target[:end], target[:end].lstrip(_TRIMMED)):
            if place := whole.get(fold(typed)):
                return (place,)
    typed = fold(target.strip(_TRIMMED))
    if len(typed) < (1 if deliberate else 3):
        return ()
    words = {seat: [fold(name), *map(fold, name.split())] for seat, name in names.items()}
    exact = tuple(seat for seat in names if typed in words[seat])
    return exact or tuple(seat for seat in names if any(word.startswith(typed) for word in words[seat]))
