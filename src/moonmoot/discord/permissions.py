"""The permissions that the bot needs in a channel, and those that it asks for."""

import discord

from moonmoot.discord.render.text import phrase

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    read_message_history=True,
    create_public_threads=True,
    send_messages_in_threads=True,
    manage_threads=True,
)
"""What a game by post can't do without."""
INVITED_WITH = PERMISSIONS | discord.Permissions(manage_messages=True)


def permission_names(permissions: discord.Permissions) -> str:
    return ", ".join(phrase(f"permissions.{name}") for name, wanted in permissions if wanted)
