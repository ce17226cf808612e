"""Keeping any game going through the protocol, from its players' views alone."""

from moonmoot.engine.chance import random_answer

TABLES = {"quick-night": 5, "single-night": 8, "town": 10, "manor": 12}
"""A usual number of players for each game."""


def next_command(views, games, chance):
    """Who acts next, as an index of `views`, and their command. The first view is the host's."""
    hosts = views[0]
    if hosts.ending:
        return 0, {"type": "start", "after": games}
    if not hosts.phase.quiet and chance.random() < 0.1:
        return chance.randrange(len(views)), {"type": "say", "text": "I was asleep all night, honestly"}
    asked = [index for index, view in enumerate(views) if _choices(view)]
    if not asked or chance.random() < 0.02:
        return 0, {"type": "end-phase", "game": games, "phase": hosts.phase.serial}
    view = views[index := chance.choice(asked)]
    answer = random_answer(_choices(view), chance)
    move = {"action": answer.action, "targets": list(answer.targets), "text": answer.text}
    return index, {"type": "act", "game": games, "prompt": view.prompts[view.seat].id, **move}


def _choices(view):
    prompt = view.prompts.get(view.seat)
    return [it for it in prompt.choices if not it.aside] if prompt and view.seat not in view.answers else []
