"""The cheapest way to pair things off, by Edmonds' blossom algorithm in rustworkx."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import TypeVar

import rustworkx

T = TypeVar("T")

# Chance settles ties: summed over every pair, it is still worth less than one unit of cost.
_CHANCE_BITS = 20
_UNIT = 1 << 32


def pair_off(
    items: Sequence[T],
    cost: Callable[[T, T], int],
    rng: Random,
    *,
    spare: int = 0,
    spare_cost: Callable[[T], int] = lambda item: 0,
) -> tuple[list[tuple[T, T]], list[T]]:
    """The pairs, and the `spare` items that are left out. The others must be even in number."""
    count = len(items)
    edges = [(a, b, cost(items[a], items[b])) for a, b in combinations(range(count), 2)]
    edges += [(a, count + b, spare_cost(items[a])) for a in range(count) for b in range(spare)]
    ceiling = max((price for _, _, price in edges), default=0) + 1
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * (count + spare))
    graph.add_edges_from(
        [(a, b, (ceiling - price) * _UNIT + rng.getrandbits(_CHANCE_BITS)) for a, b, price in edges]
    )
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    ends = sorted((min(edge), max(edge)) for edge in found)
    return (
        [(items[a], items[b]) for a, b in ends if b < count],
        [items[a] for a, b in ends if b >= count],
    )
