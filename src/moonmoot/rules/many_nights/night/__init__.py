"""The night: giving orders, reviewing them, and working out what they do."""
