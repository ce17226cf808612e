"""A played script, told in words."""

from collections.abc import Iterator
from itertools import groupby
from typing import TypeAlias

from moonmoot.engine.ending import Ending
from moonmoot.engine.marks import DEAD, ROLE
from moonmoot.engine.match import Match
from moonmoot.scripts.report import told
from moonmoot.text.catalogue import Catalogue

Section: TypeAlias = tuple[str, list[str]]
"""A heading and its lines, as plain text."""


def tell(match: Match, title: str) -> list[Section]:
    return [section for section in _Teller(match).sections(title) if section[1]]


class _Teller:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.state = match.state
        self.catalogue = Catalogue.of(match.state)

    def sections(self, title: str) -> Iterator[Section]:
        state, ending, say = self.state, self.state.ending, self.catalogue.say
        dealt = ending.opening if ending else {}
        table = [self._say("place", *hand) for hand in dealt.items()] or [self._say("unfinished")]
        yield self._say("title", title, state.rules), table
        for chapter, scenes in groupby(ending.story if ending else state.story, lambda scene: scene.chapter):
            yield say(chapter), [say(scene.fact) for scene in scenes]
        yield self._say("announced"), [say(fact) for fact in told(self.match, None)]
        learned = ((seat, told(self.match, seat)) for seat in state.seats)
        yield (
            self._say("learned"),
            [self._say("knows", seat, " ".join(map(say, facts))) for seat, facts in learned if facts],
        )
        yield from self._result(ending) if ending else [self._standing()]

    def _say(self, *fact: str) -> str:
        return self.catalogue.say(fact, "scripts.story")

    def _result(self, ending: Ending) -> Iterator[Section]:
        say = self.catalogue.say
        yield say(ending.headline), [say(reason) for reason in ending.reasons]
        lines = []
        for seat, verdict in ending.verdicts.items():
            kind = ("dead-" if verdict.dead else "") + ("won" if verdict.won else "lost")
            own_reason = "" if verdict.reason in ending.reasons else f" {say(verdict.reason)}"
            lines.append(self._say(kind, seat, verdict.role) + own_reason)
        yield self._say("end"), lines

    def _standing(self) -> Section:
        state = self.state
        return self._say("now"), [
            self._say("dead-place" if state.get(DEAD, place) else "place", place, role)
            for place, role in state.all(ROLE).items()
        ]
