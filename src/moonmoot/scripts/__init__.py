"""Reads script files and set-up files, and plays a script through the real engine."""
