"""Positions, events, views and results, as data."""
