"""Classic Werewolf: known roles that are all data, a plain vote each day, live or by post."""
