"""The table of action ids, which every engine shares."""

import difflib
import hashlib
import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex

from nucleum.editions.action_list import WORDING, decisions, outcomes
from nucleum.errors import IllegalAction
from nucleum.rules.actions import Action
from nucleum.rules.inventory import all_effects
from nucleum.rules.ruleset import Ruleset
from nucleum.util.spelling import fold, shorten

OBSERVATION_VERSION = 1

_TURN_HINT = "; apply_turn takes several actions at once"


def _action(action_id: int, kind: str, fields: dict[str, Any]) -> Action:
    words = {
        **fields,
        "reversed": " reversed" if fields.get("reversed") else "",
        "tracks": " ".join(fields.get("tracks", ())),
    }
    text, sentence = (template.format_map(words) for template in WORDING[kind])
    return Action(id=action_id, kind=kind, text=text, sentence=sentence, **fields)


def _fingerprint(ruleset: Ruleset, texts: Iterable[str]) -> str:
    """Of the ids, and of all else that gives an observation's numbers their places."""
    lines = [
        f"observation {OBSERVATION_VERSION} of {ruleset.seats} seats",
        *texts,
        *all_effects(ruleset),
        *(city.name for city in ruleset.map.cities),
        *(building.name for building in ruleset.buildings),
    ]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:16]


class ActionTable:
    """Every action of a ruleset by id, followed by every chance outcome."""

    def __init__(self, ruleset: Ruleset) -> None:
        choices = list(decisions(ruleset))
        entries = [*choices, *outcomes(ruleset)]
        self.num_actions = len(choices)
        self.actions = tuple(_action(i, *entry) for i, entry in enumerate(entries))
        self.ids_by_text = {action.text: action.id for action in self.actions}
        self._by_folded_text = {fold(action.text): action for action in self.actions}
        self.spec_id = _fingerprint(ruleset, self.ids_by_text)

    def lookup(self, action: SupportsIndex | str) -> Action:
        """The action with this id or text. Letter case, accents and extra spaces do not matter."""
        if isinstance(action, str):
            exact = self.ids_by_text.get(action)
            return self._parse(action) if exact is None else self.actions[exact]
        try:
            if isinstance(action, bool):
                raise TypeError
            index = operator.index(action)
        except TypeError:
            kind = type(action).__name__
            hint = _TURN_HINT if kind in ("Turn", "tuple", "list") else ""
            raise IllegalAction(f"an action is an integer or a text, not {kind}{hint}") from None
        if not 0 <= index < len(self.actions):
            shown = index if abs(index) < 10**20 else "of that size"
            raise IllegalAction(
                f"there is no action {shown}: ids run from 0 to {self.num_actions - 1}, "
                f"and chance outcomes from there to {len(self.actions) - 1}"
            )
        return self.actions[index]

    def _parse(self, text: str) -> Action:
        folded = fold(text[:1000])
        if action := self._by_folded_text.get(folded):
            return action
        close = difflib.get_close_matches(folded, self._by_folded_text, n=1)
        hint = f"; did you mean {self._by_folded_text[close[0]].text!r}?" if close else ""
        hint = _TURN_HINT if ";" in folded else hint
        raise IllegalAction(f"there is no action {shorten(text)!r}{hint}")
