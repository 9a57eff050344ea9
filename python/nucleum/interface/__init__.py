"""The part of `Game` that needs no rules, which both engines share."""
