"""What one member has typed or pencilled and not sent. The server keeps it for their other devices."""

import msgspec
from msgspec import Struct

from moonmoot.engine.facts import Refusal
from moonmoot.protocol.personal import SaveDraft, StoredDraft
from moonmoot.store.store import Store

MOST_DRAFTS = 100
MOST_DRAFT_BYTES = 128 * 1024
"""For all of a member's drafts together."""

_NEVER_SAVED = StoredDraft(0, "")


class _Drafts(Struct):
    game: str
    by_name: dict[str, StoredDraft]


async def load_drafts(store: Store, room: str, game: str, member: str) -> dict[str, StoredDraft]:
    stored = await store.room_value(room, drafts_key(member))
    drafts = msgspec.json.decode(stored, type=_Drafts) if stored else None
    return drafts.by_name if drafts and drafts.game == game else {}


async def save_draft(
    store: Store, room: str, game: str, member: str, save: SaveDraft, payer: str
) -> StoredDraft:
    """Gives the draft as it is stored now. A device that hasn't seen the latest revision changes nothing."""
    drafts = await load_drafts(store, room, game, member)
    current = drafts.get(save.name, _NEVER_SAVED)
    if save.revision != current.revision or save.value == current.value:
        return current
    drafts[save.name] = StoredDraft(current.revision + 1, save.value)
    encoded = msgspec.json.encode(_Drafts(game, drafts))
    if len(drafts) > MOST_DRAFTS or len(encoded) > MOST_DRAFT_BYTES:
        raise Refusal("drafts-full")
    await store.set_room_values(room, {drafts_key(member): encoded}, payer)
    return drafts[save.name]


def drafts_key(member: str) -> str:
    """The game is not part of the name, so each game's value replaces the last one's."""
    return f"drafts/{member}"
