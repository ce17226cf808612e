"""Who is a foe, going by the role list, the claims, the votes and the seat's own results."""

from collections import Counter

from moonmoot.bots.many_nights.record import CHECKS
from moonmoot.bots.many_nights.results import own_checks
from moonmoot.bots.many_nights.strategy import Analysis
from moonmoot.bots.many_nights.suspicion import CAUGHT_OUT, Chances, Suspicion
from moonmoot.bots.policy import Belief
from moonmoot.engine.marks import TEAM
from moonmoot.engine.view import View
from moonmoot.rules.facts import SAY_ROLE
from moonmoot.rules.many_nights import facts, marks
from moonmoot.rules.many_nights.day.claims import PROTECTIVE
from moonmoot.rules.many_nights.players import EVIL, LESSER_EVIL, NEUTRAL, TOWN, WOLVES
from moonmoot.rules.many_nights.role import AbilityKind, Passive
from moonmoot.rules.marks import DECK

FOES = (WOLVES, EVIL, LESSER_EVIL)
_UNCHALLENGED, _UNLISTED, _NEUTRAL, _CHANGED_STORY = 0.15, 0.7, 0.8, 5.0


class RoleListAnalysis(Analysis):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.deck, self.own = view.get(DECK), self.rules.roles[self.role]
        self.plain = next((role.id for role in self.rules.roles.values() if role.is_plain), "")
        """The Town role that has no power."""
        self.wants_execution = Passive.WINS_IF_EXECUTED in self.own.passives
        self.is_on_trial = view.get(marks.FLOOR) == self.me
        self._wild = [it.team for it in self.rules.dealing.wildcards for _ in range(self.deck.count(it.id))]
        self._teams = self._wild + [self.rules.roles[it].team for it in self.deck if it in self.rules.roles]

    def alive(self, *teams: str) -> int:
        shown = self.view.all(TEAM)
        return sum(map(self._teams.count, teams)) - sum([shown.get(seat) in teams for seat in self.dead])

    def listed(self, role: str) -> int:
        """How many of the living are sure to hold the role."""
        return self.deck.count(role) - list(self.buried.values()).count(role)

    def room_for(self, role_id: str) -> int:
        """How many of the living can hold the role."""
        role = self.rules.roles[role_id]
        if role.unique or not role.may_be_drawn:
            return self.listed(role_id) + (role_id in self.possible and role_id not in self.deck)
        return self.listed(role_id) + self._wild.count(role.team)

    def is_dying(self, seat: str) -> bool:
        return self.view.get(marks.BLEEDING, seat) or self.view.get(marks.IGNITED, seat)

    def chances(self) -> Chances:
        suspicion = Suspicion(self, self._known(), self.alive(*FOES))
        framing = any(self.room_for(role) > 0 for role in self.roles_that(AbilityKind.FRAME))
        missed = 1.02 - self.alive(WOLVES) / max(1, self.alive(*FOES))
        suspicion.weigh_votes()
        suspicion.weigh_record(self.checks, (WOLVES,), false_alarm=6 if framing else CAUGHT_OUT)
        self._weigh_roles(suspicion)
        suspicion.weigh_opinions()
        suspicion.weigh_checks(missed)
        suspicion.weigh_visits(excused=(*PROTECTIVE, *CHECKS, AbilityKind.TRACK))
        for seat in self.living:
            if self.is_dying(seat) and not self.pack:
                suspicion.scale(seat, 0.4)
        suspicion.weigh_own_results(missed, caught=15 if framing else 1000)
        # After a night with no death, whom it protected may have been attacked, and whom it jailed may kill.
        for kind, factor in ((AbilityKind.PROTECT, 0.3), (AbilityKind.JAIL, 2.0), (AbilityKind.BLOCK, 2.0)):
            for night, seat in self.aimed(kind.action).items():
                if night > 1 and night not in self.killed.values():
                    suspicion.scale(seat, factor)
        return suspicion.chances()

    def wishes(self) -> Chances:
        foe = self.chances()
        if self.team == LESSER_EVIL or self.wants_execution:
            # The likeliest foes are its friends, and the table won't vote for the most trusted.
            return {seat: it * (1 - it) ** 2 for seat, it in foe.items()}
        if (target := self.view.get(marks.EXECUTION_TARGET, self.me)) in foe:
            foe[target] = 1
        return foe

    def belief(self) -> Belief:
        share = self.alive(WOLVES) / max(1, self.alive(*FOES))
        found = {seat for seat, guilty in own_checks(self) if guilty}
        wolves = {seat: it * (1 if seat in found else share) for seat, it in self.chances().items()}
        return self.belief_from(wolves | {self.me: 0})

    def _known(self) -> dict[str, bool]:
        if self.pack:
            return {}
        friends = (*self.allies, self.view.get(marks.EXECUTION_TARGET, self.me))
        return {seat: False for seat in friends if seat in self.rest} | {self.me: self.team in FOES}

    def _weigh_roles(self, suspicion: Suspicion) -> None:
        stories = Counter(it.speaker for it in set(self.said(SAY_ROLE)) if it.role != self.plain)
        for speaker, count in stories.items():
            suspicion.scale(speaker, _CHANGED_STORY if count > 1 else 1)
        for speaker, ally in dict.fromkeys(self.said(facts.SAY_MASON)):
            if speaker in self.buried and self.rules.roles[self.buried[speaker]].meets:
                suspicion.scale(ally, 1 - 0.7)
        for role in dict.fromkeys(self.roles.values()):
            claimants = [seat for seat in self.claimants(role) if seat != self.me or self.pack]
            room = self.room_for(role) - (self.role == role and not self.pack)
            team = self.rules.roles[role].team
            if team in FOES:
                suspicion.weigh_claimants(claimants, 0, 1)
            elif role == self.plain:  # A player who hides a power claims this too.
                suspicion.weigh_claimants(claimants, len(claimants), 1.1 if room > 0 else 3)
            else:
                sure = team == TOWN and self.listed(role) >= len(claimants)
                credit = _NEUTRAL if team == NEUTRAL else _UNCHALLENGED if sure else _UNLISTED
                suspicion.weigh_claimants(claimants, room, credit)
