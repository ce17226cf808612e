"""The marks that say who may post and read in each channel. Rooms store the posts, and go by these alone.

A channel's id is a kind, and perhaps a hyphen and a value: `den`, `day-2`, `house-s4`.
"""

from moonmoot.engine.marks import OWNER, PUBLIC, ListMark, Mark, Visibility

PUBLIC_CHANNELS = ListMark("public-channels", (), "table", PUBLIC, "The channels that everybody can read")
HEARS = ListMark("hears", (), "seat", OWNER, "The private channels whose new posts the seat is sent")
SPEAKS = ListMark("speaks", (), "seat", OWNER, "The channels in which the seat may post now")
UNNAMED = ListMark("unnamed", (), "seat", OWNER, "The channels in which the seat's posts carry no name")

_IN_THE_ROOM: Visibility = Visibility(
    "the seats in the room", lambda state, room: state.get(ROOM_SEATS, room)
)
ROOM_SEATS: ListMark = ListMark(
    "room-seats", (), "channel", _IN_THE_ROOM, "Who is in a moderator's private room"
)
ROOM_NAME = Mark("room-name", "", "channel", _IN_THE_ROOM, "The name of a private room", (PUBLIC,))
