"""Who in Town is a foe, going by the role list, the claims, the votes and a seat's own results."""

from collections import Counter

from moonmoot.bots.many_nights.record import Record
from moonmoot.bots.many_nights.suspicion import CAUGHT_OUT, Chances, Check, Suspicion
from moonmoot.engine.marks import ROLE, TEAM
from moonmoot.engine.view import View
from moonmoot.rules.claims import SAY_ROLE
from moonmoot.rules.many_nights.marks import BLEEDING, EXECUTION_TARGET, IGNITED
from moonmoot.rules.many_nights.table import TOWN, WOLVES
from moonmoot.rules.marks import DECK
from moonmoot.rules.town.claims import SAY_BODY, SAY_MASON, SAY_NO_WOLF, SAY_WOLF, possible_roles
from moonmoot.rules.town.role import EVIL, LESSER_EVIL, NEUTRAL
from moonmoot.rules.town.role_list import ENTRIES
from moonmoot.rules.town.roles import ROLES

VILLAGER, SEER = "villager", "seer"
PROTECTORS = {"doctor": "heal", "bodyguard": "guard", "jailer": "jail", "firefighter": "quench"}
FOES = (WOLVES, EVIL, LESSER_EVIL)

_UNCHALLENGED, _UNLISTED, _NEUTRAL, _CHANGED_STORY = 0.15, 0.7, 0.8, 5.0


class Reading(Record):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.deck = view.get(DECK)
        self.possible = possible_roles(self.deck)
        said = (
            (it.speaker, it.targets[0], kind == SAY_WOLF)
            for kind in (SAY_WOLF, SAY_NO_WOLF)
            for it in self.claims(kind)
        )
        self.checks = [Check(*it) for it in dict.fromkeys(said)]
        for check in self.checks:
            if check.speaker not in self.dead:
                self.roles.setdefault(check.speaker, SEER)
        self.buried = {it.targets[1]: it.targets[0] for it in self.claims(SAY_BODY)}
        self.buried.update((body, role) for _, (body, role) in self.told("body"))
        self.buried.update((seat, role) for seat, role in view.all(ROLE).items() if seat in self.dead)

    def alive(self, *teams: str) -> int:
        dealt = sum([ENTRIES[entry].team in teams for entry in self.deck])
        shown = self.view.all(TEAM)
        return dealt - sum([shown.get(seat) in teams for seat in self.dead])

    def listed(self, role: str) -> int:
        """How many of the living are sure to hold it."""
        return self.deck.count(role) - list(self.buried.values()).count(role)

    def room_for(self, role: str) -> int:
        """How many of the living can hold it."""
        card = ROLES[role]
        if card.unique or card.fewest > 1:
            return self.listed(role) + (role in self.possible and role not in self.deck)
        wild = sum([entry not in ROLES and ENTRIES[entry].team == card.team for entry in self.deck])
        return self.listed(role) + wild

    def claimants(self, role: str) -> list[str]:
        return [seat for seat, claimed in self.roles.items() if claimed == role]

    def is_dying(self, seat: str) -> bool:
        return self.view.get(BLEEDING, seat) or self.view.get(IGNITED, seat)

    def chances(self) -> Chances:
        """That each of the living is a foe. A wolf works out how things look to the table."""
        suspicion = Suspicion(self, self._known(), self.alive(*FOES))
        framing = "framer" in self.possible and self.room_for("framer") > 0
        missed = 1.02 - self.alive(WOLVES) / max(1, self.alive(*FOES))
        suspicion.weigh_votes()
        suspicion.weigh_record(self.checks, (WOLVES,), false_alarm=6 if framing else CAUGHT_OUT)
        self._weigh_roles(suspicion)
        suspicion.weigh_opinions()
        suspicion.weigh_checks([it for it in self.checks if it.speaker != self.me or self.pack], missed)
        suspicion.weigh_visits([seat for seat, role in self.roles.items() if role in (*PROTECTORS, SEER)])
        for seat in self.living:
            if self.is_dying(seat) and not self.pack:
                suspicion.scale(seat, 0.4)
        self._weigh_own_nights(suspicion, missed, framing=framing)
        return suspicion.chances()

    def _known(self) -> dict[str, bool]:
        if self.pack:
            return {}
        friends = (*self.allies, self.view.get(EXECUTION_TARGET, self.me))
        return {seat: False for seat in friends if seat in self.rest} | {self.me: self.team in FOES}

    def _weigh_roles(self, suspicion: Suspicion) -> None:
        stories = Counter(
            speaker
            for speaker, role in {(it.speaker, it.targets[0]) for it in self.claims(SAY_ROLE)}
            if role != VILLAGER
        )
        for speaker, count in stories.items():
            suspicion.scale(speaker, _CHANGED_STORY if count > 1 else 1)
        for claim in dict.fromkeys(it[:3] for it in self.claims(SAY_MASON)):
            suspicion.scale(claim[2][0], 1 - 0.7 * (self.buried.get(claim[0]) == "mason"))
        for role in dict.fromkeys(self.roles.values()):
            claimants = [seat for seat in self.claimants(role) if seat != self.me or self.pack]
            room = self.room_for(role) - (self.role == role and not self.pack)
            team = ROLES[role].team
            if team in FOES:
                suspicion.weigh_claimants(claimants, 0, 1)
            elif role == VILLAGER:  # which is also what a power in hiding says
                suspicion.weigh_claimants(claimants, len(claimants), 1.1 if room > 0 else 3)
            else:
                sure = team == TOWN and self.listed(role) >= len(claimants)
                credit = _NEUTRAL if team == NEUTRAL else _UNCHALLENGED if sure else _UNLISTED
                suspicion.weigh_claimants(claimants, room, credit)

    def _weigh_own_nights(self, suspicion: Suspicion, missed: float, *, framing: bool) -> None:
        for _, (seat, verdict) in self.told("wolf"):
            suspicion.scale(seat, missed if verdict == "no" else 15 if framing else 1000)
        for night, (host, *visitors) in self.told("visitors"):
            if self.killed.get(host) == night:
                for visitor in visitors:
                    suspicion.scale(visitor, 40 / len(visitors) ** 2)
        for action, factor in (("heal", 0.3), ("jail", 2.0)):
            for night, seat in self.aimed(action).items():
                if night > 1 and night not in self.killed.values():
                    suspicion.scale(seat, factor)
