"""Deals that fit the evidence, drawn exactly and with no rejection.

A table counts the ways to finish from every state of the places' remaining room. Numbering the
deals by that table turns any number below the total into one deal, so a random number gives a
uniform sample and counting gives them all.
"""

from typing import Any

import numpy as np

from keybone.engine.evidence import BONEYARD, MOST_PLACES, impossible
from keybone.engine.intrinsics import either, lowest, scratch
from keybone.engine.jit import Array, Struct, entry, inline, int64
from keybone.engine.playouts import top_tile
from keybone.engine.rng import below, roll

_STATE = np.dtype([("room", "i8", (MOST_PLACES,)), ("stride", "i8", (MOST_PLACES,))])


class Sampler:
    def __init__(self, evidence: Array, line: Array) -> None:
        self._evidence, self._line = evidence, line
        self._ways = np.zeros(int(np.prod(evidence["room"] + 1)), np.int64)
        self.total = _count(evidence, self._ways)
        """How many deals fit, leaving aside the boneyard's order."""
        if self.total == 0:
            raise impossible()

    def sample(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """Positions with their hidden tiles filled in, and the tiles in each one's places."""
        return self._numbered(rng.integers(self.total, size=count), rng)

    def every(self, rng: np.random.Generator) -> tuple[Array, Array]:
        return self._numbered(np.arange(self.total), rng)

    def _numbered(self, numbers: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        deals = self._line[-1:].repeat(len(numbers))
        deals["rng_state"] = rng.bit_generator.random_raw(len(numbers))
        places = np.empty((len(numbers), self._evidence["places"][0]), np.int64)
        _fill(self._evidence, self._ways, numbers, deals, places)
        return deals, places


@inline
def _full_room(evidence: Struct, state: Struct) -> Any:
    """Set up the state in which no loose tile is placed, and return its index."""
    stride = 1
    for place in range(evidence.places):
        state.room[place], state.stride[place] = evidence.room[place], stride
        stride *= evidence.room[place] + 1
    return stride - 1


@entry
def _count(evidences: Array, ways: Array) -> int:
    evidence, state = evidences[0], scratch(_STATE)
    full = _full_room(evidence, state)
    for place in range(evidence.places):
        state.room[place] = 0
    placed = evidence.loose
    for index in range(full + 1):
        total = 1 if index == 0 else 0
        for place in range(evidence.places):
            if state.room[place] and evidence.options[placed] >> place & 1:
                total += ways[index - state.stride[place]]
        untouched = state.room[evidence.leader] == evidence.room[evidence.leader]
        ways[index] = 0 if untouched and placed == evidence.leading > 0 else total
        # Step to the next state, like an odometer.
        for place in range(evidence.places):
            if state.room[place] < evidence.room[place]:
                state.room[place] += 1
                placed -= 1
                break
            placed += state.room[place]
            state.room[place] = 0
    found: int = ways[full]
    return found


@entry
def _fill(evidences: Array, ways: Array, numbers: Array, deals: Array, places: Array) -> None:
    evidence, state = evidences[0], scratch(_STATE)
    for index in range(len(numbers)):
        at, number = _full_room(evidence, state), numbers[index]
        for place in range(evidence.places):
            places[index, place] = evidence.known[place]
        for loose in range(evidence.loose):
            # The number falls in one place's share of the ways. No jumps: it is unpredictable.
            chosen, skipped, passed = 0, 0, 0
            for place in range(evidence.places):
                chosen = either(number >= passed, place, chosen)
                skipped = either(number >= passed, passed, skipped)
                open_to = evidence.options[loose] >> place & (state.room[place] > 0)
                passed += open_to * ways[at - open_to * state.stride[place]]
            number -= skipped
            at -= state.stride[chosen]
            state.room[chosen] -= 1
            places[index, chosen] |= 1 << evidence.tile[loose]
        _hand_out(evidence, places[index], deals[index])


@inline
def _hand_out(evidence: Struct, places: Array, position: Struct) -> None:
    for seat in range(4):
        position.racks[seat] = evidence.rack if seat == evidence.seat else 0
    for place in range(evidence.places):
        tiles = places[place] & position.unplayed
        if evidence.holder[place] != BONEYARD:
            position.racks[evidence.holder[place]] |= tiles
            continue
        for count in range(position.stock):
            swap = below(roll(position), count + 1)
            position.boneyard[count] = position.boneyard[swap]
            position.boneyard[swap] = lowest(tiles)
            tiles &= tiles - 1
    if position.left < 0 and position.posable == 0:
        position.posable = top_tile(int64(position.racks[position.turn]))
