"""Handles what people do on Discord: slash commands, button presses and typed messages."""
