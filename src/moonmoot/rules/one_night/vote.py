"""Counts the vote, to find who dies and why."""

from collections import Counter
from collections.abc import Mapping

from moonmoot.engine.ending import Scene
from moonmoot.engine.facts import Fact
from moonmoot.rules.one_night import facts
from moonmoot.rules.one_night.night import OneNightRole
from moonmoot.rules.one_night.roles import TANNER, WEREWOLF
from moonmoot.rules.one_night.traits import CardTrait

FEWEST_FATAL_VOTES = 2


class VoteCount:
    def __init__(self, roles: Mapping[str, OneNightRole], votes: Mapping[str, str]) -> None:
        """`roles` holds what each player's final card counts as, in seat order."""
        self.roles, self.votes = dict(roles), votes
        self.scenes: list[Scene] = []
        self.causes: list[Fact] = []
        """Why these players died, or why nobody did."""
        self._powers: list[tuple[str, Fact]] = []
        """Each power that was used, with its target. It becomes a cause if the target dies or nearly does."""
        self._promote_heirs()
        tally = self._tally()
        self._safe = self._protect()
        self._turn_the_cursed()
        self.dead = self._vote_out(tally)
        self._shoot()

    def holders(self, trait: CardTrait) -> list[str]:
        return [seat for seat, role in self.roles.items() if trait in role.traits]

    def dead_holders(self, trait: CardTrait) -> list[str]:
        return [seat for seat in self.holders(trait) if seat in self.dead]

    def _scene(self, fact: Fact, actor: str | None = None, *targets: str) -> Fact:
        role = self.roles[actor].id if actor else None
        self.scenes.append(Scene(facts.CHAPTER_VOTE(), fact, actor, role, targets))
        return fact

    def _explain(self, *endangered: str) -> None:
        self.causes += [fact for seat, fact in self._powers if seat in endangered and fact not in self.causes]

    def _promote_heirs(self) -> None:
        if not self.holders(CardTrait.TANNER):
            for seat in self.holders(CardTrait.HEIR):
                self.causes.append(self._scene(facts.PROMOTED(seat), seat))
                self.roles[seat] = TANNER

    def _tally(self) -> Counter[str]:
        tally: Counter[str] = Counter()
        doubled = self.holders(CardTrait.VOTES_TWICE)
        for target in self.roles:
            if voters := [seat for seat in self.roles if self.votes.get(seat) == target]:
                tally[target] = len(voters) + sum(voter in doubled for voter in voters)
                self._scene(facts.VOTED_FOR(target, voters), None, target)
        if silent := [seat for seat in self.roles if seat not in self.votes]:
            self._scene(facts.DID_NOT_VOTE(silent))
        for seat in doubled:
            if target := self.votes.get(seat, ""):
                fact = facts.VOTED_TWICE(seat, self.roles[seat].id, target)
                self._powers.append((target, self._scene(fact, seat, target)))
        return tally

    def _protect(self) -> set[str]:
        safe = set(self.holders(CardTrait.IMMUNE))
        for seat in self.holders(CardTrait.IMMUNE):
            if seat in self.votes.values():
                self._powers.append((seat, self._scene(facts.IMMUNE(seat, self.roles[seat].id), seat)))
        for seat in self.holders(CardTrait.PROTECTS):
            if target := self.votes.get(seat):
                safe.add(target)
                fact = facts.PROTECTED(seat, self.roles[seat].id, target)
                self._powers.append((target, self._scene(fact, seat, target)))
        return safe

    def _turn_the_cursed(self) -> None:
        wolves = self.holders(CardTrait.WOLF)
        for seat in self.holders(CardTrait.CURSED):
            if biters := [wolf for wolf in wolves if self.votes.get(wolf) == seat]:
                self.causes.append(self._scene(facts.BITTEN(seat, biters[0]), seat))
                self.roles[seat] = WEREWOLF

    def _vote_out(self, tally: Counter[str]) -> list[str]:
        most = max((count for seat, count in tally.items() if seat not in self._safe), default=0)
        endangered = [seat for seat, count in tally.items() if count >= max(most, FEWEST_FATAL_VOTES)]
        self._explain(*endangered)
        if most >= FEWEST_FATAL_VOTES:
            dead = [seat for seat in endangered if seat not in self._safe]
            self.causes += [facts.SPARED(tally[seat], seat) for seat in endangered if seat in self._safe]
            self.causes.append(self._scene(facts.VOTED_OUT(most, dead), None, *dead))
            return dead
        self.causes.append(self._scene(facts.ALL_SPARED(endangered), None, *endangered))
        return []

    def _shoot(self) -> None:
        for seat in self.dead:  # The list grows during the loop, so a Hunter who is shot shoots too.
            target = self.votes.get(seat)
            if CardTrait.SHOOTS not in self.roles[seat].traits or not target or target in self.dead:
                continue
            kind = facts.SHOT_STOPPED if target in self._safe else facts.SHOT
            self.causes.append(self._scene(kind(seat, self.roles[seat].id, target), seat, target))
            if target in self._safe:
                self._explain(target)
            else:
                self.dead.append(target)
