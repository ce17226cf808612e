"""Town's options."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from moonmoot.rules.many_nights.period import Settings
from moonmoot.rules.tables import check_deck
from moonmoot.rules.town.presets import PRESETS
from moonmoot.rules.town.role_list import ENTRIES

Seconds: TypeAlias = Annotated[int, Meta(ge=1, le=3600)]
Votes: TypeAlias = Annotated[int, Meta(ge=1, le=100)]


class TownOptions(Settings, frozen=True):
    night_seconds: Seconds = 45
    stalemate: Annotated[int, Meta(ge=1, le=50)] = 4
    resolve: Literal["auto", "host"] = "auto"
    talk: Literal["aloud", "typed"] = "aloud"
    resolution_seconds: Seconds = 4
    news_seconds: Seconds = 10
    """How long the morning's announcements and the day's verdict stay up."""
    discussion_seconds: Seconds = 180
    accusation_seconds: Seconds = 45
    defence_seconds: Seconds = 30
    execution_seconds: Seconds = 30
    votes_to_accuse: Votes | None = None
    votes_to_execute: Votes | None = None
    preset: str = "classic"
    deck: Annotated[tuple[str, ...], Meta(max_length=64)] | None = None
    """The host's own role list, in place of the preset's."""

    def __post_init__(self) -> None:
        check_deck(self.preset, PRESETS, self.deck or (), ENTRIES)
