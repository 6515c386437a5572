"""The cheapest way to put things in twos, by NetworkX's maximum-weight matching."""

from collections.abc import Mapping

from keybone.tournaments.meetings import Pair, pair_of

_TIER = 1 << 40


def in_turn(*costs: int) -> int:
    """One cost in which each of these, summed over a round, outweighs all that follow it."""
    total = 0
    for cost in costs:
        total = total * _TIER + cost
    return total


def cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can be had with nobody in two, at the least cost."""
    import networkx  # slow to load, and only a worker needs it

    top = max(costs.values(), default=0) + 1
    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, top - cost) for pair, cost in costs.items())
    return sorted(pair_of(*two) for two in networkx.max_weight_matching(graph, maxcardinality=True))
