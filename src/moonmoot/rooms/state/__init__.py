"""What a room holds, and the transaction in which a command changes it."""
