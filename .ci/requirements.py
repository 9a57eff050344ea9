"""Prints requirements from pyproject.toml, for `pip install -r`.

Usage: requirements.py [--lowest] [GROUP...]. A group is `build`, `base` or an extra, and the
default is all but `build`. `--lowest` pins each requirement to its lower bound.
"""

import sys
import tomllib
from pathlib import Path

settings = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text("utf-8"))
installed = {"base": settings["project"]["dependencies"]}
installed |= settings["project"]["optional-dependencies"]
groups = installed | {"build": settings["build-system"]["requires"]}

for group in [word for word in sys.argv[1:] if word != "--lowest"] or installed:
    for requirement in groups[group]:
        if ">=" not in requirement:
            sys.exit(f"{requirement} has no lower bound")
        print(requirement.replace(">=", "==", 1) if "--lowest" in sys.argv else requirement)
