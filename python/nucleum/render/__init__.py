"""Shows games to people: pictures, pages and transcripts."""

from nucleum.util.exports import export_lazily

export_lazily(globals(), {})
