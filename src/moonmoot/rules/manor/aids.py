"""Manor's notebook, its envelope, and the graveyard's message."""

from moonmoot.engine.facts import Fact
from moonmoot.engine.marks import CARD, ROLE
from moonmoot.engine.view import View
from moonmoot.rules.aids import Aids, Checklist
from moonmoot.rules.manor.cards import CARDS
from moonmoot.rules.manor.marks import CATEGORY, ENVELOPE, FACE_UP, HOLDER, NOT_CARDS, NOT_ROLES
from moonmoot.rules.manor.roles import ROLES
from moonmoot.rules.many_nights.marks import MESSAGE
from moonmoot.rules.many_nights.table import WOLVES


class ManorAids(Aids):
    def checklists(self, view: View) -> list[Checklist]:
        seat = view.seat or ""
        if seat not in view.seats:
            return []
        near = [card.id for card in CARDS.values() if view.get(CATEGORY, seat) in ("", card.category)]
        own = view.get(CARD, seat)
        others = set(near) - {own} if own else view.all(HOLDER)
        cards = Checklist("cards", near, {*others, *view.get(NOT_CARDS, seat)})
        if view.get(ROLE, seat):
            return [cards]
        possible = set(near) - cards.crossed
        shown = {
            role for card, role in view.all(FACE_UP).items() if card not in possible and ROLES[role].unique
        }
        wolves = (role.id for role in ROLES.values() if role.team == WOLVES)  # who are told their roles
        return [cards, Checklist("roles", list(ROLES), {*shown, *wolves, *view.get(NOT_ROLES, seat)})]

    def disclosures(self, view: View) -> list[Fact]:
        return [("envelope", *view.get(ENVELOPE))]

    def shared_draft(self, view: View) -> str:
        return view.get(MESSAGE)
