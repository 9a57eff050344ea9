"""What the tests of My box enter, and how they read the result."""

from urllib.parse import quote

from nucleum.web.box.draft import Draft
from nucleum.web.box.edits import Edit, enter
from nucleum.web.box.piles import list_piles


def tile(left, right):
    """From halves such as "green: develop -1 thaler"."""
    colors, halves = zip(*(half.split(": ") for half in (left, right)), strict=True)
    return {"halves": list(halves), "colors": list(colors)}


# No built-in tile looks like any of these.
FIRST = tile("green: energize +4", "green: contract")
SECOND = tile("white: develop", "wild: 3 achievements")
THIRD = tile("orange: urbanize", "orange: 3 vp income")


def entered(*edits, draft=None):
    """The draft after the edits, and the name of the last one's piece."""
    draft, name = draft or Draft(), None
    for edit in edits:
        draft, name = enter(draft, edit)
    return draft, name


def base_tile(face, **more):
    return Edit("Base tiles", face=face, **more)


def pieces(draft, pile):
    return {piece.name: piece for piece in list_piles(draft, pile)[pile].pieces}


def yours(draft, pile="Base tiles"):
    return [piece.face for piece in pieces(draft, pile).values() if piece.status == "yours"]


def changed(pile, name, **fields):
    """The edit of an owner who opens a built-in piece, changes these fields and saves."""
    seen = pieces(Draft(), pile)[name].face
    return Edit(pile, name=name, face=seen | fields, seen=seen)


def open_pile(page, pile):
    page.goto(f"/box#{quote(pile)}")
    page.locator("#pile h1", has_text=pile).wait_for(state="attached")


def tap(page, *labels):
    for label in labels:
        page.locator("#desk").get_by_role("button", name=label, exact=True).dispatch_event("click")


def type_at_once(page, text):
    """Without a frame between the keys, which would take most of a test's time."""
    script = """(text) => [...text].forEach((c) => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {key: c === "\\n" ? "Enter" : c, bubbles: true})))"""
    page.evaluate(script, text)


def wait_until_saved(page):
    page.get_by_text("All saved in").wait_for()
