"""The release. Reading it takes longer than importing the package, so that is put off."""

from importlib import metadata

__version__ = metadata.version("nucleum")
