"""An engine for the board game Nucleum."""
