"""What a bot does with the results of its own nights: whether they are news, and how it reports them."""

from collections.abc import Iterator

from moonmoot.bots.many_nights.record import FOES, SeatRecord
from moonmoot.engine.prompts import Answer
from moonmoot.rules.many_nights import facts
from moonmoot.rules.many_nights.players import TOWN


def own_checks(record: SeatRecord) -> list[tuple[str, bool]]:
    """Each player whom the seat has checked, and whether they seemed to be a foe."""
    inspected = [(it.player, it.wolf == "yes") for _, it in record.told(facts.WOLF)]
    roles = record.rules.roles
    inspected += [(it.player, roles[it.role].team in FOES) for _, it in record.told(facts.ROLE_OF)]
    return inspected + [(it.player, it.side != TOWN) for _, it in record.told(facts.ALIGNMENT)]


def has_news(record: SeatRecord, enough_cleared: int) -> bool:
    """Whether what the seat has learned is worth becoming a target for."""
    guilty = [is_foe for seat, is_foe in own_checks(record) if seat in record.rest]
    watched, tracked = record.told_last_night(facts.VISITORS), record.told_last_night(facts.VISITED)
    return (
        any(guilty)
        or len(guilty) >= enough_cleared
        or bool(watched and watched.others and watched.player in record.dead)
        or bool(tracked and tracked.host in record.dead)
        or bool(record.told(facts.BODY))
    )


def reports(record: SeatRecord) -> Iterator[Answer]:
    """The claims that would report the seat's results, but for those that it has made."""
    lasting = [
        Answer((facts.SAY_WOLF if it.wolf == "yes" else facts.SAY_NO_WOLF).name, (it.player,))
        for _, it in record.told(facts.WOLF)
    ]
    lasting += (
        Answer((facts.SAY_TOWN if it.side == TOWN else facts.SAY_NOT_TOWN).name, (it.player,))
        for _, it in record.told(facts.ALIGNMENT)
    )
    lasting += (Answer(facts.SAY_BODY.name, (it.role, it.player)) for _, it in record.told(facts.BODY))
    lasting += (
        Answer(facts.SAY_IDENTIFIED.name, (it.role, it.player)) for _, it in record.told(facts.ROLE_OF)
    )
    yield from (claim for claim in lasting if not record.has_said(claim))
    yield from (claim for claim in _last_nights(record) if not record.has_said(claim, today=True))


def greetings(record: SeatRecord) -> Iterator[Answer]:
    """Anybody can be greeted, so passing it on gives away no role."""
    for _, (seat, team) in record.told(facts.GREETED):
        claim = Answer(facts.SAY_GREETED.name, (team, seat))
        if seat in record.rest and seat not in (*record.pack, *record.lovers) and not record.has_said(claim):
            yield claim


def _last_nights(record: SeatRecord) -> Iterator[Answer]:
    if record.told_last_night(facts.NO_RESULT) is not None:
        yield Answer(facts.SAY_NO_RESULT.name)
    if (watched := record.told_last_night(facts.VISITORS)) and watched.player in record.dead:
        yield from (Answer(facts.SAY_VISIT.name, (visitor, watched.player)) for visitor in watched.others)
    if (tracked := record.told_last_night(facts.VISITED)) and tracked.host:
        yield Answer(facts.SAY_VISIT.name, (tracked.player, tracked.host))
    elif tracked:
        yield Answer(facts.SAY_STAYED.name, (tracked.player,))
    if motion := record.told_last_night(facts.MOTION):
        yield Answer((facts.SAY_MOTION if motion.moved == "yes" else facts.SAY_STAYED).name, (motion.player,))
