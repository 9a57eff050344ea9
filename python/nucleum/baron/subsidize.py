"""The Baron's Subsidize actions. The rulebooks give no procedure, so this one is a stand-in."""

from nucleum.baron.baron import Baron
from nucleum.baron.patrons import BOOKKEEPER
from nucleum.rules.effects import Choice, Effect, Gain, Pay


def subsidize(baron: Baron, effect: int) -> None:
    table, text = baron.table, baron.faces.effect_texts[effect]
    price, gain = _terms(baron, baron.faces.effects[effect])
    if price > table.thaler:
        baron.forfeit(text, "it has no Thaler for it")
        return
    # It has no income, so each step is a VP. Tokens and Uranium are of no use to it.
    vp = gain.vp + gain.thaler_income + gain.worker_income + gain.vp_income + gain.any_income
    table.pay("subsidize", price)
    table.set_acted(True)
    baron.gain(
        "subsidize",
        f'the stand-in rule for "{text}"',
        thaler=gain.thaler,
        workers=gain.workers,
        vp=vp,
    )
    if baron.patron == BOOKKEEPER:
        baron.gain("patron", "the Master Bookkeeper", vp=1)
        baron.note("moves the flag back by 1", rule="the Master Bookkeeper")
        table.lower_flag()


def _terms(baron: Baron, effect: Effect) -> tuple[int, Gain]:
    """What the Baron pays and gains. Of a choice it takes Workers only if it has none."""
    match effect:
        case Gain():
            return 0, effect
        case Pay():
            price, gain = _terms(baron, effect.effect)
            return price + effect.thaler, gain
        case Choice():
            options = [_terms(baron, option) for option in effect.options]
            needs_one = not baron.table.workers
            return max(options, key=lambda terms: bool(terms[1].workers) == needs_one)
    return 0, Gain()
