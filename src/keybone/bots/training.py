"""Training the networks by self-play. The weights depend on the seed and length, not the cores."""

import math
import tomllib
import zipfile
import zlib
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from keybone.bots import weights
from keybone.bots.imitation import teach_heads
from keybone.bots.network_files import SHIPPED
from keybone.bots.optimiser import Optimiser
from keybone.bots.situations import Situations
from keybone.engine.facts import NOTHING
from keybone.engine.jit import Array
from keybone.engine.learning import practise
from keybone.engine.policy import WIDE, new_network
from keybone.game import KeyboneError, Rules, every_deal


@dataclass(frozen=True)
class Course:
    name: str
    steps: int
    after: str | None = None
    """The network that it starts from."""

    @property
    def rules(self) -> Rules:
        return next(rules for rules in every_deal() if rules.dealing.network == self.name)


COURSES = tuple(
    Course(name, **course)
    for name, course in tomllib.loads((SHIPPED / "courses.toml").read_text("utf-8")).items()
)
# A step's hands are played in fixed shares, so that any number of cores adds up the same gradient.
SHARES, HANDS_A_SHARE = 4, 256
_STEPS_A_CHECKPOINT = 500
_RATE = 7e-3
# A move's score settles near its payoff divided by this, which falls as training goes on.
_FIRST_TEMPERATURE, _LAST_TEMPERATURE = 0.06, 0.012


def steps_of(course: Course, length: float) -> int:
    return math.ceil(course.steps * length)


def train(folder: Path, seed: int, length: float, jobs: int) -> Iterator[tuple[str, int]]:
    """Train every network into a folder, going on from any checkpoints there.

    Yields a network's name and how many of its steps are done.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise KeyboneError("cannot-write", f"cannot write {folder}: {error.strerror}") from None
    with ThreadPoolExecutor(min(jobs, SHARES)) as pool:
        for course in COURSES:
            student = Student(course, folder, seed, steps_of(course, length))
            yield course.name, student.step
            while student.step < student.steps:
                student.learn(pool.map)
                if student.step == student.steps:
                    teach_heads(student.networks, course.rules, student.seed, length)
                if student.step % _STEPS_A_CHECKPOINT == 0 or student.step == student.steps:
                    student.save()
                yield course.name, student.step


class Student:
    """One network in training."""

    def __init__(self, course: Course, folder: Path, seed: int, steps: int) -> None:
        self.steps = steps
        self._path = folder / f"{course.name}.npz"
        self._checkpoint = folder / f"{course.name}.checkpoint"
        self.seed = zlib.crc32(f"{seed} {course.name}".encode())
        self._situations = Situations(course.rules, self.seed)
        self.networks, self._floats = new_network()
        self._optimiser = Optimiser(self._floats, _RATE, steps)
        self._gradients = [new_network() for _ in range(SHARES)]
        if self._checkpoint.exists():
            self._resume()
        elif course.after:
            self.networks[:] = weights.read(folder / f"{course.after}.npz")
        else:
            rng = np.random.default_rng(self.seed)
            facts, heads = self.networks["facts"], self.networks["heads"]
            spreads = (facts, 0.03), (heads["middle"], math.sqrt(2 / WIDE)), (heads["out"], 0.2)
            for layer, spread in spreads:
                layer[:] = rng.normal(0, spread, layer.shape)
            facts[0, NOTHING] = 0

    @property
    def step(self) -> int:
        return self._optimiser.step

    def learn(self, spread: Callable[..., Iterator[Array]]) -> None:
        """One step. `spread` is a `map` that may use several threads."""
        self._optimiser.climb(np.sum(list(spread(self._practise, range(SHARES))), axis=0))

    def _practise(self, share: int) -> Array:
        rng = np.random.default_rng([self.seed, self.step, share])
        gradients, floats = self._gradients[share]
        floats[:] = 0
        cooling = (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** (self.step / self.steps)
        games, openings = self._situations.draw(HANDS_A_SHARE, rng)
        practise(games, openings, self.networks, _FIRST_TEMPERATURE * cooling, gradients)
        gradients["facts"][0, NOTHING] = 0
        return floats

    def save(self) -> None:
        weights.write(self._path, self.networks)
        run = np.array([self.seed, self.steps, self.step])
        moments = self._optimiser.moments
        weights.save(self._checkpoint, run=run, floats=self._floats, moments=moments)

    def _resume(self) -> None:
        try:
            with self._checkpoint.open("rb") as file, np.lib.npyio.NpzFile(file) as stored:
                seed, steps, step = map(int, stored["run"])
                floats, moments = stored["floats"], stored["moments"]
        except (OSError, ValueError, KeyError, EOFError, zipfile.error, zlib.error):
            cause = f"the checkpoint {self._checkpoint} is damaged; remove it to train that again"
            raise KeyboneError("bad-checkpoint", cause) from None
        if (seed, steps, floats.shape) != (self.seed, self.steps, self._floats.shape):
            cause = f"{self._checkpoint.parent} holds a run with another seed, length or version"
            raise KeyboneError("other-run", f"{cause}; choose another folder")
        self._optimiser.step, self._floats[:], self._optimiser.moments[:] = step, floats, moments
