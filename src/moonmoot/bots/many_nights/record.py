"""What a seat has seen of a game so far, sorted for reasoning."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import DEAD, HISTORY, ROLE, TEAM
from moonmoot.engine.view import View
from moonmoot.rules.claims import Claim, claims_in
from moonmoot.rules.many_nights.marks import ALLIES, ORDER
from moonmoot.rules.many_nights.table import WOLVES
from moonmoot.rules.marks import CLAIMED

_DARK = ("night", "resolution")


class Record:
    def __init__(self, view: View, *, opens_by_day: bool = False) -> None:
        self.view = view
        self.me = me = view.seat or ""
        self.role, self.team = view.get(ROLE, me), view.get(TEAM, me)
        """Empty until the seat is told."""
        self.dead = view.all(DEAD)
        self.living = [player.seat for player in view.players if player.seat not in self.dead]
        self.rest = [seat for seat in self.living if seat != me]
        self.allies = view.get(ALLIES, me)
        self.pack = self.allies if self.team == WOLVES else ()
        self.day = view.phase.day
        self._lag = int(opens_by_day)
        self.last_night = self.day - (1 if view.phase.sky == "night" else self._lag)

        self.claimed = view.get(CLAIMED, me)
        self.roles = {seat: role for seat, role in view.all(CLAIMED).items() if seat not in self.dead}
        """What each of the living says that they are."""
        self._claims: dict[str, list[Claim]] = {}
        for claim in claims_in(view.journal):
            self._claims.setdefault(claim.action, []).append(claim)
        self._told: dict[str, list[tuple[int, Fact]]] = {}
        self.killed: dict[str, int] = {}
        """Those who died in the dark, and on which night."""
        for told in view.journal:
            if told.seat:
                self._told.setdefault(told.fact[0], []).append((told.day, told.fact[1:]))
            elif told.phase in _DARK and told.fact[0] == "died":
                self.killed[told.fact[1]] = told.day

    def claims(self, action: str) -> list[Claim]:
        return self._claims.get(action, [])

    def told(self, kind: str) -> list[tuple[int, Fact]]:
        """The seat's own facts of one kind: the night of each, and its values."""
        return self._told.get(kind, [])

    def told_last_night(self, kind: str) -> Fact | None:
        facts = self.told(kind)
        return facts[-1][1] if facts and facts[-1][0] == self.last_night else None

    def aimed(self, action: str) -> dict[int, str]:
        """Whom the seat chose with this order, by night."""
        return {night: order[1] for night, order in self.told("order") if order[0] == action and order[1:]}

    def has_said(self, action: str, *targets: str, today: bool = False) -> bool:
        return any(
            claim.speaker == self.me and claim.targets == targets and (claim.day == self.day or not today)
            for claim in self.claims(action)
        )

    def died_before(self, claim: Claim, seat: str) -> bool:
        """Whether they were killed on the night that a claim speaks of."""
        return self.killed.get(seat) == claim.day - self._lag

    def ballots(self) -> dict[tuple[int, str], dict[str, str]]:
        """Each voter's last choice, by day and phase."""
        boxes: dict[tuple[int, str], dict[str, str]] = {}
        for day, phase, voter, choice in self.view.all(HISTORY).values():
            boxes.setdefault((int(day), phase), {})[voter] = choice
        return boxes

    def mates_orders(self) -> list[Fact]:
        """What the rest of the pack has ordered tonight."""
        return [order for seat, order in self.view.all(ORDER).items() if seat != self.me]
