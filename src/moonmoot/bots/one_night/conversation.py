"""What has been claimed in today's talk, and which questions a bot has yet to answer."""

from moonmoot.engine.view import View
from moonmoot.rules import facts
from moonmoot.rules.claims import ASK_ROLE, ASK_SUSPECT, SAY_ROLE, SAY_SUSPECT, claims_in

_ANSWERED_BY = {ASK_ROLE: SAY_ROLE, ASK_SUSPECT: SAY_SUSPECT}


class Conversation:
    """Today's claims, as one seat has heard them."""

    def __init__(self, view: View) -> None:
        self.me = view.seat or ""
        self.claims = [claim for claim in claims_in(view.journal) if claim.day == view.phase.day]
        self.mine = [claim for claim in self.claims if claim.speaker == self.me]
        prompt = view.prompts.get(self.me)
        self.choices = prompt.choices if prompt else ()

    def owed(self) -> str | None:
        """The kind of claim that would answer the oldest open question to this seat."""
        owed: dict[str, None] = {}
        for claim in self.claims:
            if claim.speaker == self.me:
                owed.pop(claim.action, None)
            elif claim.action in _ANSWERED_BY and claim.targets == (self.me,):
                owed[_ANSWERED_BY[claim.action]] = None
        return next(iter(owed), None)

    def unheard(self, seats: tuple[str, ...]) -> list[str]:
        """The players who have neither claimed a role nor been asked to."""
        heard = {claim.speaker for claim in self.claims if claim.action == SAY_ROLE}
        asked = {claim.read(facts.ASK_ROLE).player for claim in self.claims if claim.action == ASK_ROLE}
        return [seat for seat in seats if seat not in heard and seat not in asked]
