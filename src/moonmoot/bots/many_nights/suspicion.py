"""The odds that each player is a foe of the Town, and the kinds of evidence that every game has.

Every factor is a likelihood ratio: how much likelier the thing seen is from a foe than from a friend.
"""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from moonmoot.bots.many_nights.record import FOES, Check, SeatRecord
from moonmoot.bots.many_nights.results import own_checks
from moonmoot.rules.facts import SAY_SUSPECT, SAY_TRUST
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.players import TOWN, WOLVES
from moonmoot.rules.many_nights.role import AbilityKind

Chances: TypeAlias = dict[str, float]

CAUGHT_OUT = 60.0
"""The factor for a claim that has been proved false."""
_VOTED_FOR_A_WOLF, _SPARED_A_WOLF, _VOTED_FOR_A_FRIEND, _A_WOLF_VOTED_FOR = 0.55, 1.3, 1.15, 0.6
_FOUND_A_WOLF, _CLEARED_A_FRIEND = 0.15, 0.85
_AT_THE_SCENE = 9.0
_HEARSAY = 1.12


class Suspicion:
    def __init__(self, record: SeatRecord, known: dict[str, bool], foes: float) -> None:
        """`known` says who of the living is certainly a foe or not, and `foes` is how many foes live."""
        self.record, self.known = record, known
        self.odds = {seat: 1.0 for seat in record.living if seat not in known}
        self.foes = min(max(0.3, foes - sum(known.values())), 0.8 * len(self.odds))
        self.usual = self.foes / (len(self.odds) - self.foes) if self.odds else 1
        """The odds on somebody of whom nothing is known."""
        self.teams = dict(record.shown_teams)
        self.teams.update((seat, TOWN) for seat, is_foe in known.items() if not is_foe)

    def scale(self, seat: str, factor: float) -> None:
        if seat in self.odds:
            self.odds[seat] *= factor

    def chances(self) -> Chances:
        return _share_out(self.odds, self.foes) | {seat: float(foe) for seat, foe in self.known.items()}

    def honesty(self, seat: str) -> float:
        if seat in self.odds:
            return 1 / (1 + self.odds[seat] * self.usual)
        return 0.8 if seat not in self.teams else float(self.teams[seat] == TOWN)

    def weigh_votes(self) -> None:
        """Wolves are slow to vote for each other."""
        for (day, _), box in self.record.ballots().items():
            if day == self.record.day and self.record.view.phase.sky == "day":
                continue
            chosen = [choice for choice in box.values() if self.teams.get(choice) == WOLVES]
            for voter, choice in box.items():
                team = self.teams.get(choice)
                if self.teams.get(voter) == WOLVES:
                    self.scale(choice, _A_WOLF_VOTED_FOR)
                elif team == WOLVES:
                    self.scale(voter, _VOTED_FOR_A_WOLF)
                elif len(chosen) > 1:
                    self.scale(voter, _SPARED_A_WOLF)
                elif team == TOWN:
                    self.scale(voter, _VOTED_FOR_A_FRIEND)

    def weigh_opinions(self) -> None:
        """Each speaker's latest opinion counts a little, however often it is repeated."""
        for kind, factor in ((SAY_SUSPECT, _HEARSAY), (SAY_TRUST, _HEARSAY**-2)):
            for speaker, seat in {it.speaker: it.targets[0] for it in self.record.claims(kind.name)}.items():
                if speaker != self.record.me:
                    self.scale(seat, factor ** self.honesty(speaker))

    def weigh_record(self, checks: Iterable[Check], guilty: Collection[str], false_alarm: float) -> None:
        """Judge speakers by the checks that have since been proved right or wrong."""
        for speaker, target, said_guilty in checks:
            if target in self.teams:
                is_guilty = self.teams[target] in guilty
                right = _FOUND_A_WOLF if is_guilty else _CLEARED_A_FRIEND
                wrong = false_alarm if said_guilty else CAUGHT_OUT
                self.scale(speaker, right if said_guilty == is_guilty else wrong)

    def weigh_claimants(self, claimants: list[str], room: int, credit: float) -> None:
        """Weigh those who claim a role that at most `room` of the living can hold."""
        room -= sum(self.known.get(seat) is False for seat in claimants)
        open_ = {seat: self.odds[seat] for seat in claimants if seat in self.odds}
        if len(open_) <= room or room <= 0:
            for seat in open_:
                self.scale(seat, credit if room > 0 else CAUGHT_OUT)
            return
        for seat, chance in _share_out(open_, len(open_) - room).items():
            self.odds[seat] = chance / (1 - chance) / self.usual

    def weigh_checks(self, missed: float) -> None:
        """A check counts as far as its speaker is believed. `missed` is the share of foes who pass one."""
        checks = (it for it in self.record.checks if it.speaker != self.record.me or self.record.pack)
        heard = [(check, self.honesty(check.speaker)) for check in checks]
        for (_, target, guilty), honesty in heard:
            doubt = 1.02 - honesty
            self.scale(target, (honesty + 0.1) / (0.4 * doubt) if guilty else honesty * missed + doubt)

    def weigh_visits(self, excused: Collection[AbilityKind]) -> None:
        """Whoever visited a victim may be the killer, unless they claim one of the `excused` abilities."""
        record = self.record
        for claim in dict.fromkeys(record.claims(facts.SAY_VISIT.name)):
            _, visitor, host = claim.read(facts.SAY_VISIT)
            if record.died_before(claim, host) and not record.can(record.roles.get(visitor), *excused):
                self.scale(visitor, 1 + _AT_THE_SCENE * self.honesty(claim.speaker))
        for kind, factor in ((facts.SAY_STAYED, 0.75), (facts.SAY_MOTION, 1.1)):
            for seat in {it.player for it in record.said(kind)}:
                self.scale(seat, factor)

    def weigh_own_results(self, missed: float, caught: float) -> None:
        """`missed` and `caught` are the factors for passing and for failing the seat's own check."""
        record = self.record
        for seat, guilty in own_checks(record):
            self.scale(seat, caught if guilty else missed)
        for _, (seat, team) in record.told(facts.GREETED):
            self.scale(seat, 1000 if team in FOES else 0.02)
        for night, watched in record.told(facts.VISITORS):
            for visitor in watched.others if record.killed.get(watched.player) == night else ():
                self.scale(visitor, 40 / len(watched.others) ** 2)
        for night, (seat, host) in record.told(facts.VISITED):
            self.scale(seat, 0.7 if host is None else 10 if record.killed.get(host) == night else 1)
        for _, motion in record.told(facts.MOTION):
            self.scale(motion.player, 1.1 if motion.moved == "yes" else 0.7)


def _share_out(odds: dict[str, float], foes: float) -> Chances:
    """Turn odds into chances that add up to about this many foes."""
    scale = foes / (sum(odds.values()) or 1)
    for _ in range(5):
        scale *= foes / (sum([scale * it / (1 + scale * it) for it in odds.values()]) or 1)
    return {seat: min(0.999, scale * it / (1 + scale * it)) for seat, it in odds.items()}
