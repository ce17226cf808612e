"""What a Town bot says that it is, and what it says that it saw."""

from collections.abc import Iterator

from moonmoot.bots.many_nights.choosing import best
from moonmoot.bots.many_nights.town.reading import FOES, PROTECTORS, SEER, VILLAGER, Reading
from moonmoot.engine.chance import Chance
from moonmoot.engine.prompts import Answer
from moonmoot.engine.view import View
from moonmoot.rules.claims import ASK_ROLE, SAY_ROLE
from moonmoot.rules.many_nights.claims import SAY_VISIT
from moonmoot.rules.many_nights.marks import ASKED, EXECUTION_TARGET, FLOOR
from moonmoot.rules.many_nights.table import TOWN
from moonmoot.rules.marks import CLAIMED, DECK, SAID
from moonmoot.rules.town.claims import SAY_BODY, SAY_MASON, SAY_NO_WOLF, SAY_PROTECTED, SAY_WOLF
from moonmoot.rules.town.roles import ROLES

_HUNTED = (SEER, "doctor", "jailer", "lookout")
"""Roles that pass for a Villager while they can."""
_BOLDNESS = {"jester": 0.5, "executioner": 0.5}
"""How often a role poses as the Seer unprovoked, each day. For a wolf or a Lesser Evil it is `_BOLD`."""
_BOLD, _BOLD_WHEN_NAMED, _BOLD_ON_TRIAL = 0.06, 0.6, 0.6


def is_impersonated(view: View, me: str, role: str) -> bool:
    """Whether others have claimed every place that the list has for the seat's own Town role."""
    claimed = view.all(CLAIMED)
    if role == VILLAGER or claimed.get(me) == role or role not in claimed.values():
        return False
    deck = view.get(DECK)
    places = 1 if ROLES[role].unique else deck.count(role) + deck.count("any-town")
    return ROLES[role].team == TOWN and list(claimed.values()).count(role) >= places


def story(reading: Reading, chance: Chance) -> Iterator[Answer]:
    """What the seat has yet to say of itself, in order."""
    role = (
        _own_role(reading) if reading.team == TOWN or reading.role == "survivor" else _cover(reading, chance)
    )
    asked = ASK_ROLE in reading.view.get(ASKED, reading.me)
    if role and (role != reading.claimed or asked):
        yield Answer(SAY_ROLE, (role,))
    elif role == reading.role:
        yield from _results(reading)
    elif role == SEER:
        yield from _invented_check(reading, chance)


def _is_on_trial(reading: Reading) -> bool:
    return reading.view.get(FLOOR) == reading.me


def _is_time_for_all_to_claim(reading: Reading) -> bool:
    """One more mistake could lose the game."""
    return reading.day > 1 and len(reading.living) <= 2 * reading.alive(*FOES) + 2


def _own_role(reading: Reading) -> str:
    me, role = reading.me, reading.role
    if (
        reading.claimed == role
        or _is_on_trial(reading)
        or _has_news(reading)
        or reading.is_dying(me)
        or is_impersonated(reading.view, me, role)
        or _is_time_for_all_to_claim(reading)
    ):
        return role
    if ASK_ROLE in reading.view.get(ASKED, me):
        return VILLAGER if role in _HUNTED and VILLAGER in reading.possible else role
    return reading.claimed


def _has_news(reading: Reading) -> bool:
    """Whether what the seat knows is worth becoming a target for."""
    verdicts = [verdict for _, (seat, verdict) in reading.told("wolf") if seat in reading.rest]
    host, *visitors = reading.told_last_night("visitors") or ("",)
    return (
        "yes" in verdicts
        or len(verdicts) >= max(2, len(reading.rest) // 4)
        or bool(visitors and host in reading.dead)
        or bool(reading.told("body"))
        or (reading.role == "mason" and reading.day > 2)
    )


def _results(reading: Reading) -> Iterator[Answer]:
    lasting = [
        Answer(SAY_WOLF if found == "yes" else SAY_NO_WOLF, (seat,))
        for _, (seat, found) in reading.told("wolf")
    ]
    lasting += (Answer(SAY_BODY, (role, body)) for _, (body, role) in reading.told("body"))
    lasting += (Answer(SAY_MASON, (seat,)) for seat in reading.allies)
    yield from (it for it in lasting if not reading.has_said(it.action, *it.targets))
    host, *visitors = reading.told_last_night("visitors") or ("",)
    fresh = [Answer(SAY_VISIT, (visitor, host)) for visitor in visitors if host in reading.dead]
    ward = reading.aimed(PROTECTORS.get(reading.role, "")).get(reading.last_night)
    if ward and (_is_on_trial(reading) or reading.last_night not in reading.killed.values()):
        fresh.append(Answer(SAY_PROTECTED, (ward,)))
    yield from (it for it in fresh if not reading.has_said(it.action, *it.targets, today=True))


def _cover(reading: Reading, chance: Chance) -> str:
    """A liar keeps to its story, and picks one that no mate has told and no death has ruled out."""
    me, on_trial = reading.me, _is_on_trial(reading)
    may_recant = on_trial and reading.claimed == VILLAGER and not reading.view.get(SAID, me)
    if reading.claimed and not may_recant:
        return reading.claimed
    taken = {reading.roles.get(mate) for mate in reading.pack}
    free = [
        role
        for role in reading.possible
        if ROLES[role].team == TOWN
        and ROLES[role].fewest == 1
        and role not in taken - {VILLAGER}
        and reading.room_for(role) > 0
    ]
    named = any(check.guilty and check.target == me for check in reading.checks)
    boldness = _BOLD_WHEN_NAMED if named else _BOLDNESS.get(reading.role, _BOLD * (reading.day > 1))
    if SEER in free and chance.random() < boldness:
        return SEER
    if not (on_trial or ASK_ROLE in reading.view.get(ASKED, me) or _is_time_for_all_to_claim(reading)):
        return ""
    unclaimed = [
        role for role in free if role != VILLAGER and len(reading.claimants(role)) < reading.room_for(role)
    ]
    if reading.role == "jester" and (
        disproved := [it for it in reading.possible if it not in (*free, "jester")]
    ):
        return chance.choice(disproved)
    if unclaimed and (VILLAGER not in free or (on_trial and chance.random() < _BOLD_ON_TRIAL)):
        return chance.choice(unclaimed)
    return VILLAGER if VILLAGER in reading.possible else chance.choice(free or reading.possible[:1])


def _invented_check(reading: Reading, chance: Chance) -> Iterator[Answer]:
    """One for each night at most. It points at one living player at a time, and clears others."""
    mine = [check for check in reading.checks if check.speaker == reading.me]
    unchecked = [seat for seat in reading.rest if all(check.target != seat for check in mine)]
    if len(mine) >= min(reading.day, 1 + len(reading.living) // 2) or not unchecked:
        return
    foe = reading.chances()
    quarry = reading.view.get(EXECUTION_TARGET, reading.me)
    marks = [seat for seat in unchecked if seat not in reading.pack]
    if marks and not any(check.guilty and check.target in reading.rest for check in mine):
        mark = quarry if quarry in marks else best(marks, foe.__getitem__, chance)
        yield Answer(SAY_WOLF, (mark,))
    else:
        yield Answer(SAY_NO_WOLF, (chance.choice(unchecked),))
