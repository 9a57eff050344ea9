"""Shows games to people: pictures, pages and the log's lines."""

from nucleum.util.exports import export_lazily

export_lazily(globals(), {})
