"""Bots that play in a process of their own."""
