"""Counting the vote: who dies, and why."""

from collections import Counter
from collections.abc import Mapping

from moonmoot.engine.ending import Scene
from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night.role import Role, Trait
from moonmoot.rules.one_night.roles.sleepers import TANNER
from moonmoot.rules.one_night.roles.wolves import WEREWOLF

FEWEST_FATAL_VOTES = 2


class Count:
    def __init__(self, roles: Mapping[str, Role], votes: Mapping[str, str]) -> None:
        """`roles` is what each player's final card counts as, in seat order."""
        self.roles = dict(roles)
        self.votes = votes
        self.scenes: list[Scene] = []
        self.causes: list[Fact] = []
        """Why these players died, or why nobody did, with every power that had a hand in it."""
        self._powers: list[tuple[str, Fact]] = []
        """Each power that has been used, and on whom. It is a cause only if that player comes near death."""
        self._promote_heirs()
        tally = self._tally()
        self._safe = self._protect()
        self._turn_the_cursed()
        self.dead = self._vote_out(tally)
        self._shoot()

    def holders(self, trait: Trait) -> list[str]:
        return [seat for seat, role in self.roles.items() if trait in role.traits]

    def _scene(self, fact: Fact, actor: str | None = None, *targets: str) -> Fact:
        role = self.roles[actor].id if actor else None
        self.scenes.append(Scene(("chapter-vote",), fact, actor, role, targets))
        return fact

    def _power(self, kind: str, seat: str, *target: str) -> None:
        fact = self._scene((kind, seat, self.roles[seat].id, *target), seat, *target)
        self._powers.append((target[0] if target else seat, fact))

    def _explain(self, *endangered: str) -> None:
        self.causes += [fact for seat, fact in self._powers if seat in endangered and fact not in self.causes]

    def _promote_heirs(self) -> None:
        if not self.holders(Trait.TANNER):
            for seat in self.holders(Trait.HEIR):
                self.causes.append(self._scene(("promoted", seat), seat))
                self.roles[seat] = TANNER

    def _tally(self) -> Counter[str]:
        tally: Counter[str] = Counter()
        heavy = self.holders(Trait.VOTES_TWICE)
        for target in self.roles:
            if voters := [seat for seat in self.roles if self.votes.get(seat) == target]:
                tally[target] = len(voters) + sum(voter in heavy for voter in voters)
                self._scene(("voted-for", target, *voters), None, target)
        if silent := [seat for seat in self.roles if seat not in self.votes]:
            self._scene(("did-not-vote", *silent))
        for seat in heavy:
            if target := self.votes.get(seat, ""):
                self._power("voted-twice", seat, target)
        return tally

    def _protect(self) -> set[str]:
        safe = set(self.holders(Trait.IMMUNE))
        for seat in self.holders(Trait.IMMUNE):
            if seat in self.votes.values():
                self._power("immune", seat)
        for seat in self.holders(Trait.PROTECTS):
            if ward := self.votes.get(seat):
                safe.add(ward)
                self._power("protected", seat, ward)
        return safe

    def _turn_the_cursed(self) -> None:
        wolves = self.holders(Trait.WOLF)
        for seat in self.holders(Trait.CURSED):
            if biters := [wolf for wolf in wolves if self.votes.get(wolf) == seat]:
                self.causes.append(self._scene(("bitten", seat, biters[0]), seat))
                self.roles[seat] = WEREWOLF

    def _vote_out(self, tally: Counter[str]) -> list[str]:
        mortal = {seat: count for seat, count in tally.items() if seat not in self._safe}
        most = max(mortal.values(), default=0)
        endangered = [seat for seat, count in tally.items() if count >= max(most, FEWEST_FATAL_VOTES)]
        self._explain(*endangered)
        if most >= FEWEST_FATAL_VOTES:
            dead = [seat for seat in endangered if seat not in self._safe]
            self.causes += [("spared", str(tally[seat]), seat) for seat in endangered if seat in self._safe]
            self.causes.append(self._scene(("voted-out", str(most), *dead), None, *dead))
            return dead
        self.causes.append(self._scene(("all-spared", *endangered), None, *endangered))
        return []

    def _shoot(self) -> None:
        for seat in self.dead:  # which grows as it is read, so that shots chain
            target = self.votes.get(seat)
            if Trait.SHOOTS not in self.roles[seat].traits or not target or target in self.dead:
                continue
            kind = "shot-stopped" if target in self._safe else "shot"
            self.causes.append(self._scene((kind, seat, self.roles[seat].id, target), seat, target))
            if target in self._safe:
                self._explain(target)
            else:
                self.dead.append(target)
