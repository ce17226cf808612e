"""Durable storage for rooms and their logs. It stores bytes, and never decodes them."""
