"""Finds a vote in a post, in the forms that forum players type. When in doubt, its author is asked."""

from collections.abc import Mapping
from itertools import islice
from typing import Literal, NamedTuple

import regex

from moonmoot.engine.facts import Fact, FactKind, NoFields, OnePlayer, Players
from moonmoot.engine.marks import NO_ONE
from moonmoot.text import vote_words as words
from moonmoot.text.names import fold
from moonmoot.text.roster import NameMatch, Roster
from moonmoot.text.structure import Span, in_lines, spans_of

MOST_TRIES = 20
"""At most this many phrases that look like a vote are tried, from the end of the post."""
UNVOTE = "unvote"
"""The answer to a question that withdraws the vote."""

# What is shown under a post
TYPED_VOTE = FactKind("typed-vote", OnePlayer, "told")
TYPED_UNVOTE = FactKind("typed-unvote", NoFields, "told")
TYPED_UNCLEAR = FactKind("typed-unclear", Players, "told")
TYPED_UNSURE = FactKind("typed-unsure", OnePlayer, "told")
TYPED_UNSURE_UNVOTE = FactKind("typed-unsure-unvote", NoFields, "told")
TYPED_WOULD_END = FactKind("typed-would-end", OnePlayer, "told")
TYPED_DISMISSED = FactKind("typed-dismissed", NoFields, "told")
TYPED_TOO_LATE = FactKind("typed-too-late", NoFields, "told")
TYPED_NOT_ALLOWED = FactKind("typed-not-allowed", NoFields, "told")
TYPED_SECRET = FactKind("typed-secret", NoFields, "told")
TYPED_BUTTON_ONLY = FactKind("typed-button-only", NoFields, "told")


def offered(echo: Fact) -> tuple[str, ...] | None:
    """The answers to offer, if this outcome is a question. With none, anybody on the ballot may be meant."""
    if echo[0] == TYPED_UNSURE_UNVOTE.name:
        return (UNVOTE,)
    return echo[1:] if echo[0] in (TYPED_UNCLEAR.name, TYPED_UNSURE.name, TYPED_WOULD_END.name) else None


class TypedVote(NamedTuple):
    kind: Literal["vote", "unvote", "unclear"]
    places: tuple[str, ...] = ()
    """A vote's one target, or for an unclear vote, whoever may have been meant."""
    sure: bool = True
    """False if the words may only be talk about voting."""
    marked: bool = False
    """It is in bold, in a tag, or after a sign such as `##`."""
    exact: bool = False
    """It is `Vote:` and a whole name, with nothing else on the line."""
    bare: bool = False
    """It isn't marked, and has no colon."""
    withdrawn_from: tuple[str, ...] = ()
    """Whom a withdrawal names, if anybody."""

    def fact(self) -> Fact:
        if self.kind == "unclear":
            return TYPED_UNCLEAR(self.places)
        if self.kind == "unvote":
            return TYPED_UNVOTE() if self.sure else TYPED_UNSURE_UNVOTE()
        return (TYPED_VOTE if self.sure else TYPED_UNSURE)(*self.places)


# Each letter of a post's own words has one of these styles.
_PLAIN, _BOLD, _TAGGED, _DOUBTFUL, _SHOWN = "pbtds"
_CONTEXT = 200
_MOST_VERBS = 150
_SEPARATOR = regex.compile(r"[^\S\n]*(?P<mark>[:：=;]+|-*>|=>|→|[-–—]+(?=\s))?[^\S\n]*")
_DECORATION = regex.compile(r"""[\s"'“”„«»‘’(\[<*_@.:]*""")
_SENTENCE_END = regex.compile(r"[.!?]\s|[.!?]$|\n")
_LEFTOVER_TAG = regex.compile(r"\[/?(?:[biu]|color|size)(?:=[^\]]{0,20})?\]", regex.IGNORECASE)
_OPEN_QUOTATION = regex.compile(r"""(?:(?<!\w)["“„«»](?!\s)[^"“”„«»]*|(?<![\w.,!?])['‘](?:\w[^'’]*)?)\Z""")
_CLOSING_QUOTATION = regex.compile(r"""["“”«»]|['’](?!\w)""")
_POSSESSIVE = regex.compile(r"(?:['’]s)? (?:slot|replacement|sub)\b", regex.IGNORECASE)
_QUESTION = regex.compile(r"[^.!,(\n]*\?")
_MORE_WORDS = regex.compile(r"[^\S\n]*[\p{L}\p{N}]|['’]s\b")
_LETTER = regex.compile(r"[\p{L}\p{N}]")


def find_vote(post: str, players: Roster | Mapping[str, str]) -> TypedVote | None:
    """The vote that the post ends on, if it has one. `players` may be just their names, by seat."""
    roster = players if isinstance(players, Roster) else Roster(players)
    text, styles = _own_words(spans_of(post))
    verbs = list(words.VERB.finditer(text))
    phrases = (_Phrase(text, styles, verb) for verb in reversed(verbs[-_MOST_VERBS:]))
    tried = list(islice((it for it in phrases if it.may_be_a_vote), MOST_TRIES + 1))
    found = [vote for phrase in tried[:MOST_TRIES] if (vote := phrase.read(roster))]
    if not found and (len(tried) > MOST_TRIES or len(verbs) > _MOST_VERBS):
        return TypedVote("unclear", sure=False)  # what wasn't read may hold a vote
    return _last_word(found) if found else None


def _last_word(found: list[TypedVote]) -> TypedVote:
    """Chooses among a post's votes, which are given from last to first."""
    last, *earlier = found
    firm = next((it for it in earlier if it.sure and it.kind != "unclear"), None)
    if firm and firm.kind == "vote":
        if last.bare and not last.sure and (firm.marked or firm.places == last.places):
            return firm  # loose talk about it, as in "I'm voting Bo because"
        if last.kind == "unvote" and (not last.sure or last.withdrawn_from not in ((), firm.places)):
            return firm._replace(sure=False, exact=False)
    if last.bare and last.kind != "unvote":
        named = tuple(dict.fromkeys(place for it in found if it.kind == "vote" for place in it.places))
        if set(named) - set(last.places):  # as in a list of plans
            return TypedVote(
                "unclear", tuple(dict.fromkeys((*last.places, *named))), sure=last.sure or bool(firm)
            )
    if len({it.places for it in found if it.kind == "vote" and it.sure}) > 2:  # other people's votes
        return last._replace(sure=False, exact=False)
    return last


def _own_words(spans: tuple[Span, ...]) -> tuple[str, str]:
    """The text without its quotations and what is struck out, and the style of each letter."""
    text, styles = [], []
    for gap, span in in_lines(spans):
        shown = _LEFTOVER_TAG.sub("", span.text)
        if span.inside("listing") or (span.inside("quote") and not span.runs_on):
            shown, style = "\n", _PLAIN
        elif span.inside("struck"):
            shown, style = " ", _PLAIN
        elif span.inside("code"):
            style = _SHOWN
        elif span.doubtful or span.inside("quote", "spoiler", "blur", "link"):
            style = _DOUBTFUL
        else:
            style = _TAGGED if span.inside("vote") else _BOLD if span.inside("bold", "underline") else _PLAIN
        text += [gap, shown]
        styles += [_PLAIN * len(gap), style * len(shown)]
    return "".join(text), "".join(styles)


class _Phrase:
    """One verb of voting, and the words around it."""

    def __init__(self, text: str, styles: str, verb: regex.Match[str]) -> None:
        self.text, self.styles, self.kind = text, styles, verb.lastgroup or ""
        self.start, self.style = verb.start(), styles[verb.end() - 1]
        separator = _SEPARATOR.match(text, verb.end())
        assert separator
        self.end = separator.end()
        # A semicolon is a slip for a colon after "Vote", but ends the clause after "Unvote".
        self.colon = bool(separator["mark"]) and not (self.kind == "unvote" and separator["mark"] == ";")
        self.sigil = bool(verb["sigil"]) and not text[self.start - 1 : self.start].strip(" \n[(")
        self.deliberate = self.colon or self.sigil
        self.marked = self.sigil or self.style in (_BOLD, _TAGGED)
        self.earlier = text[max(0, self.start - _CONTEXT) : self.start]
        self.line = self.earlier.rpartition("\n")[2]
        self.sentence = _SENTENCE_END.split(self.line)[-1]
        self.clause = words.CLAUSE_BREAK.split(self.sentence)[-1]
        self.opens_clause = bool(words.OPENING.fullmatch(self.clause))
        self.own = self.opens_clause or bool(words.SPEAKER.search(self.clause))
        # Before a vote that is spelt out and ends its line, a missing full stop is likelier than a hedge.
        spelt_out = self.marked and self.deliberate and not _LETTER.search(self._after_style(self.end))
        near = " ".join(self.clause.split()[-2:]) if spelt_out else self.clause
        runs_in = words.INFINITIVE.search(self.clause) or not spelt_out
        self.led_in = self.opens_clause or bool(words.INTENT.search(self.clause)) or not runs_in
        heading = self.earlier.removesuffix(self.line).rstrip().rpartition("\n")[2]
        heading = _SENTENCE_END.split(heading)[-1] if heading.endswith(":") else ""
        self.under_hedge = bool(words.HEDGE.search(heading) or words.CONDITION.search(heading))
        reported = spelt_out and words.REPORTING.search(self.clause)
        self.hedged = bool(reported or words.HEDGE.search(near) or words.CONDITION.search(self.sentence))

    @property
    def may_be_a_vote(self) -> bool:
        """A quick test, which most talk about voting fails."""
        if self.style == _SHOWN:
            return False
        if self.kind == "loose_vote" and self.colon and self.hedged:  # as in "Not voting: Bo"
            return False
        if self.kind in ("synonym", "slip"):
            return (self.deliberate or self.marked) and self.opens_clause
        if self.deliberate or self.marked:
            return True
        ends_line = self.kind == "vote" and len(self._line_from(self.end).split()) < 4
        return not self.hedged and (self.own or (ends_line and not words.ARTICLE.search(self.clause)))

    def read(self, roster: Roster) -> TypedVote | None:
        quoted = _OPEN_QUOTATION.search(self.line) and _CLOSING_QUOTATION.search(self._line_from(self.end))
        if quoted and not self.marked:
            return None
        vote = self._withdrawal(roster) if self.kind.endswith("unvote") else self._vote(roster)
        if vote is None:
            return None
        reported = quoted or words.REPORT.search(self.earlier) or self._is_labelled(roster)
        sure = vote.sure and not (reported or self.hedged or self.style == _DOUBTFUL) and self._stands_apart()
        bare = not (self.marked or self.deliberate)
        return vote._replace(sure=sure, marked=self.marked, exact=vote.exact and sure, bare=bare)

    def _is_labelled(self, roster: Roster) -> bool:
        """Whether it follows a post's number or a player's name, as in a list of votes or in "Bo, unvote"."""
        label = self.sentence.strip()
        if words.LABEL.fullmatch(self.line):
            return True
        if not label.endswith((":", "-", "–", "—", *"," * (self.kind == "unvote"))):
            return False
        name = roster.match(label.lstrip("@"))
        return name.sure and not _LETTER.search(label.lstrip("@"), name.end)

    def _stands_apart(self) -> bool:
        """Whether the words before the verb leave it a command."""
        if self.kind == "slip" or (self.kind == "synonym" and not self.deliberate):
            return False
        if self.under_hedge or (self.marked and not self.led_in):
            return False
        if self.kind.startswith("loose"):
            return self.marked and self.own and not self._after_style(self.end).startswith(":")
        if words.ARTICLE.search(self.clause) and _MORE_WORDS.match(self._after_style(self.end)):
            return False
        if self.style == _BOLD:
            bold = self.start - len(self.styles[: self.start].rstrip(_BOLD))
            opens_bold = words.OPENING.fullmatch(
                self.clause[len(self.clause) - min(bold, len(self.clause)) :]
            )
            return bool(opens_bold or self.own)
        if self.deliberate:
            labelled = self.sentence.rstrip().endswith((":", "-", "–", "—"))  # as in "Ann: vote: Bo"
            return self.marked or (self.opens_clause and not labelled)
        # With nothing to mark it, "vote Bo" after other words is as often advice as a vote.
        if self.earlier.removesuffix(self.line).rstrip().endswith(":"):
            return False
        before = self.sentence if self.kind == "unvote" else self.line
        return bool(words.OPENING.fullmatch(before) or words.AFTER_UNVOTE.fullmatch(self.sentence))

    def _withdrawal(self, roster: Roster) -> TypedVote | None:
        name, end = self._name(roster)
        end = end if name.sure else self.end
        tail = self._tail(end)
        if _QUESTION.match(tail) and not self.marked:
            return None
        plain = not _MORE_WORDS.match(tail) or bool(
            words.REASON.match(tail) or words.VERB.match(tail.strip())
        )
        if not (plain or name.sure or self.deliberate or self.marked) and self.text[self.start] in "rR":
            return None  # as in "Retract that claim"
        sure = (plain or self.deliberate or self.marked) and not self._is_qualified(end)
        addressed = tail.lstrip(" ,")
        calls_on = addressed != tail.lstrip() and roster.match(addressed).sure
        advice = calls_on or words.AUDIENCE.match(addressed) or addressed.lower().startswith("now!")
        return TypedVote("unvote", sure=sure and not advice, withdrawn_from=name.places if name.sure else ())

    def _vote(self, roster: Roster) -> TypedVote | None:
        if self.kind == "abstain":
            return TypedVote("vote", (NO_ONE,), sure=self.marked and not self._tail(self.end).strip(" .!"))
        name, end = self._name(roster)
        typed = fold(self.text[self.end : end]).strip("@")
        rest = self._line_from(self.end)
        if fold(rest).strip(".!") == UNVOTE:
            return TypedVote("unvote")
        if not name.places or (typed in words.EVERYDAY_WORDS and not self.deliberate and not name.whole):
            return TypedVote("unclear") if self._names_a_stranger(rest) else None
        tail = self._tail(end)
        if not (self.deliberate or self.marked):
            runs_on = _MORE_WORDS.match(tail) and not words.REASON.match(tail)
            if self._is_qualified(end) or (runs_on and not name.sure):
                return None
        if (joiner := words.ALTERNATIVE.match(tail)) and joiner[0].strip():
            other = roster.match(tail[joiner.end() :], or_no_one=True)
            addressed = joiner[0].strip() == "," and _MORE_WORDS.match(tail, joiner.end() + other.end)
            if other.sure and other.places != name.places and not addressed:
                return TypedVote("unclear", (*name.places, *other.places))
        if not name.sure:
            return TypedVote("unclear", name.places, sure=self.deliberate or self.marked)
        if self.deliberate or self.marked:
            ends = not _MORE_WORDS.match(tail) or bool(words.REASON.match(tail))
            sure = ends or (
                self.deliberate and name.whole and tail[0] == " " and not words.ARGUMENT.match(tail)
            )
        else:
            urges = "?" in tail or ".." in tail or words.AUDIENCE.search(tail)
            sure = not (urges or _LETTER.search(_SENTENCE_END.split(tail)[0]))
        # A name on the next line counts only if it stands alone there.
        sure = sure and not ("\n" in self.text[self.end : end] and _LETTER.search(self._line_from(end)))
        everyday = typed in words.EVERYDAY_WORDS and not self.deliberate
        sure = sure and not everyday and not self._is_qualified(end)
        sure = sure and not (self.style == _BOLD and not self.deliberate and self._is_argued(end))
        alone = not _LETTER.search(self._line_from(end)) and bool(words.OPENING.fullmatch(self.line))
        exact = self.kind == "vote" and self.deliberate and name.whole and alone
        return TypedVote("vote", name.places, sure, exact=exact)

    def _name(self, roster: Roster) -> tuple[NameMatch, int]:
        """The best reading of the name after the verb, and where in the text it ends."""
        start, best = self.end, (NameMatch(), self.end)
        if (self.deliberate or self.marked) and self.kind == "vote" and self.text.startswith("\n", start):
            start += 1
        for _ in range(4):
            found = roster.match(self._line_from(start), or_no_one=True)
            if self.text.startswith("@", start) and found.whole and found.places[1:] == (NO_ONE,):
                found = found._replace(places=found.places[:1], sure=True)  # a player called "Sleep"
            decoration = _DECORATION.match(self._line_from(start))
            skipped = decoration.end() if decoration else 0
            filler = words.FILLER.match(self.text, start + skipped)
            if found.places and (not filler or (found.sure and start + found.end > filler.end())):
                # A name that begins with a filler, such as "for Bo", must not take Bo's votes.
                rival = roster.match(self._line_from(filler.end())) if filler else NameMatch()
                if rival.sure and rival.places != found.places:
                    found = found._replace(places=(*rival.places, *found.places), sure=False)
                return found, start + found.end
            if found.whole:  # a player may be called "Al", or "Kill"
                best = found, start + found.end
            if not (filler or skipped):
                break
            start = filler.end() if filler else start + skipped
        return best

    def _names_a_stranger(self, rest: str) -> bool:
        """Whether this is surely a vote, although its name fits nobody."""
        if self.kind != "vote" or self.hedged or not rest.strip():
            return False
        if self.deliberate:
            return self.marked or self.opens_clause
        first, *more = rest.split() if not self.marked else self._tail(self.end).split() or [""]
        is_word = fold(first).strip(".,:!?") in words.EVERYDAY_WORDS or not _LETTER.search(first)
        alone = not self.line.strip() and not more and first[0].isupper() if not is_word else False
        return not is_word and "?" not in rest[:40] and (alone or (self.marked and len(more) < 3))

    def _line_from(self, start: int) -> str:
        return self.text[start : start + _CONTEXT].partition("\n")[0]

    def _after_style(self, start: int) -> str:
        """What follows the bold or the tag on this line."""
        styles = self.styles[start : start + _CONTEXT]
        return self._line_from(start)[len(styles) - len(styles.lstrip(self.style)) :]

    def _tail(self, start: int) -> str:
        """The rest of the line, or of the bold or the tag if the verb is in one."""
        tail = self._line_from(start)
        if self.style in (_BOLD, _TAGGED) and self.styles[start - 1] == self.style:
            styles = self.styles[start : start + len(tail)]
            tail = tail[: len(styles) - len(styles.lstrip(self.style))]
        possessive = _POSSESSIVE.match(tail)
        return tail[possessive.end() :] if possessive else tail

    def _is_qualified(self, end: int) -> bool:
        """Whether a question mark, a condition or a denial follows."""
        tail, following = self._tail(end), self._line_from(end).lstrip(" ,")
        asks = following.startswith("?") or (_QUESTION.match(tail) and not words.REASON.match(tail))
        return bool(asks or words.CONDITION.match(following) or words.DENIAL.match(following))

    def _is_argued(self, end: int) -> bool:
        """Whether bold words are only part of a sentence that goes on, as in "**Vote Bo** and we lose"."""
        following = self._line_from(end)
        return bool(words.ARGUMENT.match(following) or (self.sentence.strip() and _QUESTION.match(following)))
