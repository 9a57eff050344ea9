"""A game that people sit at. `nucleum serve`, `nucleum play` and `nucleum engine` all use it."""
