"""What each command does to a room, and the answers to queries."""
