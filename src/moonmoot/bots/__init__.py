"""Players that the server plays. A bot reads its seat's view, and nothing else."""
