"""What a Manor bot says that it is, and what it says that it learnt."""

from collections.abc import Iterator

from moonmoot.bots.many_nights.choosing import best
from moonmoot.bots.many_nights.manor.own_role import COP, KILLERS, likeliest, own_roles
from moonmoot.bots.many_nights.manor.reading import LOOKERS, Reading
from moonmoot.engine.chance import Chance
from moonmoot.engine.prompts import Answer
from moonmoot.rules.claims import ASK_ROLE, SAY_ROLE
from moonmoot.rules.manor.claims import (
    SAY_CATEGORY,
    SAY_FRUIT,
    SAY_MOTION,
    SAY_NOT_TOWN,
    SAY_STAYED,
    SAY_TOWN,
)
from moonmoot.rules.manor.marks import CATEGORY
from moonmoot.rules.many_nights.claims import SAY_UNSURE, SAY_VISIT
from moonmoot.rules.many_nights.marks import ASKED, NEEDED, TALLY
from moonmoot.rules.many_nights.table import TOWN

_SURE = 0.7
_BOLD, _BOLD_WHEN_PRESSED = 0.03, 0.35
"""How often a wolf poses as the Alignment Cop."""


def story(reading: Reading, chance: Chance) -> Iterator[Answer]:
    """What the seat has yet to say of itself, in order."""
    view, me = reading.view, reading.me
    if me not in reading.categories:
        yield Answer(SAY_CATEGORY, (view.get(CATEGORY, me) or _roomiest(reading, chance),))
    if reading.told_last_night("fruit") is not None and not reading.has_said(SAY_FRUIT, today=True):
        yield Answer(SAY_FRUIT)
    asked = ASK_ROLE in view.get(ASKED, me)
    role = _cover(reading, chance) if reading.pack else _own_role(reading, asked=asked)
    if asked or role not in ("", reading.claimed):
        yield Answer(SAY_ROLE, (role,)) if role else Answer(SAY_UNSURE)
    elif role == COP and reading.pack:
        yield from _invented_check(reading, chance)
    elif role and not reading.pack:
        yield from _results(reading)


def _roomiest(reading: Reading, chance: Chance) -> str:
    """A wolf isn't told its category, and hides in a big crowd that holds no mate."""
    mates = [reading.categories.get(mate) for mate in reading.pack]
    places = reading.places()
    return best(places, lambda category: places[category] / (1 + 1.5 * mates.count(category)), chance)


def _is_pressed(reading: Reading) -> bool:
    named = any(check.guilty and check.target == reading.me for check in reading.checks)
    return named or 2 * reading.view.get(TALLY, reading.me) >= reading.view.get(NEEDED)


def _own_role(reading: Reading, *, asked: bool) -> str:
    """Nothing while it is unsure, or has reason to keep quiet. A killer never owns up."""
    if not (
        asked or reading.claimed or any(reading.told(kind) for kind in ("alignment", "visited", "motion"))
    ):
        return ""
    role, sureness = likeliest(own_roles(reading))
    if sureness < _SURE or role in KILLERS:
        return ""
    if role not in LOOKERS or role == reading.claimed:
        return role
    teams = [team for _, (seat, team) in reading.told("alignment") if seat in reading.rest]
    visit = reading.told_last_night("visited") or ()
    has_news = set(teams) - {TOWN} or len(teams) > 1 or any(host in reading.dead for host in visit[1:])
    challenged = role in reading.roles.values()
    return role if has_news or challenged or _is_pressed(reading) or (asked and role != COP) else ""


def _results(reading: Reading) -> Iterator[Answer]:
    for _, (seat, team) in reading.told("alignment"):
        if not reading.has_said(action := SAY_TOWN if team == TOWN else SAY_NOT_TOWN, seat):
            yield Answer(action, (seat,))
    fresh = []
    if visit := reading.told_last_night("visited"):
        fresh.append(Answer(SAY_VISIT if visit[1:] else SAY_STAYED, visit))
    if motion := reading.told_last_night("motion"):
        fresh.append(Answer(SAY_MOTION if motion[1] == "yes" else SAY_STAYED, motion[:1]))
    yield from (it for it in fresh if not reading.has_said(it.action, *it.targets, today=True))


def _cover(reading: Reading, chance: Chance) -> str:
    """Most of the Town doesn't know its role, so "I don't know" is a wolf's safest story."""
    if reading.claimed:
        return reading.claimed
    taken = COP in reading.buried.values() or any(reading.roles.get(mate) == COP for mate in reading.pack)
    boldness = _BOLD_WHEN_PRESSED if _is_pressed(reading) else _BOLD
    return COP if reading.last_night and not taken and chance.random() < boldness else ""


def _invented_check(reading: Reading, chance: Chance) -> Iterator[Answer]:
    """One for each night at most. A false alarm is found out, so it waits until one more death would do."""
    checked = [check.target for check in reading.checks if check.speaker == reading.me]
    unchecked = [seat for seat in reading.rest if seat not in checked]
    if len(checked) >= reading.last_night or not unchecked:
        return
    marks = [seat for seat in unchecked if seat not in reading.pack]
    mates = sum(seat in reading.living for seat in reading.pack)
    if marks and len(checked) == reading.last_night - 1 and len(reading.living) <= 2 * mates + 3:
        yield Answer(SAY_NOT_TOWN, (best(marks, reading.chances().__getitem__, chance),))
    else:
        yield Answer(SAY_TOWN, (chance.choice(unchecked),))
