"""A regular package, so that the `tests` which Pgx installs cannot hide it."""
