"""What Manor works out from a view: the notebook, the wolves' cards, and the graveyard's message."""

from moonmoot.engine.aids import Aids, Checklist
from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import CARD, ROLE
from moonmoot.engine.view import View
from moonmoot.rules.manor import facts
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CATEGORY, ENVELOPE, FACE_UP, HOLDER, NOT_CARDS, NOT_ROLES
from moonmoot.rules.manor.roles import ROLES, WOLF_ROLES
from moonmoot.rules.many_nights.marks import MESSAGE


class ManorAids(Aids):
    def checklists(self, view: View) -> list[Checklist]:
        seat = view.seat or ""
        if seat not in view.seats:
            return []
        near = [card.id for card in CARDS.values() if view.get(CATEGORY, seat) in ("", card.category)]
        own = view.get(CARD, seat)
        crossed = dict.fromkeys((card for card in near if own and card != own), "not-yours")
        # A card whose holder has been shown stays face down until its role is shown too.
        held = (card for card, holder in view.all(HOLDER).items() if holder != seat)
        crossed |= {card: "shown" if view.get(FACE_UP, card) else "held" for card in held}
        crossed |= dict.fromkeys(view.get(NOT_CARDS, seat), "gathered")
        cards = Checklist("cards", near, crossed)
        if view.get(ROLE, seat):
            return [cards]
        possible = set(near) - crossed.keys()
        elsewhere = (role for card, role in view.all(FACE_UP).items() if card not in possible)
        shown = (role for role in elsewhere if ROLES[role].unique)
        # Wolves are told their roles, so a player who hasn't been told has no wolf's role.
        crossed = dict.fromkeys(WOLF_ROLES, "wolves") | dict.fromkeys(shown, "shown")
        crossed |= dict.fromkeys(view.get(NOT_ROLES, seat), "gathered")
        return [cards, Checklist("roles", list(ROLES), crossed)]

    def disclosures(self, view: View) -> list[Fact]:
        return [facts.ENVELOPE(view.get(ENVELOPE))]

    def shared_draft(self, view: View) -> str:
        return view.get(MESSAGE)
