"""The Discord front end: views become messages, and presses become the rooms' commands."""
