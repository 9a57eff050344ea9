"""Nucleum: Australia."""
