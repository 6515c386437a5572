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
from keybone.bots.network_files import SHIPPED
from keybone.bots.situations import Situations
from keybone.engine.features import NOTHING
from keybone.engine.jit import Array
from keybone.engine.learning import practise
from keybone.engine.policy import PARAMETERS, WIDE, new_network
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
_RATE, _DECAY = 7e-3, 0.03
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
                if student.step % _STEPS_A_CHECKPOINT == 0 or student.step == student.steps:
                    student.save()
                yield course.name, student.step


class Student:
    """One network in training, with its optimiser (AdamW)."""

    def __init__(self, course: Course, folder: Path, seed: int, steps: int) -> None:
        self.steps, self.step = steps, 0
        self._path = folder / f"{course.name}.npz"
        self._checkpoint = folder / f"{course.name}.checkpoint"
        self._seed = zlib.crc32(f"{seed} {course.name}".encode())
        self._situations = Situations(course.rules, self._seed)
        self.networks, self._floats = new_network()
        self._moments = np.zeros((2, PARAMETERS), np.float32)
        self._gradients = [new_network() for _ in range(SHARES)]
        if self._checkpoint.exists():
            self._resume()
        elif course.after:
            self.networks[:] = weights.read(folder / f"{course.after}.npz")
        else:
            rng = np.random.default_rng(self._seed)
            for layer, spread in ("facts", 0.03), ("middle", math.sqrt(2 / WIDE)), ("out", 0.2):
                self.networks[layer] = rng.normal(0, spread, self.networks[layer].shape)
            self.networks["facts"][0, NOTHING] = 0

    def learn(self, spread: Callable[..., Iterator[Array]]) -> None:
        """One step. `spread` is a `map` that may use several threads."""
        gradient = np.sum(list(spread(self._practise, range(SHARES))), axis=0)
        self.step += 1
        mean, square = self._moments
        mean += 0.1 * (gradient - mean)
        square += 0.002 * (gradient * gradient - square)
        # Rows that are never used would decay into subnormal numbers, which are very slow.
        mean[np.abs(mean) < 1e-20] = 0
        rate = _RATE * min(self.step / 50, 1 - self.step / (self.steps + 1))
        size = np.sqrt(square / (1 - 0.998**self.step)) + 0.02
        self._floats += rate * (mean / size - _DECAY * self._floats)

    def _practise(self, share: int) -> Array:
        rng = np.random.default_rng([self._seed, self.step, share])
        gradients, floats = self._gradients[share]
        floats[:] = 0
        cooling = (_LAST_TEMPERATURE / _FIRST_TEMPERATURE) ** (self.step / self.steps)
        games, openings = self._situations.draw(HANDS_A_SHARE, rng)
        practise(games, openings, self.networks, _FIRST_TEMPERATURE * cooling, gradients)
        gradients["facts"][0, NOTHING] = 0
        return floats

    def save(self) -> None:
        weights.write(self._path, self.networks)
        run = np.array([self._seed, self.steps, self.step])
        weights.save(self._checkpoint, run=run, floats=self._floats, moments=self._moments)

    def _resume(self) -> None:
        try:
            with self._checkpoint.open("rb") as file, np.lib.npyio.NpzFile(file) as stored:
                seed, steps, self.step = map(int, stored["run"])
                self._floats[:], self._moments[:] = stored["floats"], stored["moments"]
        except (OSError, ValueError, KeyError, EOFError, zipfile.error, zlib.error):
            cause = f"the checkpoint {self._checkpoint} is damaged; remove it to train that again"
            raise KeyboneError("bad-checkpoint", cause) from None
        if (seed, steps) != (self._seed, self.steps):
            cause = f"{self._checkpoint.parent} holds a run with another seed or length"
            raise KeyboneError("other-run", f"{cause}; choose another folder")
