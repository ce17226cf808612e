"""Rooms: who is there, the game they play, and what each of them is sent."""
