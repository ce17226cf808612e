"""What follows from a game's being played in one sitting, or by post over days."""

from typing import NamedTuple


class Pace(NamedTuple):
    forum: bool
    """Posts are long, are written in Markdown, and can carry a vote."""


LIVE = Pace(forum=False)
BY_POST = Pace(forum=True)
