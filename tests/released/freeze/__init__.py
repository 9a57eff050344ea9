"""Writes the fixtures of a release, which the tests beside this package hold it to for ever.

When releasing, run `python -m tests.released.freeze` on the released code and commit the new
folder. An existing folder is never rewritten, and the tests use only the public API, so that no
refactoring has a reason to touch them.
"""
