"""What a role is made of, the roles that several games share, and how a role changes hands."""
