"""The solo opponent. Its priorities are told by the rules on its cards."""

from collections.abc import Iterable, Iterator

from nucleum.rules.baron import BaronCard, Rule, Use
from nucleum.rules.baron.nodes import Fact
from nucleum.rules.fixed import KINGS_DAYS
from nucleum.rules.ruleset import Ruleset
from nucleum.wording.glossary.term import Term, term


def terms(ruleset: Ruleset) -> Iterator[Term]:
    if (solo := ruleset.solo) is None:
        return
    yield term(
        "baron",
        "Baron",
        f"""The automatic opponent, whose turns are played for it. You win only with more VP than
        every Baron. It has no Technologies, Turbine effects, income tracks or Uranium. It gains
        {solo.fee_vp} VP for each of its Turbines that you use, and {solo.inauguration_vp} VP for
        each step of an inauguration. Once every Baron has Recharged {KINGS_DAYS} times, the end
        is triggered whatever the conditions.""",
        "Its own VP do not meet the VP condition." * (not solo.reaches_flag),
    )
    yield term(
        "queue",
        "Queue and stopblock",
        f"""A Baron's tiles wait in a row. A die with the faces {", ".join(map(str, solo.die))}
        picks one from the front, never the stopblock or one behind it. The tile becomes a railway,
        or is used and goes to the back. The Baron Recharges when the stopblock is in front, or
        when it has neither Thaler nor Workers.""",
    )
    yield term(
        "logic_card",
        "Logic card",
        f"""One of {len(solo.logic_cards)} cards, drawn when a Baron must choose. It says whether
        the highest or the lowest city number wins a tie, the order of Building types, and whether
        to build a Mine, a Turbine or whichever it has fewest of.""",
    )
    yield term(
        "baron_scoring",
        "The Baron's final scoring",
        f"""To its VP on the track it adds its energized Buildings, {solo.leftover_vp} VP for each
        Thaler and Worker, and every Milestone tile wherever its markers are: from the lowest
        segment, {", ".join(map(str, solo.milestone_vp))} VP for each count.""",
    )
    general = [card for card in solo.cards if not (card.experiment or card.specialization)]
    yield term("baron_rules", "The Baron's priorities", rules_words(general))
    for card in solo.cards:
        if card.experiment or card.specialization:
            holder = "Experiment " + card.experiment if card.experiment else "this Specialization"
            yield term(
                f"baron_card:{card.name}",
                f"Baron's card {card.name}",
                f"For a Baron with {holder}.",
                rules_words([card]),
            )


def rules_words(cards: Iterable[BaronCard]) -> str:
    """The rules of these cards by name. A later one replaces an earlier, or builds on it."""
    texts: dict[str, str] = {}
    bonus = False
    for card in cards:
        bonus |= card.government_bonus
        for rule in card.rules:
            builds_on_it = rule.name in texts and repr(Use(rule.name)) in repr(rule.body)
            earlier = texts[rule.name] if builds_on_it else ""
            texts[rule.name] = f"{earlier} {_rule_words(rule)}".strip()
    named = [f"[{name.replace('_', ' ')}] {text}" for name, text in texts.items() if text]
    named += ["Its Government Buildings score 1 more for each Building."] * bonus
    return " ".join(" ".join(named).split())


def _rule_words(rule: Rule) -> str:
    if type(rule.body) is int:
        return f"{rule.body}. {rule.text}"
    if isinstance(rule.body, Fact) and rule.body.name == "half.rank":
        return f"{rule.text} From the lowest: {', '.join(rule.body.of)}."
    # An empty rule is only a place for other cards to fill.
    return "" if rule.body == () else rule.text
