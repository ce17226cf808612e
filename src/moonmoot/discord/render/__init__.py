"""Turns views into the text, buttons and menus of messages. Nothing here sends anything."""
