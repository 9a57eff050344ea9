"""Plays on a page with the mouse alone, beside a `Game` that says what should come of it."""

import nucleum
from nucleum.hosting.previews import ENERGIZING
from nucleum.hosting.trials import CONVERSIONS

# Waits until the page is idle or asks a question, and gives a point at which the mouse would hit
# the first of the selectors that is there. Playwright's own click waits for frames, and is slow.
POINT = """async ([selectors, warning]) => {
  const pause = () => new Promise((go) => setTimeout(go, 4));
  for (const end = Date.now() + 120000; Date.now() < end; await pause()) {
    if (document.body.ariaBusy === "true" && !document.querySelector(warning)) continue;
    const found = selectors.findIndex((selector) => document.querySelector(selector));
    if (found < 0) continue;
    const element = document.querySelector(selectors[found]);
    for (const block of ["nearest", "center"]) {
      element.scrollIntoView({ block, inline: block });
      const box = element.getBoundingClientRect();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (element.contains(document.elementFromPoint(x, y))) return { found, x, y };
    }
    throw new Error(`${selectors[found]} is covered`);
  }
  const asked = document.querySelector(".prompt")?.innerText;
  throw new Error(`none of ${selectors} came; the page asks: ${asked}`);
}"""
# Whether a click would hit each of them, without any scrolling by the test.
IN_SIGHT = """(selector) => [...document.querySelectorAll(selector)].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return each.contains(document.elementFromPoint(x + width / 2, y + height / 2));
})"""
ASKING = ".choice:not(.next), .sheet .scores, .waiting"
WARNING = "dialog[open] .danger"
ONLY_PLACE = ".option.confirm"


def put(folder, game, seats, name="game.json"):
    """Saves a game as `nucleum play` would, and gives the query that opens it."""
    (folder / f"{name}.seats").write_text(",".join(seats))
    game.save(folder / name)
    return f"?game={name}"


def whole_action(game, choose):
    """Applies the choices of one action, and gives them."""
    actions = []
    while not actions or _goes_on(game):
        actions.append(game.describe(choose(game)))
        game.apply(actions[-1].id)
    return actions


def _goes_on(game):
    under_way = game.position.action is not None
    return under_way and all(
        event.cause in (None, "conversion", "patron") and event.kind != "draw"
        for event in game.events(-1)
    )


class Mouse:
    def __init__(self, page, path):
        self.page, self.path = page, path
        self.warnings = 0

    def wait(self, *selectors):
        """The place in the list of the first selector that is there, once one is."""
        return self.page.evaluate(POINT, [selectors, WARNING])["found"]

    def click(self, *selectors):
        point = self.page.evaluate(POINT, [selectors, WARNING])
        self.page.mouse.click(point["x"], point["y"])
        return point["found"]

    def take(self, actions):
        """Clicks the choices of one action, and confirms any warning."""
        for place, action in enumerate(actions):
            later = actions[place + 1 :]
            if action.kind in ENERGIZING:
                self._in_dialog(action, last=not later or later[0].kind not in ENERGIZING)
            else:
                self._on_table(action)
            if self.wait(ONLY_PLACE, WARNING, ASKING, ".next") == 0:
                self.click(ONLY_PLACE)
        while (found := self.wait(WARNING, ".sheet .primary.choice", ASKING, ".next")) < 2:
            # An Energize without a choice still shows its dialog. One that has begun since stays.
            if found == 1 and nucleum.load(self.path).position.action is not None:
                break
            self.click(WARNING, ".sheet .primary.choice")
            self.warnings += found == 0

    def _on_table(self, action):
        own = f'.choice[data-actions~="{action.id}"]'
        # An Energize whose only choice is what to convert shows its dialog first.
        if action.kind in CONVERSIONS and self.wait(own, ".sheet .primary.choice"):
            self.click(".sheet .primary.choice")
        if self.click(f".option{own}", own, *[".presence"] * (action.kind == "move")) == 2:
            self.click(own)
        elif action.kind in ("play", "lay"):
            self.click(f".option{own}")

    def _in_dialog(self, action, last):
        field = f'.sheet [data-action="{action.id}"]'
        opener = f'.option[data-actions~="{action.id}"]'
        self.click(field, opener)
        if last:
            self.click(".sheet .primary.choice")

    def saved(self):
        """The record, once the page waits for a person again."""
        while self.wait(".next", ASKING) == 0:
            self.click(".next")
        return nucleum.load(self.path)
