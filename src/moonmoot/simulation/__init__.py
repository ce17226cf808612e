"""Whole games between bots, and what many of them say about a deck."""
