"""The facts, cues and tasks that only Classic has."""

from typing import Annotated, NamedTuple

from moonmoot.engine.facts import FactKind, NoFields, Number, OnePlayer, Players, Who, Whom
from moonmoot.rules.many_nights import shapes

Meeting = NamedTuple("Meeting", [("group", Annotated[str, "groups"]), ("players", Whom)])
MaybePlayer = NamedTuple("MaybePlayer", [("player", Who | None)])
OwnRole = NamedTuple("OwnRole", [("role", str), ("name", str)])

# The lobby
SOLO_CANNOT_KILL = FactKind("solo-cannot-kill", OwnRole, "lobby")
WOLF_CANNOT_TURN = FactKind("wolf-cannot-turn", OwnRole, "lobby")
ICON_UNKNOWN = FactKind("icon-unknown", OwnRole, "lobby")
NAME_SHARED = FactKind("name-shared", OwnRole, "lobby")

# The deal
DEAL_CUE = FactKind("deal", NoFields, "cue")
READ_CARD_TASK = FactKind("read-card", NoFields, "task")
MEETS = FactKind("meets", Meeting, "told")
VARIANT_DRAWN = FactKind("variant-drawn", Number, "story")

# The night
LATE_NIGHT_CUE = FactKind("late-night", Number, "cue")
WAIT_FOR_LATE_TASK = FactKind("wait-for-late", NoFields, "task")
VICTIM = FactKind("victim", MaybePlayer, "told")
TOLD_VICTIM = FactKind("told-victim", shapes.Visit, "story")
REPRIEVED = FactKind("reprieved", OnePlayer, "story")
DAWN_CUE = FactKind("dawn", Number, "cue")

# Deaths
DIED_AS = FactKind("died-as", shapes.PlayerTeam, "announced")
LAST_SHOT_CUE = FactKind("last-shot", OnePlayer, "cue")
SHOOT_TASK = FactKind("shoot", NoFields, "task")
SHOT = FactKind("shot", shapes.Action, "announced")
HELD_FIRE = FactKind("held-fire", OnePlayer, "announced")
DIED_BY_SHOT = FactKind("died-by-shot", shapes.PlayerAndCause, "story")
AFTER_SHOT_CUE = FactKind("after-shot", NoFields, "cue")
TOOK_OVER = FactKind("took-over", shapes.Inheritance, "story")

# The Mayor
ELECTION_CUE = FactKind("election", NoFields, "cue")
ELECT_TASK = FactKind("elect", NoFields, "task")
MAYOR = FactKind("mayor", OnePlayer, "announced")
NO_MAYOR = FactKind("no-mayor", Players, "announced")
BACKED = FactKind("backed", shapes.Votes, "story")
SUCCESSION_CUE = FactKind("succession", OnePlayer, "cue")
APPOINT_TASK = FactKind("appoint", NoFields, "task")
APPOINTED = FactKind("appointed", shapes.Action, "story")
NO_HEIR = FactKind("no-heir", OnePlayer, "announced")
MAYORS_VOTE = FactKind("mayors-vote", OnePlayer, "story")

# Votes
NO_VOTE_TASK = FactKind("no-vote", NoFields, "task")
HAD_VOTES = FactKind("had-votes", shapes.Votes, "announced")
SHORT_OF_MAJORITY = FactKind("short-of-majority", shapes.VotesOutOf, "announced")
TIE_RUNOFF = FactKind("tie-runoff", Players, "announced")
RUNOFF_CUE = FactKind("runoff", Players, "cue")
RUNOFF_TASK = FactKind("runoff", NoFields, "task")
SPARED = FactKind("spared", OnePlayer, "announced")

# The ending
SOLO_WINS = FactKind("solo-wins", NoFields, "story")
SOLO_WON = FactKind("solo-won", Players, "story")
WOLVES_OUTLIVED = FactKind("wolves-outlived", Players, "story")
LOVERS_WIN = FactKind("lovers-wins", NoFields, "story")
LOVERS_WON = FactKind("lovers-won", Players, "story")
WON_AS_LOVER = FactKind("won-as-lover", OnePlayer, "story")
WON_ALONE = FactKind("won-alone", OnePlayer, "story")
LOST_ALONE = FactKind("lost-alone", OnePlayer, "story")
NOT_VOTED_OUT = FactKind("not-voted-out", OnePlayer, "story")
