"""An MkDocs hook that gives a page to each file outside docs/ that the manual links to.

So a link such as `../examples/own_bot.py` works both in the repository and on the site.
"""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

ROOT = Path(__file__).parents[2]
FOLDER = "repository/"
_RELATIVE_LINK = re.compile(r"(?<=\]\()[\w./-]+(?=[#)])")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    waiting = list(files.documentation_pages())
    while waiting:
        page = waiting.pop()
        for link in _RELATIVE_LINK.findall(page.content_string):
            target = _target(page, link)
            uri, path = _uri(target), ROOT / target
            if uri.startswith(FOLDER) and path.is_file() and uri not in files.src_uris:
                text = path.read_text(encoding="utf-8")
                if path.suffix != ".md":
                    text = f"# {target}\n\n````{path.suffix[1:]}\n{text}````\n"
                unlisted = InclusionLevel.NOT_IN_NAV
                files.append(new := File.generated(config, uri, content=text, inclusion=unlisted))
                waiting += [new] if path.suffix == ".md" else []
    return files


def on_page_markdown(markdown: str, page: Page, files: Files, **_: object) -> str:
    def on_the_site(link: re.Match[str]) -> str:
        uri = _uri(_target(page.file, link[0]))
        here = posixpath.dirname(page.file.src_uri) or "."
        return posixpath.relpath(uri, here) if uri in files.src_uris else link[0]

    return _RELATIVE_LINK.sub(on_the_site, markdown)


def _target(page: File, link: str) -> str:
    """Where a link leads, from the root of the repository."""
    uri = page.src_uri
    source = uri.removeprefix(FOLDER) if uri.startswith(FOLDER) else f"docs/{uri}"
    return posixpath.normpath(posixpath.join(posixpath.dirname(source), link))


def _uri(target: str) -> str:
    if target.startswith("docs/"):
        return target.removeprefix("docs/")
    return f"{FOLDER}{target.removesuffix('.md')}.md"
