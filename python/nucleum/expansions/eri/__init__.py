"""Nucleum: Energy Research Institute."""
