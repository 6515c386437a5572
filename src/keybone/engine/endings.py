"""Exact play in small endings, without pretending that anyone can see the hidden tiles.

Every deal is followed down every line, and the lines are merged into one tree of what is publicly
seen. The other seats' moves are weighted by their chances, and the searching seat takes the best
branch at each of its turns: one move for all the deals that it cannot tell apart.
"""

from typing import Any

import numpy as np

from keybone.engine.intrinsics import clone, lowest, scratch
from keybone.engine.jit import Array, Struct, entry, inline, int64
from keybone.engine.policy import STYLES
from keybone.engine.position import PLAYING, POSITION, legal_moves, payoff, play
from keybone.engine.styles import CHANCES, style_chances

_NODE = np.dtype(
    [("value", "f8"), ("child", "i4"), ("sibling", "i4"), ("move", "i1"), ("mine", "i1")],
    align=True,
)
_BRANCH = np.dtype(
    [("node", "i8"), ("weight", "f8"), ("styles", "f4", (4, STYLES))],
    align=True,
)
# Each turn leaves at most 15 lines waiting, and no hand has more than 28 choices.
_WAITING = 512


def move_values(
    games: Array, networks: Array, deals: Array, weights: Array, styles: Array, budget: int
) -> dict[int, float] | None:
    """The expected payoff of each move, or None if that takes more choices than the budget.

    `deals` must be all that fit, with no boneyard left.
    """
    tree = np.zeros(4 * budget + _WAITING, _NODE)
    waiting = np.empty(_WAITING, POSITION), np.empty(_WAITING, _BRANCH)
    if not _grow(games, networks, deals, weights / weights.sum(), styles, budget, tree, *waiting):
        return None
    values, node = {}, tree["child"][0]
    while node:
        values[int(tree["move"][node])] = float(tree["value"][node])
        node = tree["sibling"][node]
    return values


@inline
def _child(tree: Array, node: int, move: int, nodes: int) -> Any:
    """The node that follows a move: an old one, or else number `nodes`."""
    child = int64(tree[node].child)
    while child and tree[child].move != move:
        child = int64(tree[child].sibling)
    if child:
        return child
    tree[nodes].move, tree[nodes].sibling = move, tree[node].child
    tree[node].child = nodes
    return nodes


@entry
def _grow(
    games: Array,
    networks: Array,
    deals: Array,
    weights: Array,
    styles: Array,
    budget: int,
    tree: Array,
    positions: Array,
    branches: Array,
) -> bool:
    game, me = games[0], int64(deals[0].turn)
    chances = scratch(CHANCES).by_style
    nodes = 1
    for index in range(len(deals)):
        positions[0] = deals[index]
        branches[0].node, branches[0].weight = 0, weights[index]
        for seat in range(4):
            for style in range(STYLES):
                branches[0].styles[seat, style] = styles[index, seat, style]
        waiting = 1
        while waiting:
            waiting -= 1
            position, branch = clone(positions[waiting]), clone(branches[waiting])
            if position.outcome != PLAYING:
                tree[branch.node].value += branch.weight * payoff(game, position, me)
                continue
            seat = int64(position.turn)
            rack = int64(position.racks[seat])
            moves = legal_moves(position, rack)
            theirs = seat != me and moves & moves - 1 != 0
            if theirs:
                style_chances(game, networks[0], position, rack, moves, chances)
                budget -= 1
            if budget < 0 or nodes + 16 > len(tree):
                return False
            tree[branch.node].mine = seat == me
            option = 0
            while moves:
                move = lowest(moves)
                moves &= moves - 1
                positions[waiting], branches[waiting] = position, branch
                play(game, positions[waiting], move)
                after = branches[waiting]
                after.node = _child(tree, branch.node, move, nodes)
                nodes = max(nodes, after.node + 1)
                if theirs:
                    _observe(after, seat, chances, option)
                option += 1
                waiting += 1
    _add_up(tree, nodes)
    return True


@inline
def _observe(branch: Struct, seat: int, chances: Array, option: int) -> None:
    """Weight a line by the chance of this choice, which also says more of the seat's style."""
    chance = 0.0
    for style in range(STYLES):
        branch.styles[seat, style] *= chances[style, option]
        chance += branch.styles[seat, style]
    for style in range(STYLES):
        branch.styles[seat, style] /= chance
    branch.weight *= chance


@inline
def _add_up(tree: Array, nodes: int) -> None:
    """Children come after their parents, so one pass from the end is enough."""
    for number in range(nodes - 1, -1, -1):
        node = tree[number]
        child = int64(node.child)
        if child and node.mine:
            node.value = -np.inf
        while child:
            value = tree[child].value
            node.value = max(node.value, value) if node.mine else node.value + value
            child = int64(tree[child].sibling)
