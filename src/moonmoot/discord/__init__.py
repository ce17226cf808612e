"""The Discord bot. It turns views into messages, and commands and button presses into room commands."""
