"""Our messages as discord.py takes them."""

import discord
from discord import ui

from moonmoot.discord.messages import LONGEST_LABEL, Button, Message, clipped


def view_of(message: Message) -> ui.View:
    view = ui.View(timeout=None)
    for row, items in enumerate(message.rows):
        for item in items:
            label = clipped(item.label, LONGEST_LABEL)
            if isinstance(item, Button):
                style = discord.ButtonStyle[item.style]
                view.add_item(ui.Button(label=label, custom_id=item.handle, style=style, row=row))
                continue
            menu: ui.Select[ui.View] = ui.Select(
                placeholder=label,
                custom_id=item.handle,
                min_values=item.fewest,
                max_values=item.most,
                row=row,
            )
            for value, name in item.options.items():
                menu.add_option(label=clipped(name, LONGEST_LABEL), value=value)
            view.add_item(menu)
    view.stop()  # presses are routed by their handles, so the library need keep nothing
    return view


def text_box(title: str, handle: str, longest: int) -> ui.Modal:
    modal = ui.Modal(title=title, custom_id=handle)
    box: ui.TextInput[ui.Modal] = ui.TextInput(
        custom_id="text", style=discord.TextStyle.paragraph, max_length=min(longest, 4000)
    )
    modal.add_item(ui.Label(text=title, component=box))
    modal.stop()
    return modal
