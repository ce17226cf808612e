"""Plays whole games between bots, to measure how well a deck is balanced."""
