"""The turn-by-turn (AEC) environment, on `keybone.game`'s rules."""

import random
from collections.abc import Iterable
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import OrderEnforcingWrapper

from keybone.game import DEFAULT_GAME, SEAT_LETTERS, KeyboneError, Match, Rules, View, quote
from keybone.rl import encoding


def env(
    game: str = DEFAULT_GAME,
    seats: int = 4,
    house: Iterable[str] = (),
    whole_match: bool = False,
    render_mode: str | None = None,
) -> Any:
    """An environment whose episode is one hand, or with `whole_match` one match."""
    return OrderEnforcingWrapper(Dominoes(Rules(game, seats, house), whole_match, render_mode))


class Dominoes(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "keybone_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, whole_match: bool, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi"):
            message = f"there is no render mode {quote(render_mode)}; use 'ansi'"
            raise KeyboneError("unknown-render-mode", message)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.seats)]
        self.action_spaces = {a: spaces.Discrete(encoding.ACTIONS) for a in self.possible_agents}
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self._match, self._whole_match, self._rng = Match(rules), whole_match, random.Random()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng.seed(int(seed))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._go_on(Match(self._match.rules))

    def view(self, agent: str) -> View:
        """The agent's View, with which any Keybone bot can take its seat."""
        return self._match.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        return {
            "observation": encoding.observation(view),
            "action_mask": encoding.action_mask(view),
        }

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        match = self._match.play(encoding.move_of(action))
        if match.turn is not None or (self._whole_match and not match.over):
            self._go_on(match)
            return
        self._match = match
        self.rewards = dict(zip(self.agents, self._final_rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _go_on(self, match: Match) -> None:
        self._match = match.deal(self._rng) if match.turn is None else match
        assert self._match.turn is not None
        self.agent_selection: str = self.possible_agents[self._match.turn]

    def _final_rewards(self) -> list[float]:
        match, seats = self._match, range(self._match.rules.seats)
        if self._whole_match:
            return [
                float((s in match.standing.winners) - (s in match.standing.losers)) for s in seats
            ]
        assert match.last is not None
        result = match.last.result
        if match.rules.variant.scoring == "penalties":
            return [float(-points) for points in result.points]
        worth = max(result.points)
        return [float(worth if seat in result.winners else -worth) for seat in seats]

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        view = self._match.view(None)
        counts = ", ".join(f"{SEAT_LETTERS[s]} {tiles}" for s, tiles in enumerate(view.counts))
        play = " ".join(str(turn.move) for turn in view.moves)
        return f"Hand {view.hand_number}. Tiles: {counts}\nPlay: {play}"

    def close(self) -> None:
        """There is nothing to release."""


def _observation_space() -> spaces.Dict:
    observation = spaces.Box(np.zeros_like(encoding.HIGHEST), encoding.HIGHEST, dtype=np.int16)
    mask = spaces.Box(0, 1, (encoding.ACTIONS,), np.int8)
    return spaces.Dict({"observation": observation, "action_mask": mask})
