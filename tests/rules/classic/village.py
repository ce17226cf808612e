"""Short games of Classic. `tests/rules/many_nights/table.py` explains the notation."""

from tests.rules.many_nights.table import SEATS, Table, scripted


def _seated(roles, seats):
    return " ".join(roles.split() + ["villager"] * (seats - len(roles.split())))


def classic(roles, *turns, seats=7, own=None, **options):
    """Villagers fill the table, and `own` has the host's roles. Both paces must come to the same."""
    live, by_post = (
        scripted("classic", _seated(roles, seats), turns, options | {"pace": pace, "roles": own or {}}, 0)
        for pace in ("live", "post")
    )
    assert live == by_post
    return live


def village(roles, *, seats=7, own=None, **options):
    """A table at which the first night or day has begun."""
    table = Table("classic", _seated(roles, seats), **options | {"roles": own or {}})
    if table.phase == "deal":
        table.end_phase()
    return table


def role(team, *abilities, **traits):
    """An ability is its kind, or a table."""
    return {
        "team": team,
        "abilities": [{"does": it} if isinstance(it, str) else it for it in abilities],
    } | traits


def offered(table, name):
    prompt = table.state.prompts.get(SEATS[name])
    return [choice.action for choice in prompt.choices if not choice.aside] if prompt else None
