"""The Baron's Contract action."""

from nucleum.baron.baron import Baron
from nucleum.baron.develop import start_marketeers_action
from nucleum.baron.patrons import CONTRACTS, MARKETEER

MOST_CONTRACTS = 3


def contract(baron: Baron) -> None:
    if baron.patron == MARKETEER:
        start_marketeers_action(baron)
    elif baron.table.contracts >= MOST_CONTRACTS:
        baron.gain("contract", "it has three Contracts already", thaler=1)
        baron.table.set_acted(True)
    else:
        _take_contract(baron)


def finish_marketeers_action(baron: Baron) -> None:
    _take_contract(baron)
    baron.gain("patron", "the Marketeer", vp=2)


def _take_contract(baron: Baron) -> None:
    table, faces, offer = baron.table, baron.faces.contracts, baron.table.offer
    if not offer:
        baron.forfeit("Contract", "the offer is empty")
        return
    specialist = bool(table.specializations & CONTRACTS)
    gold = specialist or len(table.markers) > 1
    wanted = [contract for contract in offer if faces[contract].gold == gold]

    def worth(contract: int) -> tuple[int, int]:
        face = faces[contract]
        return face.vp + face.technology * (1 + specialist), face.technology

    # Of equal ones, `max` keeps the topmost.
    best = max(wanted or offer, key=worth)
    table.take_contract(best)
    table.set_acted(True)
    if baron.told:
        deck = "Gold" if faces[best].gold else "Silver"
        rivals = [worth(other) for other in wanted or offer if other != best]
        rule = f"the {deck} Contract that is worth most"
        if worth(best) in rivals:
            rule += ", and the topmost of those"
        elif any(vp == worth(best)[0] for vp, _ in rivals):
            rule += ", with the higher Technology"
        baron.note("takes {} for {} VP", faces[best].name, worth(best)[0], rule=rule)
    table.gain("contract", vp=worth(best)[0])
