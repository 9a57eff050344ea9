"""Baron von Automat, the solo opponent, declared rule by rule. Start reading at `turn`.

Both engines run these declarations, and know no priority, price or gain of their own.
docs/guides/content.md shows how to read them, and how to declare a Baron of your own.
"""
