"""What several of the Baron's rules say alike."""

from nucleum.rules.baron import ByCard, Do, Node, Say, baron, city

IN_REACH = city.in_network | ~baron.has_network
"""Like a player, a Baron without a network may build anywhere."""

BY_CITY_NUMBER = ByCard("the Logic card asks for the {tiebreak} city number")


def forfeit(action: str, why: str) -> list[Node]:
    return [Say(f"forfeits {action}", why), Do("stop")]
