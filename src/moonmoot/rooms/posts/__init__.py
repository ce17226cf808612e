"""Writing, storing and reading a room's posts."""
