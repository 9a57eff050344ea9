"""Baron von Automat, the solo opponent. docs/solo.md gives its rules.

It keeps no state: its queue, its Logic card and its progress through a turn are in the position. An
engine hands `driver.Driver` a `table.Table`, and the driver runs one procedure for each pending
step. Start reading at `turn`.
"""
