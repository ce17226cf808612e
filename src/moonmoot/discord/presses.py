"""What each button and menu does. Who pressed it is all that authorises it, never whose message it is on."""

from typing import Any

import discord

from moonmoot.discord import hosting, joining, playing
from moonmoot.discord.components import text_box
from moonmoot.discord.dossier import dossier
from moonmoot.discord.messages import paragraphs
from moonmoot.discord.prompts import ANY_CHOICE, NOTHING, Pick
from moonmoot.discord.tables import Tables
from moonmoot.discord.visit import Reply, Visit
from moonmoot.discord.words import own
from moonmoot.engine.facts import Refusal
from moonmoot.engine.prompts import Answer
from moonmoot.protocol import commands


async def pressed(tables: Tables, interaction: discord.Interaction) -> None:
    handle = str(dict(interaction.data or {}).get("custom_id"))
    verb, tag, *values = handle.split(":")
    if verb == "write" and interaction.type is discord.InteractionType.component:
        # A text box can only be the first response, so it opens at once and is checked when it comes back.
        await interaction.response.send_modal(text_box(own("prompt.write"), handle, int(values[-1])))
        return
    # A private reply is changed in place. Anything else may be public, and gets a private reply of its own.
    in_place = interaction.message is not None and interaction.message.flags.ephemeral
    await interaction.response.defer(ephemeral=True, thinking=not in_place)
    visit = Visit(tables, interaction)

    async def work() -> Reply:
        await visit.sit(tables.tagged(tag))
        return await _carry_out(visit, verb, values)

    await visit.answer(work)


async def _carry_out(visit: Visit, verb: str, values: list[str]) -> Reply:
    if values and int(values[0]) != visit.reading.room.games:
        raise Refusal("already-started" if verb in ("start", "again") else "game-over")
    match verb, values:
        case "join", _:
            return await joining.join(visit)
        case "watch", _:
            return await joining.watch(visit)
        case "leave", _:
            return await joining.leave(visit)
        case "card", _:
            return await playing.card(visit)
        case "play" | "vote" | "move", _:
            return _panel(visit)
        case "notebook", _:
            return await playing.notebook(visit)
        case "roles", _:
            return await playing.roles(visit)
        case "pick" | "write", [_, seat, prompt, choice, picked, last]:
            return await _pick(visit, seat, int(prompt), int(choice), picked, last)
        case "start" | "again", [game]:
            return await hosting.deal(visit, int(game))
        case "next", [game, phase]:
            await visit.do(commands.EndPhase, int(game), int(phase))
        case "lobby" | "really-stop", _:
            await visit.do(commands.ToLobby)
        case "really-leave", _:
            return await joining.leave_now(visit)
        case "really-close", _:
            hosting.may_close(visit)
            await visit.tables.close(visit.table)
            return own("replies.closed")
        case _:
            raise Refusal("table-gone")
    return own("replies.done")


def _panel(visit: Visit, receipt: str = "") -> Reply:
    """In a short game the card is shown with every move. A long one has too much to repeat."""
    card = "" if visit.words.guide.by_post else dossier(visit.seated_view)
    return playing.move(visit, paragraphs(receipt, card))


async def _pick(visit: Visit, seat: str, prompt: int, number: int, picked: str, last: str) -> Reply:
    if seat != visit.me.seat:
        raise Refusal("not-yours")
    asked = playing.asked(visit)
    if asked is None or asked.prompt.id != prompt:
        return _panel(visit, visit.explain(Refusal("not-asked" if asked else "phase-over")))
    data = dict(visit.interaction.data or {})
    positions = [*filter(None, picked.split(".")), *_list(data.get("values"))]
    if number == ANY_CHOICE:
        number = int(positions.pop())
    pick = Pick(number, asked.prompt.choices[number], tuple(map(int, positions)))
    text = "".join(row["component"]["value"] for row in _list(data.get("components")))
    if (pick.wants_more and last != NOTHING) or (pick.choice.text and not text):
        return asked.next_step(pick)
    receipt = await playing.act(visit, asked, Answer(pick.choice.action, pick.targets, text))
    if visit.interaction.guild_id is None:  # the DM itself is kept current
        return receipt
    return _panel(visit, receipt if pick.choice.aside else "")


def _list(field: object) -> list[Any]:
    return field if isinstance(field, list) else []
