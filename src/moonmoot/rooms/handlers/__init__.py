"""What each command does to a room."""
