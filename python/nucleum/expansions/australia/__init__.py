"""Nucleum: Australia. So far it holds only the data of its Setup cards."""
