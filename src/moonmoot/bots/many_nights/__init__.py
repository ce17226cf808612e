"""Bots for the games of many nights. Each decision reads the seat's record afresh, and weighs it as odds."""
