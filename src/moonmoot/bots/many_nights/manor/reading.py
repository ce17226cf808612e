"""Who in the Manor is not Town, going by the count of categories, the claims, the votes and results."""

from moonmoot.bots.many_nights.manor.own_role import COP, DETECTOR, PROTECTORS, TRACKER
from moonmoot.bots.many_nights.record import Record
from moonmoot.bots.many_nights.suspicion import CAUGHT_OUT, Chances, Check, Suspicion
from moonmoot.engine.marks import CARD, ROLE, TEAM
from moonmoot.engine.view import View
from moonmoot.rules.manor.cards import CARDS, CATEGORIES
from moonmoot.rules.manor.claims import SAY_CATEGORY, SAY_MOTION, SAY_NOT_TOWN, SAY_STAYED, SAY_TOWN
from moonmoot.rules.manor.dealing import WOLF_ROLES
from moonmoot.rules.manor.marks import CATEGORY, OTHERS_HOLD, WOLVES_HOLD
from moonmoot.rules.manor.roles import INDEPENDENT, RECRUITER, ROLES, SERIAL_KILLER
from moonmoot.rules.many_nights.table import TOWN, WOLVES

LOOKERS = (COP, TRACKER, DETECTOR)

_RECRUITS = 0.85
"""How often the pack has gained a member, once it has had a night to try."""
_UNCHALLENGED = 0.4
"""Not lower, since a role that is out of play is a safe one to claim."""
_PASSES_A_CHECK = 0.12
"""A player can be recruited afterwards."""


class Reading(Record):
    def __init__(self, view: View) -> None:
        super().__init__(view, opens_by_day=True)
        said = (
            (it.speaker, it.targets[0], kind == SAY_NOT_TOWN)
            for kind in (SAY_NOT_TOWN, SAY_TOWN)
            for it in self.claims(kind)
        )
        self.checks = [Check(*it) for it in dict.fromkeys(said)]
        for check in self.checks:
            if check.speaker not in self.dead:
                self.roles.setdefault(check.speaker, COP)
        self.categories = {it.speaker: it.targets[0] for it in self.claims(SAY_CATEGORY)}
        self.buried = {seat: role for seat, role in view.all(ROLE).items() if seat in self.dead}

    def wolves_alive(self) -> float:
        """About how many, recruits included."""
        teams = self.view.all(TEAM)
        first_out = next(iter(self.dead), "")
        stopped = self.buried.get(first_out) == RECRUITER.id and first_out not in self.killed
        recruits = _RECRUITS if self.last_night and not stopped else 0
        dealt = sum(self.view.all(WOLVES_HOLD).values())
        return max(0.3, dealt + recruits - sum([teams[seat] == WOLVES for seat in self.dead]))

    def killers_alive(self) -> float:
        if SERIAL_KILLER.id in self.buried.values():
            return 0
        return min(0.9, len(self.living) / len(CARDS) + 0.2 * (len(self.killed) > self.last_night))

    def chances(self) -> Chances:
        """That each of the living is not Town. A wolf works out how things look to the table."""
        known = {} if self.pack else {self.me: False}
        suspicion = Suspicion(self, known, self.wolves_alive() + self.killers_alive())
        self._weigh_categories(suspicion)
        suspicion.weigh_votes()
        suspicion.weigh_record([it for it in self.checks if it.guilty], (WOLVES, INDEPENDENT), CAUGHT_OUT)
        self._weigh_roles(suspicion)
        suspicion.weigh_opinions()
        suspicion.weigh_checks(
            [it for it in self.checks if it.speaker != self.me or self.pack], _PASSES_A_CHECK
        )
        suspicion.weigh_visits([seat for seat, role in self.roles.items() if role in (*PROTECTORS, *LOOKERS)])
        for action, factor in ((SAY_STAYED, 0.75), (SAY_MOTION, 1.1)):
            for seat in {it.targets[0] for it in self.claims(action)}:
                suspicion.scale(seat, factor)
        if not self.pack:
            self._weigh_own_nights(suspicion)
        return suspicion.chances()

    def places(self) -> dict[str, float]:
        """How many of the living were dealt each category as non-wolves."""
        view = self.view
        places: dict[str, float] = {category: view.get(OTHERS_HOLD, category) for category in CATEGORIES}
        for seat, role in self.buried.items():
            category = CARDS[view.get(CARD, seat)].category
            if view.get(TEAM, seat) != WOLVES:
                places[category] -= 1
            elif role not in WOLF_ROLES and self.categories.get(seat) == category:
                places[category] -= 0.75 if view.get(WOLVES_HOLD, category) else 1  # likely a recruit
        return places

    def _weigh_categories(self, suspicion: Suspicion) -> None:
        """Wolves aren't told theirs, so where more claim a category than hold it, wolves are among them."""
        places, crowds = self.places(), {}
        if not self.pack and (own := self.view.get(CATEGORY, self.me)):
            places[own] -= 1
        for category, room in places.items():
            crowd = [seat for seat in suspicion.odds if self.categories.get(seat) == category]
            crowds[category] = (crowd, min(len(crowd), max(0, len(crowd) - room)))
        elsewhere = max(0.3, suspicion.foes - sum(extra for _, extra in crowds.values())) / len(self.living)
        for crowd, extra in crowds.values():
            for seat in crowd:
                chance = min(0.98, extra / len(crowd) + elsewhere * (1 - extra / len(crowd)))
                suspicion.scale(seat, chance / (1 - chance) / suspicion.usual)

    def _weigh_roles(self, suspicion: Suspicion) -> None:
        for role in dict.fromkeys(self.roles.values()):
            claimants = [seat for seat, claimed in self.roles.items() if claimed == role]
            if ROLES[role].team != TOWN:
                suspicion.weigh_claimants(claimants, 0, 1)
            elif role in LOOKERS:  # any other role is an honest player's guess
                suspicion.weigh_claimants(claimants, int(role not in self.buried.values()), _UNCHALLENGED)

    def _weigh_own_nights(self, suspicion: Suspicion) -> None:
        for _, (seat, team) in self.told("alignment"):
            suspicion.scale(seat, _PASSES_A_CHECK if team == TOWN else 1000)
        for night, (seat, *host) in self.told("visited"):
            suspicion.scale(seat, 10 if host and self.killed.get(host[0]) == night else 1 if host else 0.7)
        for _, (seat, moved) in self.told("motion"):
            suspicion.scale(seat, 1.1 if moved == "yes" else 0.7)
