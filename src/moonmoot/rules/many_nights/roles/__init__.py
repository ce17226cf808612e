"""The roles that games share, what their passives do, and how a role changes hands."""
