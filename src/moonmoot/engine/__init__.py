"""The pure core: no I/O, no clock, and no name of any role or game."""
