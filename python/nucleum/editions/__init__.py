"""From options and a revision to a validated ruleset, its action ids and its tables."""
